import type { Fact } from '../../core/observation.ts';
import { hasLeaf } from '../toolkit/flat-json.ts';
import { RoundFeed, type RoundPart } from '../toolkit/round-feed.ts';
import { commitsTo } from './commitment.ts';
import { CRASH_POINT, historiesIn, isPersonal, type Message, roundIn, SAYS_CRASH } from './crash-messages.ts';

const ENDS = /\b(crashed|bust(ed)?|end(ed)?|over|finish(ed)?|result|completed?)\b|\bcrash$/;
const OPENS = /start|\b(new|betting|waiting|countdown|prepar\w+|open)\b/;
const ELSEWHERE = /roulette|jackpot|wheel|slide|double|coin|chat|message|player|cash|\bbet\b/;
const RUNS = /\b(started|running|progress|flying|playing)\b/;

/** Whether these words tell of a round's opening or its end, which no filter may drop. */
export const isMilestone = (words: string): boolean =>
  ENDS.test(words) || (OPENS.test(words) && !RUNS.test(words));

/** Stands for the socket of a page that asks for the game's state again and again. */
export const POLLED = -1;
/** After a longer silence, any number of rounds may have gone by. */
const LONGEST_POLL_MS = 60_000;

/** The public rounds of a crash game at a site that no adapter knows. */
export class CrashRounds {
  readonly feed = new RoundFeed('crash');
  /** Rounds go by without the player, so this is no game of their own. */
  isShared = false;
  isCrashPage = false;
  /** The round that has not ended, as far as `socket` has told. `hash` came with its opening. */
  current: { socket?: number; roundId?: string; isRunning?: boolean; hash?: string; since?: number } = {};
  /** The round that ended last on that socket. */
  last: RoundPart | undefined;
  /** Undefined before the first result. The open-source servers send 198 for 1.98. */
  #isInHundredths: boolean | undefined;
  /** Each round has a seed, and its hash is only the promise. */
  #hasSeeds = false;
  /** A seed has been seen to fit its promise. Until then one that does not may be hashed with more, and must not accuse. */
  #keepsPromises = false;
  #hasIds = false;
  #isChained = false;
  salt: string | undefined;
  #polled: { address: string; revealed?: string; isState: boolean; at: number } | undefined;
  /** A game was begun that may be the player's own. True until it ends, and then its result, which may be told twice. */
  ownGame: boolean | string = false;

  /** Nothing while it is open whether 200 means 2. */
  multiplier(figure: number | undefined): number | undefined {
    if (!figure || !Number.isInteger(figure) || figure < 100 || this.#isInHundredths === false) return figure;
    return this.#isInHundredths && figure / 100;
  }

  /** Undefined if it holds no history of a shared game. */
  history(message: Message, at: number): Fact[] | undefined {
    for (const entries of historiesIn(message)) {
      const hashes = entries.map(roundIn).map(({ hash, seed }) => seed ?? hash ?? '');
      const links = (step: number) =>
        hashes.slice(0, 12).some((hash, place) => commitsTo(hash, hashes[place + step]));
      const [isNewestFirst, isOldestFirst] = [links(1), links(-1)];
      const isChain = isNewestFirst || isOldestFirst;
      if (!(isChain || this.isShared) || ![message, ...entries].some((one) => this.#isCrash(one))) continue;
      this.isShared = true;
      this.#isChained ||= isChain;
      this.salt = roundIn(message).salt ?? this.salt;
      const parts = (isOldestFirst ? entries.toReversed() : entries).map((entry) => this.#ended(entry));
      const linked = parts.map((part, place) => ({
        ...part,
        after: isChain ? parts[place + 1]?.roundId : undefined,
      }));
      return this.feed.list(
        linked.filter(({ roundId }) => roundId),
        at,
      );
    }
    return undefined;
  }

  /**
   * Whether a reply is the state of the round in play, and no look-up of an old one. A game of the player's own may be
   * polled too, so only linked hashes show that rounds are shared.
   */
  isPolled(reply: Message, { pathname, search }: URL, at: number): boolean {
    if ((this.current.socket ?? POLLED) !== POLLED || isPersonal(reply)) return false;
    // A time in the address only defeats caches.
    const address = pathname + search.replace(/[\d.]{10,}/g, '');
    const { roundId, result, hash, seed } = roundIn(reply);
    const revealed = result === undefined ? undefined : (seed ?? hash);
    const polled = this.#polled;
    const isSame = address === polled?.address;
    const isOpen = this.isShared && roundId !== undefined && OPENS.test(reply.words);
    const isState = isOpen || (isSame && (polled.isState || commitsTo(revealed ?? '', polled.revealed)));
    if (isState || (revealed && !polled?.isState)) this.#polled = { address, revealed, isState, at };
    if (isState && at - (polled?.at ?? 0) > LONGEST_POLL_MS) this.last = undefined;
    this.isShared ||= isState;
    return isState;
  }

  /** Undefined unless a shared round opens, starts or ends. */
  event(message: Message, at: number, socket: number): Fact[] | undefined {
    const { words } = message;
    const { roundId, result, hash, seed, commitment, salt } = roundIn(message);
    const isSure =
      (hash ?? seed) !== undefined || hasLeaf(message, CRASH_POINT) || /crashed|busted/.test(words);
    const ends = ENDS.test(words) && result !== undefined && isSure;
    const moves =
      (OPENS.test(words) || RUNS.test(words)) &&
      /round|game|crash|betting|countdown|state|^start/.test(words);
    const isCrash = this.#isCrash(message) || socket === this.current.socket;
    if (!(ends || moves) || !isCrash || ELSEWHERE.test(words) || isPersonal(message)) return undefined;
    if (ends && this.ownGame === true) this.ownGame = String(result);
    const opens = isMilestone(words) && (roundId !== undefined || /betting|countdown|starting/.test(words));
    this.isShared ||= ends
      ? this.ownGame !== String(result) && !hasLeaf(message, /^nonce$/)
      : opens && !this.ownGame;
    if (!this.isShared) return undefined;
    if (socket !== this.current.socket) [this.current, this.last] = [{ socket }, undefined];
    this.salt = salt ?? this.salt;
    this.#hasIds ||= roundId !== undefined;
    if (ends) return this.#end(message, at, socket);
    const isNew = roundId !== undefined && roundId !== this.current.roundId;
    if (isNew) this.current = { socket, roundId, hash: commitment ?? hash, since: at };
    // `round_started` is what some sites call the opening of the bets.
    this.current.isRunning ||= RUNS.test(isNew ? words.replace('started', '') : words);
    return [];
  }

  #isCrash(message: Message): boolean {
    return this.isCrashPage || SAYS_CRASH.test(message.words) || hasLeaf(message, CRASH_POINT);
  }

  #end(message: Message, at: number, socket: number): Fact[] {
    const { current, last } = this;
    const part = this.#ended(message, current.roundId);
    if (part.roundId === last?.roundId || (part.revealed && part.revealed === last?.revealed)) return [];
    this.#isChained ||= commitsTo(part.revealed ?? '', last?.revealed);
    [this.current, this.last] = [{ socket }, part];
    const { roundId, revealed } = part;
    if (!roundId) return [];
    const commitment = roundId === current.roundId && this.#hasSeeds ? current.hash : undefined;
    this.#keepsPromises ||= commitsTo(revealed ?? '', commitment);
    return [
      ...(commitment && this.#keepsPromises
        ? this.feed.tell({ roundId, commitment }, current.since ?? at, socket)
        : []),
      ...this.feed.tell({ ...part, after: this.#isChained ? last?.roundId : undefined }, at, socket),
    ];
  }

  /** An id may skip, so it is not given as the game's number. */
  #ended(message: Message, currentId?: string): RoundPart {
    const { roundId = currentId, result = 0, hash, seed, commitment, salt = this.salt } = roundIn(message);
    this.#hasIds ||= roundId !== undefined;
    const promised = commitment ?? hash ?? this.current.hash;
    this.#hasSeeds ||= seed
      ? promised !== undefined && promised !== seed
      : hash !== undefined && hash === this.current.hash;
    this.#isInHundredths =
      (this.#isInHundredths ?? true) && Number.isInteger(result) && (result === 0 || result >= 100);
    const revealed = seed ?? (this.#hasSeeds ? undefined : hash);
    return {
      roundId: this.#hasIds ? roundId : revealed?.slice(0, 16),
      result: Math.max(1, this.multiplier(result) ?? 1),
      revealed,
      commitment: revealed && commitsTo(revealed, promised) ? promised : undefined,
      salt,
    };
  }
}

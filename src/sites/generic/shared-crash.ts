import { wordsOf } from '../../core/key-words.ts';
import type { Fact } from '../../core/observation.ts';
import type {
  Crowd,
  Exchange,
  ExchangeOutput,
  Frame,
  FrameOutput,
  HttpRequest,
  SentBet,
} from '../adapter.ts';
import { hasLeaf } from '../toolkit/flat-json.ts';
import { readJsonWithNumbers } from '../toolkit/read-json.ts';
import { CASHES_OUT, CrashBets, stakeOf } from './crash-bets.ts';
import {
  isRefusal,
  type Message,
  messageOf,
  ownBetIn,
  personIn,
  roundIn,
  SAYS_CRASH,
  saltIn,
} from './crash-messages.ts';
import { CrashRounds, isMilestone, POLLED } from './crash-rounds.ts';
import { parseExchange } from './exchange.ts';
import { ANSWER_WITHIN_MS, eventOf } from './sockets.ts';

/** Frames that nobody asked for, and that tell of a round or may tell of the player's cash-out. */
export const CRASH_FRAMES = '^.{0,50}(start|betting|waiting|new.?(game|round)|crashed|busted|cash(ed)?.?out)';

/** `42["game_tick"` or `{"type":"tick"`: what all frames of one kind begin with. */
const HEAD = /^(42(\/[\w/-]*,)?\[|\{"(type|event|action|op|cmd|t)":)"[\w:./ -]{1,40}"/;
const CROWD_WORDS = /tick|multiplier|progress|update|players?\b|bets?\b|cash/;
/** A kind of frame that comes this often in one round is not about the player alone. */
const CROWD_SIZE = 5;
const ABOUT_PLAYER = /\b(me|whoami|session|login|welcome|init|authenticated)$/;

interface Asked {
  key: string;
  call: string;
  socket: number;
  at: number;
  action: SentBet;
}

/**
 * Crash that everyone plays at once. Each method gives nothing for traffic that is not that game's, such as a crash
 * that deals each player a game from their own seeds: rounds there never go by unasked.
 */
export class SharedCrash {
  readonly #rounds = new CrashRounds();
  readonly #bets = new CrashBets(this.#rounds);
  readonly #requests = new WeakMap<HttpRequest, SentBet>();
  #asked: Asked[] = [];
  #count = 0;
  /** By head: how many came in this round. One that has told of a round is never the crowd's. */
  readonly #heard = new Map<string, number>();
  readonly #crowd = new Set<string>();
  readonly #telling = new Set<string>();

  /** No bet is followed until `isRecording`. */
  constructor(private readonly isRecording: () => boolean) {}

  get isFound(): boolean {
    return this.#rounds.isShared;
  }

  get crowd(): Crowd {
    const frames = [...this.#crowd].map((head) => `^${head.replace(/[[{.]/g, '\\$&')}`).join('|');
    return { frames, own: this.#bets.marks };
  }

  /** Whether a hash on screen is a round's, and so no seed pair's. */
  shows(hash: string): boolean {
    return hash === this.#rounds.current.hash || this.#rounds.feed.withHash(hash) !== undefined;
  }

  visit({ pathname, hash }: URL): void {
    this.#rounds.isCrashPage = SAYS_CRASH.test(pathname + hash);
  }

  sent(request: HttpRequest): SentBet | undefined {
    const { route, isWrite } = parseExchange({ request, body: '' });
    const body = readJsonWithNumbers(request.body) ?? Object.fromEntries(new URLSearchParams(request.body));
    const action = isWrite ? this.#ask(messageOf(route, [body]), false) : undefined;
    if (action) this.#requests.set(request, action);
    return action;
  }

  traffic({ request, body, at }: Exchange): ExchangeOutput | undefined {
    const [route, action] = [wordsOf(request.url.pathname), this.#requests.get(request)];
    const isNamed = SAYS_CRASH.test(route);
    if (!action && !isNamed && !ABOUT_PLAYER.test(route) && !/[\da-f]{64}/i.test(body)) return undefined;
    const reply = messageOf(route, [readJsonWithNumbers(body)]);
    if (action) return this.#answer(action, reply, at, true);
    if (ABOUT_PLAYER.test(reply.words)) this.#bets.player ??= personIn(reply);
    const { salt, result } = roundIn(reply);
    // A pair's client seed has the same names as a salt.
    const stated = hasLeaf(reply, /^(salt|block hash)$/) ? salt : saltIn(body);
    const salted = isNamed || this.#rounds.isCrashPage ? this.#takeSalt(stated, at) : [];
    const past = this.#rounds.history(reply, at);
    const now =
      isNamed && this.#rounds.isPolled(reply, request.url, at)
        ? this.#told(reply, POLLED, at, false)
        : undefined;
    const own = now && result !== undefined && !this.#rounds.current.roundId && ownBetIn(reply);
    const seen = [...salted, ...(past ?? []), ...(now ?? []), ...(own ? this.#bets.settle(own, true) : [])];
    return past || now || seen.length > 0 ? { seen } : undefined;
  }

  /** Takes the salt from what the page shows. `texts` are those that look like seeds, also in its fields. */
  onScreen(document: Document, texts: string[]): Fact[] {
    if (texts.length === 0 || !this.#rounds.isCrashPage || this.#rounds.salt) return [];
    return this.#takeSalt(saltIn(`${document.body?.textContent} ${texts.join(' ')}`), Date.now());
  }

  /** The rounds to come will carry it. One that is looked up after play goes with the last bet's round. */
  #takeSalt(salt: string | undefined, at: number): Fact[] {
    if (!salt || this.#rounds.salt) return [];
    this.#rounds.salt = salt;
    const roundId = this.#bets.latestRound;
    return roundId ? this.#rounds.feed.list([{ roundId, salt }], at) : [];
  }

  frame({ direction, data, socket, at }: Frame): FrameOutput | undefined {
    const event = typeof data === 'string' ? eventOf(data) : undefined;
    if (!event) return undefined;
    const namespace = /^4[23]\/([^,]*)/.exec(String(data))?.[1] ?? '';
    const message = messageOf(wordsOf(`${namespace} ${event.name}`), event.args);
    if (direction === 'received')
      return this.#receive(message, event.call, HEAD.exec(String(data))?.[0], socket, at);
    const action = this.#ask(message, socket === this.#rounds.current.socket);
    const key = `crash ${this.#count++}`;
    if (action) this.#asked = [...this.#asked.slice(-20), { key, call: event.call, socket, at, action }];
    return action && { asks: { key, action } };
  }

  #ask(request: Message, isBeside: boolean): SentBet | undefined {
    const action = this.#bets.ask(request, isBeside);
    if (!action && (stakeOf(request) || /\b(start|play)\b/.test(request.words))) {
      // Another game's answers may be named like the crowd's frames.
      this.#rounds.ownGame = true;
      this.#crowd.clear();
      this.#heard.clear();
    }
    return this.isRecording() ? action : undefined;
  }

  #receive(
    message: Message,
    call: string,
    head: string | undefined,
    socket: number,
    at: number,
  ): FrameOutput | undefined {
    const { words } = message;
    const isOwn = call ? true : this.#bets.isOwn(message);
    const asked = this.#asked.findLast(
      (one) =>
        one.socket === socket &&
        (call
          ? one.call === call
          : !one.call && at - one.at < ANSWER_WITHIN_MS && answers(one, message, isOwn)),
    );
    if (asked) {
      this.#asked = this.#asked.filter((one) => one !== asked);
      return { answers: asked.key, ...this.#answer(asked.action, message, at, isOwn) };
    }
    const past = this.#rounds.history(message, at);
    if (ABOUT_PLAYER.test(words) || (call && (past || hasLeaf(message, /balance/))))
      this.#bets.player ??= personIn(message);
    const told = this.#told(message, socket, at, past !== undefined);
    if (past || told) {
      if (head && isMilestone(words)) this.#telling.add(head);
      else if (head) this.#hear(head);
      return { seen: [...(past ?? []), ...(told ?? [])] };
    }
    if (
      !this.isFound ||
      call ||
      !(SAYS_CRASH.test(words) || (this.#rounds.ownGame !== true && socket === this.#rounds.current.socket))
    )
      return undefined;
    const seen =
      isOwn !== false && /cash|lost|lose|won|win|settle|result/.test(words)
        ? this.#bets.settle(message, isOwn)
        : [];
    if (head && !isOwn && CROWD_WORDS.test(words)) this.#hear(head);
    return seen.length > 0 || CROWD_WORDS.test(words) || SAYS_CRASH.test(words) ? { seen } : undefined;
  }

  /** What a message tells of the round in play, and of the bets that this places. */
  #told(message: Message, socket: number, at: number, hasHistory: boolean) {
    const { current, last } = this.#rounds;
    const words = hasHistory ? `crash ${message.words}` : message.words;
    const seen = this.#rounds.event({ ...message, words }, at, socket);
    if (!seen) return undefined;
    if (current.socket !== undefined && current.socket !== socket) this.#bets.ended(undefined);
    const ended = this.#rounds.last;
    if (!ended || ended === last) return seen;
    this.#heard.clear();
    return [...this.#bets.ended(ended.roundId), ...seen];
  }

  /** Only after a round has ended is it known which frames tell of that. */
  #hear(head: string): void {
    const count = (this.#heard.get(head) ?? 0) + 1;
    if (this.#heard.size < 50) this.#heard.set(head, count);
    if (count >= CROWD_SIZE && this.#rounds.last && !this.#telling.has(head) && this.#crowd.size < 20)
      this.#crowd.add(head);
  }

  #answer(action: SentBet, reply: Message, at: number, isOwn: boolean | undefined): ExchangeOutput {
    if (isRefusal(reply)) return { refused: true };
    return {
      seen: action.step
        ? this.#bets.cashedOut(reply)
        : this.#bets.place(action, at, isOwn ? reply : undefined),
    };
  }
}

/** Whether a pushed message answers a request that carries no number for its reply. */
function answers({ action }: Asked, message: Message, isOwn: boolean | undefined): boolean {
  const { words } = message;
  if (isOwn === false) return false;
  if (/error|fail|reject/.test(words) || hasLeaf(message, /^(ok|success|error)$/)) return true;
  if (action.step) return CASHES_OUT.test(words);
  const isSame = Number(stakeOf(message) ?? action.amount) === Number(action.amount);
  return (
    /\bbet\b/.test(words) &&
    !/lost|won|result/.test(words) &&
    (isOwn ?? (isSame && /placed|\bok\b/.test(words)))
  );
}

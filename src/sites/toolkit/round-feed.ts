import type { Fact, FactOf } from '../../core/observation.ts';
import { isSameData } from '../../core/same-data.ts';

export type RoundPart = Omit<FactOf<'shared-round'>, 'kind' | 'game' | 'seenAt'>;
export type RoundName = Pick<RoundPart, 'roundId' | 'number'>;

interface Held {
  part: RoundPart;
  seenAt: number;
  isOut: boolean;
}

/** A run of results places a bet under a later hash, and the next hash proves the link. */
const ENDS_AFTER_A_BET = 8;
/** For a player who leaves right after their round. */
const ENDS_BEFORE_A_BET = 3;
const MAX_HELD = 600;
/** Of a history, the newest. */
const MAX_LISTED = 200;

const keyOf = ({ roundId, number }: RoundName) => roundId ?? number;

/** One part of each round that has a result. */
const endsIn = (held: Held[]): RoundPart[] => [
  ...new Map(held.flatMap(({ part }) => (part.result ? [[keyOf(part), part]] : []))).values(),
];

/**
 * The rounds of one game that all players share. Their parts stay in the page until a bet of the player's needs them,
 * so watching records nothing that grows.
 */
export class RoundFeed {
  readonly #game: string;
  #held: Held[] = [];
  /** The rounds whose parts are handed over as they come. */
  #wanted: (string | number | undefined)[] = [];
  #endsLeft = 0;
  #hashedSocket: number | undefined;

  constructor(game: string) {
    this.#game = game;
  }

  has(round: RoundName): boolean {
    return this.#held.some(({ part }) => keyOf(part) === keyOf(round));
  }

  withHash(hash: string): RoundName | undefined {
    return this.#held.find(({ part }) => part.revealed === hash || part.commitment === hash)?.part;
  }

  /** A part from a socket. Each socket's first hash is handed over too, since a bet's end may have been missed before it. */
  tell(part: RoundPart, at: number, socket: number): Fact[] {
    this.#hold(part, at);
    const isFirst = part.revealed !== undefined && socket !== this.#hashedSocket;
    if (isFirst) this.#hashedSocket = socket;
    const isWanted = this.#wanted.includes(keyOf(part));
    const isSoonAfter = !isWanted && part.result !== undefined && this.#endsLeft-- > 0;
    if (isWanted || isSoonAfter) return this.#want(part);
    // The log may have no use for it yet, so it stays due.
    return isFirst ? this.#due(part).map((held) => this.#factOf(held)) : [];
  }

  /** A history or a look-up, newest first. It is handed over whole, because its bets may be another tab's or another day's. */
  list(parts: RoundPart[], at: number): Fact[] {
    const listed = parts.slice(0, MAX_LISTED);
    // The log drops what no bet needs yet, so that stays due: BC.Game's bets are learnt after their rounds.
    for (const part of listed.toReversed()) this.#hold(part, at, this.#wanted.includes(keyOf(part)));
    return listed.map((part) => ({ kind: 'shared-round', game: this.#game, ...part }));
  }

  /** What goes before a bet in this round: the last hash and results before it, and what has been seen of the round and just after. */
  beforeBet(round: RoundName): Fact[] {
    const place = this.#held.findIndex(({ part }) => keyOf(part) === keyOf(round));
    const [earlier, later] =
      place < 0 ? [this.#held, []] : [this.#held.slice(0, place), this.#held.slice(place)];
    const ends = endsIn(later);
    this.#endsLeft = Math.max(this.#endsLeft, ENDS_AFTER_A_BET - Math.max(0, ends.length - 1));
    const last = earlier.findLast(({ part }) => part.revealed);
    return [
      last?.part,
      ...endsIn(earlier).slice(-ENDS_BEFORE_A_BET),
      round,
      ...ends.slice(0, ENDS_AFTER_A_BET + 1),
    ].flatMap((one) => (one ? this.#want(one) : []));
  }

  #hold(part: RoundPart, seenAt: number, isOut = false): void {
    const isKnown = this.#held.some(
      (held) => keyOf(held.part) === keyOf(part) && isSameData(held.part, part),
    );
    if (!isKnown) this.#held = [...this.#held.slice(1 - MAX_HELD), { part, seenAt, isOut }];
  }

  #want(round: RoundName): Fact[] {
    const key = keyOf(round);
    if (!this.#wanted.includes(key)) this.#wanted = [...this.#wanted.slice(1 - MAX_HELD), key];
    const due = this.#due(round);
    for (const held of due) held.isOut = true;
    return due.map((held) => this.#factOf(held));
  }

  #due(round: RoundName): Held[] {
    return this.#held.filter(({ part, isOut }) => !isOut && keyOf(part) === keyOf(round));
  }

  #factOf({ part, seenAt }: Held): Fact {
    return { kind: 'shared-round', game: this.#game, ...part, seenAt };
  }
}

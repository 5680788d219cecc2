import type { Pricing } from '../payouts/pricing.ts';
import type { Outcome, Params, SettingName } from '../play.ts';
import type { Board, Climb, Dealt, Ladder, Setting } from '../rules.ts';
import type { Draw, MethodSpec } from '../schemes/spec.ts';
import type { Stream } from '../schemes/stream.ts';
import type { UncheckedReason } from '../unchecked.ts';
import type { Code } from './shapes/code.ts';
import type { Notation } from './shapes/notation.ts';

export type Term = keyof Params;
export type Field = keyof Outcome;

/** The terms of a bet, as far as one game reads them. */
export type Terms<T extends Term> = Pick<Params, T>;
/** As much of a result as was seen, in one game's fields. */
export type Result<R extends Field> = Pick<Outcome, R>;

/** How a game is played step by step. */
export interface Choices {
  /** The term that lists them. */
  term: 'picks' | 'moves';
  /** The same picks in another order are the same bet, as with the tiles of mines. */
  inAnyOrder?: true;
  /** Each depends on the cards before it, so nobody knows how a round with other cards would have gone. */
  followCards?: true;
}

/** What a game is, whichever site deals it. It reads the terms `T`, and its result has the fields `R`. */
export interface Game<T extends Term = Term, R extends Field = Field, D extends Draw = Draw> {
  draws: readonly Draw['kind'][];
  /** The field that a player would type. */
  result: R;
  /** What else a result can show. A file's other fields are passed over. */
  alsoShows?: readonly R[];
  settings: readonly (Omit<Setting, 'name'> & { name: T & SettingName })[];
  /** The setting that is missing or out of range, if the round cannot be dealt. */
  problem?(terms: Terms<T>, draw: D): SettingName | undefined;
  /** The settings that a round left out and its result gives away, such as 3 mines from a board with three. */
  impliedTerms?(terms: Terms<T>, shown: Result<R>): Terms<T> | undefined;
  board?(terms: Terms<T>, draw: D): Board;

  /** `shown` only says how much to deal, where a round has no fixed length. */
  deal(
    stream: Stream,
    draw: D,
    terms: Terms<T>,
    shown: Result<R> | undefined,
  ): Result<R> & Pick<Dealt, 'alsoShownAs' | 'uncut'>;
  shows(shown: Result<R>): boolean;
  /** Only asked of a result that shows something. */
  fits(
    dealt: Result<R> & Pick<Dealt, 'alsoShownAs' | 'uncut'>,
    shown: Result<R>,
    draw: D,
    terms: Terms<T>,
  ): boolean;
  /** Whether any seeds could give it. A roll of 150 is a slip or a misreading, and accuses nobody. */
  canGive(shown: Result<R>, terms: Terms<T>, draw: D): boolean;
  /** For a round that deals itself more, as a bonus does: whether the result stops before all that it won. */
  isCutShort?(shown: Result<R>): boolean;
  /** Why a possible result that does not fit still proves nothing. */
  doubt?(dealt: Result<R>, shown: Result<R>, terms: Terms<T>, draw: D): UncheckedReason | undefined;
  /** An upper bound on the chance that an unrelated round fits what was shown. */
  falseFitChance(shown: Result<R>, terms: Terms<T>, spec: MethodSpec<D>): number;

  /** Whether the bet won something, where no pay table could say otherwise. */
  wins?(terms: Terms<T>, result: Result<R>): boolean | undefined;
  /** What it pays and its odds. A game that each site prices in its own way exports a function instead. */
  pricing?: Pricing;
  choices?: Choices;
  /** For a game in which each choice raises the offer or loses the stake. Undefined if too little is shown. */
  climb?(terms: Terms<T>, result: Result<R>): Climb | undefined;
  ladder?: Ladder;

  notation: Notation<T, R>;
  /**
   * The end of a program that deals the round and prints its result. It may use `below(n)`, `fraction()`,
   * `draw(size, count)` or `digest`. `dealt` says how much to deal, and never gives the answer.
   */
  program(terms: Terms<T>, draw: D, dealt: Result<R>): Code;
}

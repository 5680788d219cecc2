import type { CrashSource } from './chains/source.ts';
import type { Code } from './games/shapes/code.ts';
import type { Outcome, Params, Play, SettingName } from './play.ts';
import type { ListedTable, Period } from './returns/offer.ts';
import type { Commitment } from './schemes/commitment.ts';
import type { Draw, MethodSpec } from './schemes/spec.ts';
import type { Working } from './schemes/working.ts';
import type { UncheckedReason } from './unchecked.ts';

export interface Seeds {
  serverSeed: string;
  clientSeed: string;
  /** Ignored by a scheme that has none. */
  nonce: number;
}

export interface Dealt extends Outcome {
  /** Another result that a site may show: the unclamped one, or one step lower where floating point decides. */
  alsoShownAs?: number;
  /** Crash: the result before it is cut to two places. */
  uncut?: number;
}

/** One published way to turn seeds into an outcome. */
export interface Method {
  name: string;
  /**
   * The whole outcome, or an empty one if the seed must be hex and is not.
   * `shown` only says how many cards to deal. Throws on settings that the game lacks.
   */
  deal(seeds: Seeds, params: Params, shown?: Outcome): Dealt;
  /** The same deal, step by step. */
  explain(seeds: Seeds, params: Params, shown?: Outcome): Working;
  /** The method as data, with the settings that change it filled in. */
  spec(params: Params): MethodSpec;
}

export interface PayoutCheck {
  status: 'match' | 'short' | 'over' | 'not-checked';
  /** What falls short or over: the amount paid, the round's multiplier, or the multiplier of a step. */
  subject?: 'payout' | 'multiplier' | 'step';
  /** From 1, for `step`. */
  step?: number;
  expected?: string;
  shown?: string;
  difference?: string;
  /** The return to the player that the shown figure implies, as a percentage. */
  impliedReturn?: number;
  /** Whose table the expected figure comes from, when it is not the site's own. */
  table?: string;
}

/** What chance had in store for one settled round, for each unit staked. */
export interface Odds {
  /** A game of picks counts each pick, because the player's choice of when to stop cannot bend those. */
  unit: 'bets' | 'picks';
  trials: number;
  wins: number;
  expectedWins: number;
  mean: number;
  variance: number;
  /** The most that it could have paid, and the most that one trial could have cost. */
  best: number;
  worstFall: number;
}

/** How far a round of choices got: so many were safe, and then one lost it or none did. */
export interface Climb {
  safe: number;
  fell: boolean;
}

/** The chances of a game in which each choice either raises the offer or loses the stake. */
export interface Ladder {
  /** How many safe choices there can be; 0 for settings that make no sense. */
  height(params: Params): number;
  /** After `taken` safe choices: how many there are to choose from, and how many of those are safe. */
  choices(params: Params, taken: number): number;
  safeChoices(params: Params, taken: number): number;
  /** How many choices the bet makes, if none loses it. */
  asked(params: Params): number | undefined;
  /** Undefined if too little is shown. */
  climb(params: Params, outcome: Outcome): Climb | undefined;
}

/** One step of a game of picks, beside the multiplier that would carry no edge. */
export interface LadderStep {
  /** From 1. */
  step: number;
  /** P, the chance of getting this far. */
  chance: number;
  /** 1 ÷ P. */
  evenMultiplier: number;
  /** What the site's rule gives. */
  multiplier?: number;
  /** What the casino offered. */
  shown?: string;
  /** The return to the player that the offer, or else the rule, implies, as a percentage. */
  impliedReturn?: number;
}

export interface PayoutRule {
  /** Judges a round by its shown outcome, so it needs no seed. An open round has steps but no payout. */
  check(play: Play & { open?: true; at?: number }): PayoutCheck;
  /** What an outcome pays for each unit staked, or undefined where the rule cannot say. */
  multiplier(params: Params, outcome: Outcome): number | undefined;
  /** The chance that a bet with these settings pays more than its stake. */
  winChance(params: Params): number | undefined;
  odds(params: Params, outcome: Outcome): Odds | undefined;
  /** What the rule offers after this many safe picks. */
  stepMultiplier(params: Params, step: number): number | undefined;
  /** A guess serves the odds and can raise a warning, but `check` judges no payout by it. */
  basis: 'site' | 'third-party' | 'guess';
  /** Where the edge varies: the highest that the site is known to take, as a percentage. */
  highestEdge?: number;
  /** Where the prizes are known only for some time: `check` judges no bet from outside it. */
  period?: Period;
}

/** A field of a form for one game. */
export interface Setting {
  name: SettingName;
  /** A `list` holds whole numbers or, with `values`, those words. */
  kind: 'choice' | 'number' | 'list' | 'flag' | 'text';
  values?: readonly (string | number)[];
  min?: number;
  max?: number;
  /** A value to start the form with. */
  initial?: string | number;
  /** Whether the outcome depends on it, or only the payout. */
  decides: 'outcome' | 'payout';
}

/** Tiles are numbered row by row from `first`. A tower numbers the columns of each row instead. */
export interface Board {
  tiles: number;
  columns: number;
  first: number;
}

/** What is in doubt about a game whose replies nobody has captured, besides how they are read. */
export interface GuessedReading {
  /** Its pay table may be wrong in places, so each prize has to be seen paid before its absence can accuse. */
  weakPrizes?: true;
  /** So may the borders between its prizes, which lie along this field of the result. */
  bordersAlong?: 'distance';
  /** What a result would pay if such a border lay a little to either side. */
  prizesNear?(params: Params, dealt: Dealt): number[];
}

/** One of the ways in which a site has dealt a game. It is the `version` setting of the rounds that it dealt. */
export interface Version {
  name: string;
  /** The site's own text describes it. */
  isDescribed?: true;
  /** When the site is known to have dealt this way. */
  period?: Period;
}

export interface GameRule {
  /** It reproduces the site's own bets or calculator. Only then can a recorded round be a mismatch. */
  confirmed: boolean;
  /** A recorded round then accuses only once its session has shown that we read the game's replies rightly. */
  guessedReading?: GuessedReading;
  /** The site's current method first, then other published ones. */
  variants: readonly [Method, ...Method[]];
  /** The rounds of a pair and their date tell which of these dealt them. The likeliest comes first. */
  versions?: readonly [Version, ...Version[]];
  /** Where the site's counter counts numbers drawn and not bets: how many a bet takes, from its own nonce on. */
  noncesTaken?(params: Params): number | undefined;
  /** The false-fit chance: an upper bound on the chance that an unrelated nonce fits this shown outcome; 1 if it shows nothing. */
  luck(params: Params, shown: Outcome): number;
  /** Whether everything in `shown` agrees with `dealt`. */
  fits(dealt: Dealt, shown: Outcome, params: Params): boolean;
  /** Whether `shown` says anything about this game's outcome. Nothing fits one that does not. */
  shows(shown: Outcome): boolean;
  /** Why a result that does not fit is no mismatch, such as that no seeds could give it. */
  whyUnchecked?(params: Params, shown: Outcome, dealt?: Dealt): UncheckedReason | undefined;
  ladder?: Ladder;
  /** For a crash game: the chance that the result reaches `params.target`. */
  reachChance?(params: Params): number | undefined;
  /** The end of a program that deals the round, as `Game.program`. */
  program?(params: Params, draw: Draw, dealt: Outcome): Code;
  /** The setting that is missing or out of range, if the round cannot be dealt. */
  problem(params: Params): SettingName | undefined;
  settings: readonly Setting[];
  /** The field of the outcome that a player would type. */
  result: keyof Outcome;
  board(params: Params): Board | undefined;
  /** Whether the bet won something, where no pay table could say otherwise. */
  wins?(params: Params, outcome: Outcome): boolean | undefined;
  payout?: PayoutRule;
  /** The site shows a roll and a target this many times as large: 100 where 41.42 reads 4142. */
  shownTimes?: number;
  /** The `version` setting of a method that the site has given up, with the times until which it used it and by which it surely did not. */
  formerVersion?: { name: string; usedUntil: number; goneBy: number };
  /** Everyone plays it at once, so it is not dealt from the player's seeds. `judgeCrashRounds` judges it. */
  crash?: CrashSource;
  /** A bias that is known, as the data of a `biased-scheme` note. `biasOf` also works one out. */
  bias?: Record<string, string | number>;
}

/** A return that a site was seen to advertise. It judges no bet from before then. */
export interface Advertised {
  percent: string;
  /** A month or a day, such as `2026-11` or `2026-11-24`. */
  seen: string;
  source: string;
}

export interface SiteRules {
  id: string;
  name: string;
  seeding: 'pair' | 'per-bet';
  /** More than one where the site's first nonce is not known. */
  firstNonces: readonly [number, ...number[]];
  /** The lower-case hashes that would commit to this seed: several where the site's way is not known. */
  commit(serverSeed: string): string[];
  /** The ways behind `commit`, the likeliest first. */
  commitments: readonly [Commitment, ...Commitment[]];
  /** It is no casino but a common way to deal, so a player who names it may only be trying it. */
  isScheme?: true;
  /** Nothing is known of how the site commits, so a hash that does not fit proves nothing. */
  commitmentUnknown?: true;
  /** It publishes its methods, so an unconfirmed one can accuse once the site's own record has shown it to hold. */
  documentsMethods?: true;
  /** What the terms and payouts in its traffic mean is a guess, so they can warn and cannot accuse. */
  fieldsGuessed?: true;
  /** By game. */
  advertised?: Readonly<Record<string, Advertised>>;
  /** Pay tables that were seen there, each with its period. */
  payTables?: readonly ListedTable[];
  games: Readonly<Record<string, GameRule>>;
}

import type { Claim, OfferSource, Period } from './offer.ts';

/** Percentages, to two places. They are equal for one exact return. */
export interface ReturnSpan {
  lowest: number;
  highest: number;
  /** An end is only a bound, because some pay is not known. Where nothing bounds it, `highest` is 100. */
  isRange?: true;
}

export const hundredth = (percent: number): number => Math.round(percent * 100 + 1e-7) / 100;

export function roundedSpan({
  lowest,
  highest,
  isRange,
}: Omit<ReturnSpan, 'isRange'> & { isRange?: boolean }): ReturnSpan {
  return { lowest: hundredth(lowest), highest: hundredth(highest), ...(isRange && { isRange }) };
}

/** A pay table that bets were placed on. */
export interface TableReturn extends ReturnSpan {
  risk?: string;
  /** The rows, picks or segments. */
  size: number;
  pays: (number | null)[];
  /** `bets`: it was learnt from what the bets paid. */
  source: OfferSource | 'bets';
  /** When it was seen. */
  at?: number;
  /** For one from the site's rules: the time that it is known for. */
  period?: Period;
  /** When it was first seen in place of another table of the same settings. */
  changedAt?: number;
  /** What that one returned. A change has this also where no time is known. */
  before?: ReturnSpan;
  /** The site deals by chances of its own, and these were used. */
  hasOwnChances?: true;
  bets: number;
}

/** What the bets of one game were offered. */
export interface GameReturn extends ReturnSpan {
  game: string;
  /** For stated rounds, whose file may hold several sites. */
  site?: string;
  /** How many bets had a return that could be worked out. */
  bets: number;
  /** `rules`: no pay was seen that gives it, so it is what the site is known to have paid, and accuses no one. */
  basis: 'seen' | 'rules';
  /** The one that its last bet was held against. */
  claim?: Claim;
  /** Prices were seen, every bet had a claim, and no return lies below its own beyond rounding. */
  meetsClaim?: true;
  /** How many more had none. */
  unknown?: number;
  /** How many of the bets raised `return-below-claim`, and how many `edge-every-step`. */
  belowClaim?: number;
  fallingBets?: number;
  /** The times of the first and last of the bets. */
  from?: number;
  to?: number;
  /** The most played, and every change first. At most `MAX_TABLES`. */
  tables?: TableReturn[];
}

export const MAX_TABLES = 12;

/** The stakes of the bets in question, and what the gap comes to over them on average. '' names no currency. */
export type GapCost = { currency: string; staked: string; amount: string };

/**
 * The game, the return and the claim are those of the worst bet. The money and the times are of all the bets that
 * raised the finding, and there are no times unless each has one. The library was released with findings whose data is flat.
 */
type Gap = {
  game: string;
  /** The true return. */
  percent: number;
  /** How far that lies below the claim or, where the return falls and there is none, below the first step's. */
  points: number;
  from?: number;
  to?: number;
  claim?: string;
  claimSource?: OfferSource;
  claimWhere?: string;
  claimAt?: number;
  /** The cost in any further currencies, as JSON. `gapCosts` gives them all. */
  otherCosts?: string;
  /** Any further games that raised it, with spaces between them. `gapGames` gives them all. */
  otherGames?: string;
} & Partial<GapCost>;

export type BelowClaim = Gap & {
  claim: string;
  /** Some pay is known only roughly or not at all, so `percent` is the most that it can be, and the gap the least. */
  isAtMost?: true;
  /** It rests on a table from the site's rules, which is known for this time. */
  tableFrom?: number;
  tableUntil?: number;
};

export type EdgeEveryStep = Gap & {
  /** The step at which the return is `percent`. */
  step: number;
  /** The return at the first step, and the percentage of it that each further step keeps. */
  first: number;
  perStep: number;
};

export const gapGames = ({ game, otherGames }: Gap): string[] => [game, ...(otherGames?.split(' ') ?? [])];

export const otherGames = (worst: string, all: readonly string[]): string | undefined =>
  [...new Set(all)].filter((game) => game !== worst).join(' ') || undefined;

/** Empty where no stake is known. */
export function gapCosts({ currency = '', staked, amount, otherCosts = '[]' }: Gap): GapCost[] {
  return staked && amount ? [{ currency, staked, amount }, ...JSON.parse(otherCosts)] : [];
}

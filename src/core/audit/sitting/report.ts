import type { CrashFormula } from '../../chains/crash-rule.ts';
import type { ChainStep } from '../../chains/walk.ts';
import type { WalkRequest } from '../../sittings/walked-links.ts';

/** What a sitting of shared rounds has besides its verdict. Whether the results follow from the hashes is in `counts`. */
export interface SittingReport {
  /** `chain`: each hash commits to the next. `per-round`: each round has a seed of its own, committed beforehand. */
  commits: 'chain' | 'per-round';
  /** Between neighbouring hashes: how many links hold, how many are broken, and how many could not be tried. */
  links: { held: number; broken: number; gaps: number };
  /**
   * Whether the chain leads to the end that the site published. `unknown`: we know of none. `waiting`: no hash has been
   * seen. `walking`: the walk has not finished, or was cancelled. Absent where there is no chain.
   */
  end?: 'reached' | 'missed' | 'unknown' | 'waiting' | 'walking';
  /**
   * `known`: confirmed for these rounds. `shown`: the player's own record has shown it to hold. `unproven`: it cannot
   * accuse yet. `changing`: the site named several. Absent where no salt was tried.
   */
  salt?: { standing: 'known' | 'shown' | 'unproven' | 'changing'; value?: string };
  /** By game: the formula that the record has shown, where the site has no rule of ours. */
  found?: Record<string, FoundFormula>;
  /** How many bets wait for a hash, which the history window or any later hash gives. */
  awaitsHash: number;
  /** The lowest game number among them, if each has one. */
  firstAwaited?: number;
  /** The last bet's round was not seen to end, and may still be running. */
  isInPlay?: true;
  /** Bets still wait, although the player has supplied a hash: it does not lead to their rounds. */
  supplied?: 'missed';
  /** The walk that its verdict waits for. */
  walks?: WalkRequest[];
}

export interface FoundFormula {
  formula: CrashFormula;
  step: ChainStep;
}

/** What a bet's round was dealt from and how it ended, as the audit put it together. */
export interface SharedRoundFacts {
  number?: number;
  /** As the site showed it. */
  result?: number;
  salt?: string;
  beacon?: string;
  drandRound?: number;
  /** Where the player cashed out by hand. */
  cashOut?: number;
  /** Its payout, where the site stated none: nothing for a lost bet, or what an announced cash-out comes to. */
  impliedPayout?: string;
  /** Its hash was not shown, but follows from a later one. */
  isDerived?: true;
}

import type { Moment } from '../moment.ts';

/** A pair that may have dealt some of the bets at a border. */
export interface Candidate {
  /** Its hash or, where none was seen, a stand-in. */
  name: string;
  /**
   * `earlier` and `later` were sighted on either side. `between` was promised, revealed or named by a bet. A `rival`
   * showed in another tab, and may be another account's. `unseen` stands for any pair before the first. A `retired` one dealt only the bets that name it.
   */
  role: 'retired' | 'earlier' | 'unseen' | 'between' | 'rival' | 'later';
  seed?: string;
  /** When its seed first showed. Honest play under it has ended by then. */
  revealed?: Moment;
  clientSeeds: string[];
  /** The site's nearest word on how many bets it has had. */
  count?: Moment & { counter: number; isScreen: boolean };
  /** The rotation that began it. */
  opening?: Moment;
  /** The player has deleted all its bets up to this time. */
  deletedAt?: number;
  /** The deleted bet with which these tabs had moved on to it. */
  tookOver?: Moment;
}

/** What it takes to tell a swapped hash from a change of pair. */
export interface Watch {
  hash: string;
  /** The hashes that were to come next, or did. */
  next: (string | undefined)[];
  /** Where no account is named: the client seeds that the pair showed. */
  clientSeeds?: string[];
  /** The last screen that showed it and no count. */
  screen?: Moment;
}

/** Where replies name no account, a bet with its own hash and its own client seed may be a second account's. */
export function hasOtherClientSeed({ clientSeeds = [] }: Watch, clientSeed: string | undefined): boolean {
  return clientSeed !== undefined && clientSeeds.length > 0 && !clientSeeds.includes(clientSeed);
}

import type { PastedCrash } from './crash.ts';
import type { TypedRound } from './typed-round.ts';

/** What the player should know of how a paste was read. */
export type Remark =
  'several-rounds' | 'revealed-pair' | 'seed-hidden' | 'hash-hidden' | 'link-without-seeds';

export interface Pasted {
  /** The game may be one that we cannot check. */
  fields: Partial<TypedRound>;
  remarks: Remark[];
  /** Where no game is named, those that its labels leave: "Rows" means plinko. */
  likelyGames?: string[];
  /** How it reads if it is of a crash round. */
  crash?: PastedCrash;
  /** The whole paste, where it is one value with no label. */
  lone?: string;
}

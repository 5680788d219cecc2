import type { Outcome } from '../play.ts';
import type { DigestSpec, MethodSpec } from './spec.ts';

export interface DigestStep {
  hash: DigestSpec['hash'];
  /** Present for an HMAC. */
  key?: string;
  /** The key was decoded from hex. */
  hexKey?: boolean;
  message: string;
  /** So was the message. */
  hexMessage?: true;
  /** The message itself is the digest. */
  unhashed?: true;
  digest: string;
}

/** Where a tile lies on a board numbered row by row. Rows and columns count from 1. */
export interface TilePlace {
  tile: number;
  row: number;
  column: number;
}

/** One value read from a digest, and what became of it. */
export interface DrawStep {
  /** Which of the working's digests it was read from, and from which hex character. */
  digest: number;
  offset: number;
  hex: string;
  /** Present where the value is made of whole bytes. */
  bytes?: number[];
  value: number;
  /** Present where the value is used as a fraction. */
  float?: number;
  /** The integer lies below this. */
  range?: number;
  /** float × range. Without it, the index is value mod range. */
  product?: number;
  index?: number;
  /** The value was too large to use (it must be below `limit`), or its tile had come up before. */
  skipped?: 'rejected' | 'repeat';
  limit?: number;
  /** In a shuffle: the two positions that were swapped, from 0. */
  swap?: [number, number];
  /** What the index stands for: a tile, number, column, card, roll, result or direction. */
  gives?: number | 'L' | 'R';
  /** What it stands for, where that is a word, such as `heads`. */
  name?: string;
  /** For a tile. */
  row?: number;
  column?: number;
  /** The last step of a roll or a limbo result as arithmetic, such as `7467 ÷ 100 = 74.67`. */
  formula?: string;
}

/** The whole list after a sort by rotated keys. */
export interface SortStep {
  /** Which of the working's digests is the key. */
  digest: number;
  order: number[];
}

export interface Trace {
  digests: DigestStep[];
  draws: DrawStep[];
  sorts: SortStep[];
}

/** Every step from the seeds to an outcome. It is empty if the key must be hex and is not. */
export interface Working extends Trace {
  spec: MethodSpec;
  /** The mines or the drawn numbers, in the order dealt. */
  tiles: TilePlace[];
  outcome: Outcome;
}

/** A seed against the hash that was promised for it. */
export interface HashCheck {
  hash: 'sha256' | 'sha512';
  of: 'text' | 'bytes';
  /** Absent if the seed must be hex and is not. */
  computed?: string;
  /** Both are absent if no hash was given. */
  given?: string;
  fits?: boolean;
}

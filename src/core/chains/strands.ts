import type { CrashResult, CrashRound } from './result.ts';
import type { Chain, ChainLink } from './source.ts';
import type { ChainStep } from './walk.ts';

/** Rounds whose hashes lead to one another. */
export interface Strand {
  members: Member[];
  step: ChainStep;
  chain?: Chain;
  /** Whether it meets a known link of `chain`. Absent if none is known, or the walk is not done. */
  meetsKnown?: boolean;
  /** It waits for that walk. */
  isPending?: boolean;
}

/** One round that has a hash. */
export interface Member {
  index: number;
  hash: string;
  round: CrashRound;
  result: CrashResult;
  /** As stated, or as found by a walk. */
  number?: number;
  strand: Strand;
  /** The walk to the round before it is not done. */
  isPending?: boolean;
  /** Its neighbour by number, where the two should be linked and are not. */
  brokenFrom?: Member;
}

export type Numbered = Member & { number: number };

export const isNumbered = (member: Member): member is Numbered => member.number !== undefined;

export const linkOf = ({ number, hash }: Numbered): ChainLink => ({ round: number, hash });

export const hasMatch = ({ members }: Strand): boolean =>
  members.some(({ result }) => result.state === 'match');

export const strandsOf = (members: readonly Member[]): Set<Strand> =>
  new Set(members.map(({ strand }) => strand));

export function join(one: Strand, other: Strand): void {
  if (one === other) return;
  const [large, small] = one.members.length >= other.members.length ? [one, other] : [other, one];
  for (const member of small.members) {
    member.strand = large;
    large.members.push(member);
  }
  large.chain ??= small.chain;
  large.meetsKnown ??= small.meetsKnown;
  large.isPending ||= small.isPending;
}

import memoizeOne from 'memoize-one';
import type { CrashRule } from './crash-rule.ts';
import { type CrashRound, editionOf } from './result.ts';
import { type Chain, type ChainLink, isWithin, LINK_SPACING } from './source.ts';
import { type ChainStep, MAX_WALK, type Walking, walked } from './walk.ts';

export const knownLinks = memoizeOne(({ end, links = [] }: Chain): readonly ChainLink[] =>
  end ? [end, ...links] : links,
);

/** The chains that a round may be on, the oldest first: by its number or, without one, by its salt. */
export function chainsOf(rule: CrashRule, round: CrashRound, salt?: string): Chain[] {
  const edition = editionOf(rule, round);
  return rule.crash.chains.filter(
    (chain) =>
      chain.host === edition &&
      (round.round !== undefined && chain.rounds ? isWithin(round.round, chain.rounds) : chain.salt === salt),
  );
}

export const stepOf = ({ crash }: CrashRule, chain: Chain | undefined): ChainStep =>
  (chain ?? crash.chains.at(-1))?.step ?? 'text';

/** The known link that the fewest steps part from a game number. */
export function nearestKnown(chain: Chain | undefined, round: number): ChainLink | undefined {
  let nearest: ChainLink | undefined;
  for (const link of chain?.rounds ? knownLinks(chain) : []) {
    if (!nearest || Math.abs(link.round - round) < Math.abs(nearest.round - round)) nearest = link;
  }
  return nearest;
}

/** Whether two hashes are as far apart as their numbers. Undefined until the walk is done. */
export function* areLinked(a: ChainLink, b: ChainLink, step: ChainStep): Walking<boolean | undefined> {
  const [earlier, later] = a.round <= b.round ? [a, b] : [b, a];
  const limit = later.round - earlier.round;
  if (limit > MAX_WALK) return undefined;
  const end = yield* walked({ from: later.hash, step, limit, targets: [] });
  return end && end.hash === earlier.hash;
}

/**
 * The number of a hash on `chain`, by a walk to the next known link. Null if it meets none, and undefined until the
 * walk is done. `isBrief` looks only among the rounds up to the last known link, which takes a moment.
 */
export function* placeOn(chain: Chain, hash: string, isBrief = false): Walking<number | null | undefined> {
  const known = knownLinks(chain);
  const newest = known.at(-1);
  if (!newest) return null;
  const beyond = (chain.last ?? chain.rounds?.[1] ?? Number.POSITIVE_INFINITY) - newest.round;
  const limit = isBrief ? LINK_SPACING : Math.min(Math.max(LINK_SPACING, beyond), MAX_WALK);
  const end = yield* walked({ from: hash, step: chain.step, limit, targets: known.map((link) => link.hash) });
  const met = known.find((link) => link.hash === end?.hash);
  return end && (met ? met.round + end.steps : null);
}

import type { CrashRule } from './crash-rule.ts';
import { areLinked, chainsOf, knownLinks, nearestKnown, placeOn } from './known-links.ts';
import { memberOf } from './links.ts';
import { ONE_SITTING } from './numbered.ts';
import { type CrashRound, checkCrashResult, editionOf } from './result.ts';
import type { ChainLink } from './source.ts';
import { hasMatch, isNumbered, linkOf, type Member, type Numbered, type Strand } from './strands.ts';
import { MAX_WALK, type Walking, walked } from './walk.ts';

/** A round that came without a hash, with the one that a later hash leads to. */
export interface Derived {
  member: Member;
  /**
   * - `sure`: that later hash is on the site's known chain, or leads on to an earlier round of the record
   * - `likely`: it gives its own round's result, in the same sitting, and is not known to miss that chain
   * - `doubtful`: it may be any hash
   */
  standing: 'sure' | 'likely' | 'doubtful';
}

/** The game number of a hash. Null if it is on no chain of which a link is known; undefined until the walks are done. */
export function* placeHash(rule: CrashRule, round: CrashRound): Walking<number | null | undefined> {
  const hash = round.serverSeed?.toLowerCase();
  if (!hash || checkCrashResult(rule, round).problem) return null;
  // An archive calls the salt `seed`, so players offer it as the hash.
  if (rule.crash.salts.some(({ salt }) => salt === hash)) return null;
  if (round.round !== undefined) {
    const chain = chainsOf(rule, round).at(-1);
    const known = nearestKnown(chain, round.round);
    const isThere = chain && known && (yield* areLinked(known, { round: round.round, hash }, chain.step));
    if (isThere !== false) return known ? isThere && round.round : null;
  }
  for (const chain of rule.crash.chains.toReversed()) {
    const number = chain.rounds && chain.host === editionOf(rule, round) ? yield* placeOn(chain, hash) : null;
    if (number !== null) return number;
  }
  return null;
}

/** A hash that the player supplied. The chain has the last word on its number. */
export function* suppliedMember(rule: CrashRule, round: CrashRound, index: number): Walking<Member> {
  const number = yield* placeHash(rule, round);
  const member = memberOf(
    rule,
    { ...round, round: number ?? round.round },
    index,
    checkCrashResult(rule, round),
  );
  member.strand.isPending = number === undefined;
  if (typeof number === 'number') member.strand.meetsKnown = true;
  return member;
}

function standingOf(source: Numbered, number: number, oldest: number): Derived['standing'] {
  const { strand } = source;
  if (strand.meetsKnown || (number >= oldest && !source.round.isSupplied)) return 'sure';
  const isSitesOwn = !source.round.isSupplied && strand.meetsKnown !== false && hasMatch(strand);
  return isSitesOwn && source.number - number <= ONE_SITTING ? 'likely' : 'doubtful';
}

/** Gives each numbered round without a hash the one that the next hash of its chain leads to. */
export function* deriveHashes(
  rule: CrashRule,
  hashless: readonly [index: number, round: CrashRound][],
  members: readonly Member[],
): Walking<Derived[]> {
  const sources = members.filter(isNumbered).sort((a, b) => b.number - a.number);
  const oldest = new Map<Strand, number>(sources.map(({ strand, number }) => [strand, number]));
  const derived: Derived[] = [];
  /** The nearest later round that is on the known chain, and the nearest of all. */
  let anchored: Numbered | undefined;
  let nearest: Numbered | undefined;
  let last: (ChainLink & { strand: Strand }) | undefined;
  let next = 0;
  for (const [index, round] of hashless.toSorted(([, a], [, b]) => (b.round ?? 0) - (a.round ?? 0))) {
    const number = round.round ?? Number.POSITIVE_INFINITY;
    for (; (sources[next]?.number ?? -1) >= number; next++) {
      nearest = sources[next];
      if (nearest?.strand.meetsKnown) anchored = nearest;
    }
    const chains = chainsOf(rule, round);
    const source = [anchored, nearest].find(
      (one) => one && (one.strand.chain ? chains.includes(one.strand.chain) : chains.length === 0),
    );
    if (!source || source.strand.isPending) continue;
    const { strand } = source;
    const known = strand.meetsKnown && strand.chain ? knownLinks(strand.chain) : [];
    const from = [linkOf(source), ...(last?.strand === strand ? [last] : []), ...known]
      .filter((link) => link.round >= number)
      .reduce((a, b) => (b.round < a.round ? b : a));
    const limit = from.round - number;
    if (limit > MAX_WALK) continue;
    const end = yield* walked({ from: from.hash, step: strand.step, limit, targets: [] });
    // The earlier ones start from this one, so they wait for its walk.
    if (!end) break;
    last = { round: number, hash: end.hash, strand };
    const withHash = { ...round, serverSeed: end.hash };
    derived.push({
      member: {
        index,
        hash: end.hash,
        round: withHash,
        number,
        strand,
        result: checkCrashResult(rule, withHash),
      },
      standing: standingOf(source, number, oldest.get(strand) ?? source.number),
    });
  }
  return derived;
}

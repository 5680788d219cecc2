import { groupBy } from '../group-by.ts';
import { placeOn } from './known-links.ts';
import type { Chain } from './source.ts';
import { hasMatch, isNumbered, join, type Member, strandsOf } from './strands.ts';
import { hashBefore, SHORT_WALK, type Walking } from './walk.ts';

/** The steps that all rounds may take together to find one another across missed rounds. */
const SEARCH_BUDGET = 200_000;

/** `to` is `ahead` rounds later than `from`. */
interface Offset {
  from: Member;
  to: Member;
  ahead: number;
}

/** Joins each round to the nearest one that its hash leads to. Two that have numbers are linked by those alone. */
function findNeighbours(members: readonly Member[]): Offset[] {
  const byHash = new Map(members.map((member) => [member.hash, member]));
  const offsets: Offset[] = [];
  function meets(member: Member, hash: string, steps: number): boolean {
    const other = byHash.get(hash);
    if (!other || other === member || (isNumbered(member) && isNumbered(other))) return other !== undefined;
    join(other.strand, member.strand);
    offsets.push({ from: other, to: member, ahead: steps }, { from: member, to: other, ahead: -steps });
    return true;
  }
  for (const member of members) meets(member, member.hash, 0);
  const loose = [...byHash.values()].filter((one) => !meets(one, hashBefore(one.hash, one.strand.step), 1));
  const limit = loose.length > 1 ? Math.min(SHORT_WALK, SEARCH_BUDGET / loose.length) : 0;
  for (const member of loose) {
    let { hash } = member;
    for (let steps = 1; steps <= limit; steps++) {
      hash = hashBefore(hash, member.strand.step);
      if (meets(member, hash, steps)) break;
    }
  }
  return offsets;
}

function* placeStrands(members: readonly Member[]): Walking<void> {
  const anchored = new Map<Chain, Member>();
  for (const strand of strandsOf(members)) {
    const { chain } = strand;
    const first = strand.members[0] as Member;
    if (!chain?.end) continue;
    const isPlaced =
      strand.meetsKnown !== undefined || strand.isPending || (chain.rounds && isNumbered(first));
    // A round that fails may be of any chain. Its number would say which salt is its own, but is worth no long walk.
    const fits = hasMatch(strand) || first.result.state === 'outcome-not-seen';
    if (
      !isPlaced &&
      (fits || strand.members.length > 1 || (chain.rounds && first.result.saltFrom === 'tried'))
    ) {
      const number = yield* placeOn(chain, first.hash, !fits);
      strand.isPending = number === undefined;
      if (typeof number === 'number' || (number === null && fits)) strand.meetsKnown = number !== null;
      if (number && chain.rounds) first.number = number;
    }
    if (!strand.meetsKnown) continue;
    join(anchored.get(chain)?.strand ?? strand, strand);
    anchored.set(chain, first);
  }
}

/** Links the rounds that have no number, holds them against the known links, and numbers those that meet one. */
export function* linkUnnumbered(members: readonly Member[]): Walking<void> {
  const offsets = groupBy(members.every(isNumbered) ? [] : findNeighbours(members), ({ from }) => from);
  yield* placeStrands(members);
  const numbered = members.filter(isNumbered).filter(({ strand }) => strand.meetsKnown);
  for (const member of numbered) {
    for (const { to, ahead } of offsets.get(member) ?? []) {
      if (to.number === undefined) numbered.push(Object.assign(to, { number: member.number + ahead }));
    }
  }
}

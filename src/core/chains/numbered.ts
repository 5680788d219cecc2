import { areLinked, nearestKnown } from './known-links.ts';
import { isWithin, LINK_SPACING } from './source.ts';
import { join, linkOf, type Numbered, type Strand } from './strands.ts';
import { SHORT_WALK, type Walking } from './walk.ts';

/** Rounds this close are of one sitting, in which an honest site does not start two new chains. */
export const ONE_SITTING = 1000;
/** How many strands a round is held against, so that one bad hash does not part the rounds around it. */
const STRANDS_TRIED = 3;

/** Holds a round against the last rounds of the strands before it, unless a known link is nearer. */
function* attach(member: Numbered, tips: readonly Numbered[]): Walking<void> {
  const known = nearestKnown(member.strand.chain, member.number);
  const toKnown = Math.abs((known?.round ?? Number.POSITIVE_INFINITY) - member.number);
  for (const tip of tips) {
    const distance = member.number - tip.number;
    if (distance > SHORT_WALK && (distance > toKnown || tip !== tips[0])) break;
    const isLinked = yield* areLinked(linkOf(tip), linkOf(member), member.strand.step);
    member.isPending = isLinked === undefined;
    if (isLinked) {
      join(tip.strand, member.strand);
      break;
    }
    if (isLinked === false && tip.strand.meetsKnown) member.strand.meetsKnown = false;
  }
  const { strand, result } = member;
  if (!known || strand.meetsKnown !== undefined || strand.isPending) return;
  // A lone hash that does not give its result is most likely mistyped, and not worth a long walk.
  const isFailing = result.state === 'mismatch' || result.state === 'salt-unknown';
  if (isFailing && strand.members.length === 1 && toKnown > LINK_SPACING) return;
  strand.meetsKnown = yield* areLinked(known, linkOf(member), strand.step);
  strand.isPending = strand.meetsKnown === undefined;
}

/** Whether two neighbours on different strands are known to be unlinked. They may be too far apart to have been tried. */
function* areParted(earlier: Numbered, later: Numbered): Walking<boolean> {
  if (later.isPending) return false;
  const [before, after] = [earlier.strand, later.strand];
  if (later.number - earlier.number <= SHORT_WALK || !nearestKnown(after.chain, 0)) return true;
  later.isPending = before.isPending || after.isPending;
  if (later.isPending || before.meetsKnown === undefined || after.meetsKnown === undefined) return false;
  if (before.meetsKnown || after.meetsKnown) return true;
  const isLinked = yield* areLinked(linkOf(earlier), linkOf(later), after.step);
  if (isLinked) join(before, after);
  later.isPending = isLinked === undefined;
  return isLinked === false;
}

/**
 * Whether a site that did nothing wrong may have begun a new chain between two rounds. Within a sitting that shows as
 * a change of salt: a silent switch is the very thing that a chain is meant to rule out.
 */
function mayBeNewChain(earlier: Numbered, later: Numbered, lastChange: number): boolean {
  const surely = later.strand.chain?.surely;
  if (isWithin(earlier.number, surely) && isWithin(later.number, surely)) return false;
  if (later.number - earlier.number > ONE_SITTING) return true;
  if (later.number === earlier.number || later.number - lastChange <= ONE_SITTING) return false;
  const { salt, state, saltFrom } = later.result;
  return salt !== earlier.result.salt || (saltFrom !== 'own' && state !== 'match');
}

/** Links the numbered rounds of one chain or, without `isOneChain`, of a stretch in which a chain gave way to another. */
export function* linkNumbered(members: Numbered[], isOneChain: boolean): Walking<void> {
  members.sort((a, b) => a.number - b.number);
  let tips: Numbered[] = [];
  let anchored: Numbered | undefined;
  for (const member of members) {
    yield* attach(member, tips);
    if (member.strand.meetsKnown) {
      if (anchored) join(anchored.strand, member.strand);
      anchored = member;
    }
    tips = [member, ...tips.filter(({ strand }) => strand !== member.strand)].slice(0, STRANDS_TRIED);
  }
  const passed = new Set<Strand>();
  let lastChange = Number.NEGATIVE_INFINITY;
  for (const [at, later] of members.entries()) {
    const earlier = members[at - 1];
    if (!earlier) continue;
    passed.add(earlier.strand);
    if (earlier.strand === later.strand || !(yield* areParted(earlier, later))) continue;
    // The chain goes on past the earlier one, which no change of chain explains.
    if (passed.has(later.strand)) earlier.brokenFrom ??= later;
    else if (!isOneChain || mayBeNewChain(earlier, later, lastChange)) lastChange = later.number;
    else if (later.strand.meetsKnown) earlier.brokenFrom ??= later;
    else later.brokenFrom = earlier;
  }
}

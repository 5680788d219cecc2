import { groupBy } from '../group-by.ts';
import type { CrashRule } from './crash-rule.ts';
import { type CrashResult, type CrashRound, editionOf } from './result.ts';
import { type Chain, type ChainLink, isWithin } from './source.ts';
import {
  advance,
  type ChainStep,
  hashBefore,
  hasMet,
  MAX_WALK,
  SHORT_WALK,
  startOf,
  type Walking,
  walked,
} from './walk.ts';

/**
 * The second answer: whether a round is linked to the others of its record.
 * - `alone`: there is no other round to hold it against
 * - `unknown`: it is linked to none, which its lack of a number or a change of chain may explain
 */
export type LinkAnswer = 'linked' | 'broken' | 'alone' | 'unknown' | 'not-walked' | 'no-chain';

/**
 * The third answer: whether its chain leads to the end that the site published.
 * - `unknown`: we know of no end for this chain, or cannot tell which chain it is
 */
export type EndAnswer = 'reached' | 'missed' | 'unknown' | 'not-walked' | 'no-chain';

/** Rounds whose hashes lead to one another. */
export interface Strand {
  members: Member[];
  step: ChainStep;
  chain?: Chain;
  /** Whether it meets a known link of `chain`. Absent if none is known, or the walk is not done. */
  meetsKnown?: boolean;
  isPending?: true;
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
  link?: LinkAnswer;
  /** The nearest earlier round, where the two should be linked and are not. */
  brokenFrom?: Member;
}

type Numbered = Member & { number: number };

/** Rounds this close are of one sitting, in which a site does not start a new chain twice, or unannounced. */
const ONE_SITTING = 1000;
/** How many strands a round is held against, so that one bad hash does not part the rounds around it. */
const STRANDS_TRIED = 3;
/** The steps that all rounds without a number may take together to find one another. */
const SEARCH_BUDGET = 200_000;

const isNumbered = (member: Member): member is Numbered => member.number !== undefined;

export const knownLinks = ({ end, links = [] }: Chain): ChainLink[] => (end ? [end, ...links] : [...links]);

/** The chain that a round is on by its number or, without one, by its salt. */
export function chainOf(rule: CrashRule, round: CrashRound, salt?: string): Chain | undefined {
  const edition = editionOf(rule, round);
  return rule.crash.chains.findLast(
    (chain) =>
      chain.host === edition &&
      (round.round !== undefined && chain.rounds
        ? isWithin(round.round, chain.rounds)
        : chain.salt !== undefined && chain.salt === salt),
  );
}

export const stepOf = ({ crash }: CrashRule, chain: Chain | undefined): ChainStep =>
  (chain ?? crash.chains.at(-1))?.step ?? 'text';

function join(into: Strand, other: Strand): void {
  if (into === other) return;
  const [large, small] = into.members.length >= other.members.length ? [into, other] : [other, into];
  for (const member of small.members) {
    member.strand = large;
    large.members.push(member);
  }
  large.chain ??= small.chain;
  large.meetsKnown ??= small.meetsKnown;
}

/** Whether two hashes are as far apart as their numbers. Undefined until the walk is done. */
function* areLinked(a: ChainLink, b: ChainLink, step: ChainStep): Walking<boolean | undefined> {
  const [earlier, later] = a.round <= b.round ? [a, b] : [b, a];
  const limit = later.round - earlier.round;
  if (limit > MAX_WALK) return undefined;
  const end = yield* walked({ from: later.hash, step, limit, targets: [] });
  return end && end.hash === earlier.hash;
}

const linkOf = ({ number, hash }: Numbered): ChainLink => ({ round: number, hash });

function nearestKnown(chain: Chain | undefined, round: number): ChainLink | undefined {
  let nearest: ChainLink | undefined;
  for (const link of chain?.rounds ? knownLinks(chain) : []) {
    if (!nearest || Math.abs(link.round - round) < Math.abs(nearest.round - round)) nearest = link;
  }
  return nearest;
}

/** Holds a round against the last rounds of the strands before it, and against a known link where that is nearer. */
function* attach(member: Numbered, tips: readonly Numbered[]): Walking<void> {
  const { chain, step } = member.strand;
  const known = nearestKnown(chain, member.number);
  const toKnown = known ? Math.abs(known.round - member.number) : Number.POSITIVE_INFINITY;
  let isPending = false;
  for (const tip of tips) {
    const distance = member.number - tip.number;
    if (distance > SHORT_WALK && (distance > toKnown || tip !== tips[0])) break;
    const isLinked = yield* areLinked(linkOf(tip), linkOf(member), step);
    if (isLinked) return join(tip.strand, member.strand);
    isPending ||= isLinked === undefined;
  }
  if (isPending) member.link = 'not-walked';
  if (!known) return;
  member.strand.meetsKnown = yield* areLinked(known, linkOf(member), step);
  if (member.strand.meetsKnown === undefined) member.strand.isPending = true;
}

/** Whether two rounds of one period that are not linked can be of two chains, at a site that did nothing wrong. */
function mayBeNewChain(earlier: Numbered, later: Numbered, lastChange: number): boolean {
  const { chain } = later.strand;
  if (isWithin(earlier.number, chain?.surely) && isWithin(later.number, chain?.surely)) return false;
  if (later.number - earlier.number > ONE_SITTING) return true;
  if (later.number === earlier.number || later.number - lastChange <= ONE_SITTING) return false;
  const { salt, state, saltFrom } = later.result;
  return salt !== earlier.result.salt || (saltFrom !== 'own' && state !== 'match');
}

/** Links the numbered rounds of one chain, or of one stretch between two chains. */
function* linkNumbered(members: Numbered[], isOnOneChain: boolean): Walking<void> {
  members.sort((a, b) => a.number - b.number);
  let tips: Numbered[] = [];
  let anchored: Strand | undefined;
  for (const member of members) {
    yield* attach(member, tips);
    if (member.strand.meetsKnown) {
      if (anchored) join(anchored, member.strand);
      anchored = member.strand;
    }
    tips = [member, ...tips.filter(({ strand }) => strand !== member.strand)].slice(0, STRANDS_TRIED);
  }
  let lastChange = Number.NEGATIVE_INFINITY;
  for (const [at, later] of members.entries()) {
    const earlier = members[at - 1];
    if (!earlier || earlier.strand === later.strand || later.link) continue;
    const wasWalked = later.number - earlier.number <= SHORT_WALK;
    const [before, after] = [earlier.strand, later.strand];
    if (!wasWalked && (before.isPending || after.isPending)) later.link = 'not-walked';
    // Two strands that both miss the known links may still be one.
    else if (!wasWalked && before.meetsKnown === false && after.meetsKnown === false) {
      const isLinked = yield* areLinked(linkOf(earlier), linkOf(later), after.step);
      if (isLinked) join(before, after);
      else if (isLinked === undefined) later.link = 'not-walked';
    }
    if (earlier.strand === later.strand || later.link) continue;
    if (isOnOneChain && !mayBeNewChain(earlier, later, lastChange)) {
      later.link = 'broken';
      later.brokenFrom = earlier;
    } else lastChange = later.number;
  }
}

/** Joins each round that has no number to a round that its hash leads to, or that leads to it. */
function linkUnnumbered(members: readonly Member[]): void {
  if (members.every(isNumbered)) return;
  const byHash = new Map(members.map((member) => [member.hash, member]));
  const meet = (member: Member, hash: string) => {
    const other = byHash.get(hash);
    if (other && !(isNumbered(member) && isNumbered(other))) join(other.strand, member.strand);
    return other !== undefined;
  };
  for (const member of members) meet(member, member.hash);
  const loose = [...byHash.values()].filter(
    (member) => !meet(member, hashBefore(member.hash, member.strand.step)),
  );
  const limit = Math.min(SHORT_WALK, Math.floor(SEARCH_BUDGET / loose.length));
  for (const member of loose) {
    let { hash } = member;
    for (let steps = 0; steps < limit; steps++) {
      hash = hashBefore(hash, member.strand.step);
      if (meet(member, hash)) break;
    }
  }
}

/** The game number of a hash, by a walk to the next known link of `chain`. Null if it is not on that chain. */
export function* placeOn(chain: Chain, hash: string): Walking<number | null | undefined> {
  const known = knownLinks(chain);
  if (known.length === 0) return null;
  const rounds = [
    ...known.map(({ round }) => round),
    chain.last ?? chain.rounds?.[1] ?? Number.POSITIVE_INFINITY,
  ];
  const longestGap = Math.max(...rounds.slice(1).map((round, at) => round - (rounds[at] as number)));
  const walk = {
    from: hash,
    step: chain.step,
    limit: Math.min(longestGap, MAX_WALK),
    targets: known.map((link) => link.hash),
  };
  const nearby = advance(walk, startOf(walk), 0);
  const end = hasMet(walk, nearby) ? nearby : yield* walked(walk);
  const met = end && known.find((link) => link.hash === end.hash);
  return end && (met ? met.round + end.steps : null);
}

function* placeUnnumbered(strands: ReadonlySet<Strand>): Walking<void> {
  const anchored = new Map<Chain, Strand>();
  for (const strand of strands) {
    const { chain, members } = strand;
    const [first] = members;
    if (!chain || !first || knownLinks(chain).length === 0) continue;
    if (strand.meetsKnown === undefined && !strand.isPending) {
      const number = yield* placeOn(chain, first.hash);
      if (number === undefined) strand.isPending = true;
      else if (number !== null) strand.meetsKnown = true;
      // Only a result that fits the chain's salt says that the round should be on it.
      else if (members.some(({ result }) => result.state === 'match')) strand.meetsKnown = false;
      if (number && chain.rounds) first.number ??= number;
    }
    if (!strand.meetsKnown) continue;
    join(anchored.get(chain) ?? strand, strand);
    anchored.set(chain, first.strand);
  }
}

/** Puts each round that has a hash on a strand, and holds each strand against the known links of its chain. */
export function* linkRounds(
  rule: CrashRule,
  rounds: readonly CrashRound[],
  results: readonly CrashResult[],
): Walking<Member[]> {
  const members = rounds.flatMap((round, index): Member[] => {
    const result = results[index] as CrashResult;
    if (!round.serverSeed || result.problem) return [];
    const chain = chainOf(rule, round, result.salt);
    const strand: Strand = { members: [], step: stepOf(rule, chain), chain };
    const hash = round.serverSeed.toLowerCase();
    strand.members.push({ index, hash, round, result, number: round.round, strand });
    return strand.members;
  });
  const { chains } = rule.crash;
  const isNumberedBySite = chains.some((chain) => chain.rounds);
  const periodOf = ({ strand, round, number }: Numbered) =>
    isNumberedBySite
      ? `${editionOf(rule, round)} ${strand.chain ? chains.indexOf(strand.chain) : `after ${chains.findLastIndex((chain) => number > (chain.rounds?.[1] ?? number))}`}`
      : '';
  for (const group of groupBy(members.filter(isNumbered), periodOf).values()) {
    yield* linkNumbered(group, !isNumberedBySite || group[0]?.strand.chain !== undefined);
  }
  linkUnnumbered(members);
  yield* placeUnnumbered(new Set(members.map(({ strand }) => strand)));
  return members;
}

export function linkAnswer({ link, strand, hash }: Member, all: readonly Member[]): LinkAnswer {
  const isOther = (other: Member) => other.hash !== hash;
  if (link === 'broken') return link;
  if (strand.members.some(isOther)) return 'linked';
  return link ?? (all.some(isOther) ? 'unknown' : 'alone');
}

export function endAnswer({ strand: { chain, meetsKnown, isPending } }: Member): EndAnswer {
  if (!chain?.end) return 'unknown';
  if (meetsKnown === undefined) return isPending ? 'not-walked' : 'unknown';
  return meetsKnown ? 'reached' : 'missed';
}

import { groupBy } from '../group-by.ts';
import type { CrashRule } from './crash-rule.ts';
import { chainsOf, stepOf } from './known-links.ts';
import { linkNumbered } from './numbered.ts';
import { type CrashResult, type CrashRound, editionOf } from './result.ts';
import { isWithin } from './source.ts';
import { isNumbered, type Member, type Numbered, type Strand } from './strands.ts';
import { linkUnnumbered } from './unnumbered.ts';
import type { Walking } from './walk.ts';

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

export function memberOf(rule: CrashRule, round: CrashRound, index: number, result: CrashResult): Member {
  const chains = chainsOf(rule, round, result.salt);
  const chain = chains.find(({ end }) => end) ?? chains.at(-1);
  const strand: Strand = { members: [], step: stepOf(rule, chain), chain };
  const member = {
    index,
    hash: round.serverSeed?.toLowerCase() ?? '',
    round,
    result,
    number: round.round,
    strand,
  };
  strand.members.push(member);
  return member;
}

/** Joins the strands of rounds that are linked, and holds each against the known links of its chain. */
export function* linkRounds(rule: CrashRule, members: readonly Member[]): Walking<void> {
  const chains = rule.crash.chains.filter(({ rounds }) => rounds);
  function stretchOf({ strand, round, number }: Numbered): string {
    const before = chains.filter(({ rounds }) => number > (rounds?.[1] ?? number)).length;
    return `${editionOf(rule, round)} ${before} ${strand.chain && chains.indexOf(strand.chain)}`;
  }
  for (const group of groupBy(members.filter(isNumbered), stretchOf).values()) {
    yield* linkNumbered(group, chains.length === 0 || group[0]?.strand.chain !== undefined);
  }
  yield* linkUnnumbered(members);
}

const hasTwoHashes = (members: readonly Member[]) => members.some(({ hash }) => hash !== members[0]?.hash);

/** Ask it before rounds without a hash join the strands: they are linked by construction, which shows nothing. */
export function linkAnswers(members: readonly Member[]): Map<Member, LinkAnswer> {
  const unlinked = hasTwoHashes(members) ? 'unknown' : 'alone';
  const answers = new Map<Member, LinkAnswer>();
  for (const [strand, own] of groupBy(members, (member) => member.strand)) {
    const isLinked = hasTwoHashes(own);
    for (const member of strand.members) {
      const answer = isLinked ? 'linked' : member.isPending ? 'not-walked' : unlinked;
      answers.set(member, member.brokenFrom ? 'broken' : answer);
    }
  }
  return answers;
}

/** Whether the site published an end for this very strand: its numbers say so, or a salt that no other chain has. */
function isMeantForChain({ crash }: CrashRule, { chain, members }: Strand): boolean {
  // Only a hash that the site gave can say anything of its chain.
  if (members[0]?.round.isSupplied) return false;
  const salts = new Set(members.flatMap(({ result }) => (result.state === 'match' ? result.salt : [])));
  const named = crash.chains.filter(({ salt }) => salts.has(salt));
  if (named.some(({ host }) => host !== chain?.host)) return false;
  if (members.some(({ round }) => isWithin(round.round, chain?.surely))) return true;
  return named.length === 1 && named[0] === chain;
}

export function endAnswer(rule: CrashRule, strand: Strand): EndAnswer {
  const { chain, meetsKnown, isPending } = strand;
  if (!chain?.end) return 'unknown';
  if (meetsKnown) return 'reached';
  if (meetsKnown === undefined) return isPending || isMeantForChain(rule, strand) ? 'not-walked' : 'unknown';
  return isMeantForChain(rule, strand) ? 'missed' : 'unknown';
}

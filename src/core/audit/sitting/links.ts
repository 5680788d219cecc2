import type { CrashRule } from '../../chains/crash-rule.ts';
import { stepOf } from '../../chains/known-links.ts';
import { advance, hasMet, SHORT_WALK, startOf } from '../../chains/walk.ts';
import { groupBy } from '../../group-by.ts';
import type { SharedRounds } from '../../sittings/shared-rounds.ts';
import type { Entry } from './game.ts';

/** The later round should give the earlier one's hash after so many steps, and does not. */
export interface Break {
  earlier: Entry;
  later: Entry;
  steps: number;
}

const isFromSite = ({ stated }: Entry): boolean => stated.serverSeed !== undefined && !stated.isSupplied;

/** A socket and a list have both named the round before this one, so none was lost in between. */
const isAdjacencyProven = ({ round }: Entry, { round: before }: Entry): boolean => {
  const naming =
    round?.parts.filter(({ item }) => item.after !== undefined && item.after === before?.roundId) ?? [];
  return naming.some(({ item }) => item.revealed) && naming.some(({ item }) => !item.revealed && item.result);
};

/**
 * The links that are broken, by the rounds' numbers or by the site's word that one came straight after the other.
 * Without numbers, hashes that link in a few steps have lost a round between them, and ones that do not link at all
 * may begin a new chain. That is ruled out if the old chain goes on afterwards, or the salt is the same.
 */
export function breaksIn(rule: CrashRule, entries: readonly Entry[], rounds: SharedRounds): Break[] {
  const breaks = entries.flatMap((one): Break | [] => {
    const other = entries[one.answers.brokenFrom ?? -1];
    if (!other) return [];
    const steps = (one.answers.round ?? 0) - (other.answers.round ?? 0);
    return steps < 0 ? { earlier: one, later: other, steps: -steps } : { earlier: other, later: one, steps };
  });
  const byRound = groupBy(entries.filter(isFromSite), ({ round }) => round);
  const beforeOf = ({ round }: Entry): Entry | undefined => {
    const before = round && rounds.before(round);
    return before && byRound.get(before)?.[0];
  };
  const next = new Map(
    [...byRound.values()].flatMap(([entry]) => (entry ? [[beforeOf(entry), entry] as const] : [])),
  );
  for (const [round, [later, ...versions]] of byRound) {
    if (!round || !later || round.number !== undefined) continue;
    const other = versions.find(({ stated }) => stated.serverSeed !== later.stated.serverSeed);
    if (other) breaks.push({ earlier: later, later: other, steps: 0 });
    const earlier = beforeOf(later);
    if (!earlier || later.answers.result.problem || earlier.answers.result.problem) continue;
    const [from = '', to = ''] = [later.stated.serverSeed, earlier.stated.serverSeed];
    const walk = { from, step: stepOf(rule, undefined), limit: SHORT_WALK, targets: [to] };
    const end = advance(walk, startOf(walk), walk.limit);
    const [a, b] = [earlier.answers, later.answers];
    const isSameSalt =
      a.result.state === 'match' && b.result.state === 'match' && a.result.salt === b.result.salt;
    const isOldChain = b.strand === a.strand || next.get(later)?.answers.strand === a.strand;
    const isBroken = hasMet(walk, end)
      ? end.steps !== 1 && isAdjacencyProven(later, earlier)
      : isSameSalt || isOldChain;
    if (isBroken) breaks.push({ earlier, later, steps: 1 });
  }
  return breaks;
}

/** Each strand of n hashes has n − 1 links, and between two strands lies a break or a gap. */
export function countLinks(
  entries: readonly Entry[],
  broken: number,
): { held: number; broken: number; gaps: number } {
  const hashed = entries.filter(({ stated, answers }) => answers.hash !== undefined && !stated.isSupplied);
  const [hashes, strands] = [
    hashed.map(({ answers }) => answers.hash),
    hashed.map(({ answers }) => answers.strand),
  ];
  const count = new Set(strands).size;
  return { held: new Set(hashes).size - count, broken, gaps: Math.max(0, count - 1 - broken) };
}

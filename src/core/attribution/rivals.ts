import { groupBy } from '../group-by.ts';
import type { Run } from '../journal/parts.ts';
import { firstWhere, joined, type Range, rangeAt } from '../journal/ranges.ts';
import { byTime, type Moment } from '../moment.ts';
import type { Facts } from './facts.ts';
import type { Line } from './lines.ts';
import { endsAt, type Pair } from './pairs.ts';

/** How many of a rival line's pairs are tried for an older tab's bets. */
const MAX_RIVALS = 4;
/** An account is taken to be in use for this long around its readings. */
const SIGNED_IN_FOR = 24 * 60 * 60_000;

/** That a pair was in use at a time after a rival had appeared, and the bets or the trace that show it. */
export interface Proof {
  hash?: string;
  time: number;
  shownBy: Range[];
}

/** The pairs that decide whether a new line may carry on an older one. */
interface Contest {
  pairs: Pair[];
  proof?: Proof;
}

/**
 * Where no account is named, a new tab with an unknown hash is a second account's, or the same account's after a
 * rotation elsewhere. Until the older pair shows again, both are possible.
 */
export class Rivals {
  /** By pair: the pairs of the line that appeared after it was last seen. */
  readonly after = new Map<Pair, Pair[]>();
  /** By a line's first pair: the pair that it may have replaced. */
  readonly before = new Map<Pair, Pair>();
  /** The lines that are some pair's rival, or were until that proved to be another account's. */
  readonly lines = new Set<Line>();
  /** By each pair that has a part in them. */
  readonly contests = new Map<Pair, Contest[]>();
  /** Each line's pairs, with the time in which its account may have been signed in. */
  private readonly spans: { pairs: Pair[]; from: number; to: number }[] = [];

  constructor(pairsByLine: ReadonlyMap<Line, Pair[]>, facts: Facts) {
    const unnamed = [...pairsByLine].filter(([{ account }, pairs]) => !account && pairs.length > 0);
    for (const lines of groupBy(unnamed, ([{ scope }]) => scope).values()) {
      const all = lines.map(([, pairs]) => pairs).sort((a, b) => startOf(a) - startOf(b));
      for (const pairs of all) this.findRivals(pairs, all, facts);
      if (all.length > 1) this.findSpans(all, facts.seeds);
    }
  }

  private findRivals(pairs: Pair[], all: Pair[][], facts: Facts): void {
    pairs.forEach((pair, index) => {
      const next = pairs[index + 1];
      const rivals = all[firstWhere(0, all.length, (at) => startOf(all[at] ?? []) > pair.last.time)];
      const rival = rivals?.[0];
      if (!rivals || !rival || (next && byTime(next.first, rival.first) < 0)) return;
      const contest: Contest = { pairs: [...pairs.slice(index, index + 2), ...rivals.slice(0, MAX_RIVALS)] };
      for (const one of contest.pairs) this.contests.set(one, [...(this.contests.get(one) ?? []), contest]);
      if (next && (next.hash === pair.promised || endsAt(pair, next, facts.seeds))) return;
      this.lines.add(rival.line);
      contest.proof = proofApart(pair, rivals, next, facts);
      if (contest.proof) return;
      this.after.set(pair, rivals.slice(0, MAX_RIVALS));
      const other = this.before.get(rival);
      if (!other || byTime(other.last, pair.last) < 0) this.before.set(rival, pair);
    });
  }

  /** The pairs of other lines that a tab which never showed its own may have played under. */
  beside({ scope }: Line, own: Pair[], { began, ended }: Pick<Run, 'began' | 'ended'>): Pair[] {
    const live = this.spans.filter(
      ({ pairs, from, to }) =>
        pairs !== own && pairs[0]?.line.scope === scope && from <= ended.time && to >= began.time,
    );
    return live
      .flatMap(({ pairs }) =>
        pairs.filter(
          ({ first }, index) =>
            (index === 0 || first.time <= ended.time) &&
            (pairs[index + 1]?.first.time ?? ended.time) >= began.time,
        ),
      )
      .slice(-MAX_RIVALS);
  }

  private findSpans(all: Pair[][], seeds: ReadonlyMap<string, Moment>): void {
    for (const pairs of all) {
      const { hash = '', last } = pairs.at(-1) ?? {};
      const lastSeen = last?.time ?? 0;
      const from = startOf(pairs) - SIGNED_IN_FOR;
      const to = Math.max(
        lastSeen,
        Math.min(lastSeen + SIGNED_IN_FOR, seeds.get(hash)?.time ?? Number.POSITIVE_INFINITY),
      );
      this.spans.push({ pairs, from, to });
    }
  }
}

const startOf = (pairs: Pair[]): number => pairs[0]?.first.time ?? 0;

/** A pair's own bets show it in use beside a rival if they name its hash, or keep a second count going. */
function proofApart(
  { hash, line, first }: Pair,
  [rival, afterRival]: Pair[],
  next: Pair | undefined,
  facts: Facts,
): Proof | undefined {
  const during = (runs: Run[], from: Moment, to?: Pair): Run[] =>
    runs.filter(({ ended }) => ended.time > from.time && (!to || ended.time < to.first.time));
  if (!rival) return undefined;
  const trace = facts.apart.get(hash)?.find(({ time }) => time > rival.first.time);
  if (trace) return { hash, time: trace.time, shownBy: [rangeAt(trace.position)] };
  const theirs = during(rival.line.runs, rival.first, afterRival);
  let due: number | undefined;
  const ours = during(line.runs, first, next);
  const run = ours.find(({ names, nonces, began }) => {
    const isLater = began.time > rival.first.time;
    if (isLater && names?.includes(hash ?? '')) return true;
    if (!nonces) return false;
    const [low, high] = nonces;
    due = !isLater || low === due ? high + 1 : undefined;
    const isTaken = ({ nonces: [from, to] = [0, -1] }: Run): boolean => from <= high && to >= low;
    return isLater && due !== undefined && theirs.some(isTaken);
  });
  return run && { hash, time: run.began.time, shownBy: joined([...ours, ...theirs]) };
}

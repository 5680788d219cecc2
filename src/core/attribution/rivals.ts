import { groupBy } from '../group-by.ts';
import { firstWhere } from '../journal/ranges.ts';
import { byTime, type Moment } from '../moment.ts';
import type { Line } from './lines.ts';
import { endsAt, type Pair } from './pairs.ts';

/** How many of a rival line's pairs are tried for an older tab's bets. */
const MAX_RIVALS = 4;

/**
 * Where no account is named, a new tab with an unknown hash is a second account's, or the same account's after a
 * rotation elsewhere. Until the older pair shows again, both are possible.
 */
export class Rivals {
  /** By pair: the pairs of the line that appeared after it was last seen. */
  readonly after = new Map<Pair, Pair[]>();
  /** By a line's first pair: the pair that it may have replaced. */
  readonly before = new Map<Pair, Pair>();
  /** By line: from when on a second account is known to have been in use beside it. */
  readonly sharedSince = new Map<Line, number>();

  constructor(pairsByLine: ReadonlyMap<Line, Pair[]>, seeds: ReadonlyMap<string, Moment>) {
    const unnamed = [...pairsByLine].filter(([{ account }, pairs]) => !account && pairs.length > 0);
    for (const lines of groupBy(unnamed, ([{ scope }]) => scope).values()) {
      const all = lines.map(([, pairs]) => pairs).sort((a, b) => startOf(a) - startOf(b));
      for (const pairs of all) this.findRivals(pairs, all, seeds);
      this.findOverlaps(all);
    }
  }

  private findRivals(pairs: Pair[], all: Pair[][], seeds: ReadonlyMap<string, Moment>): void {
    pairs.forEach((pair, index) => {
      const next = pairs[index + 1];
      if (next && (next.hash === pair.promised || endsAt(pair, next, seeds))) return;
      const rivals = all[firstWhere(0, all.length, (at) => startOf(all[at] ?? []) > pair.last.time)];
      const rival = rivals?.[0];
      if (!rivals || !rival || (next && byTime(next.first, rival.first) < 0)) return;
      this.after.set(pair, rivals.slice(0, MAX_RIVALS));
      const other = this.before.get(rival);
      if (!other || byTime(other.last, pair.last) < 0) this.before.set(rival, pair);
    });
  }

  private findOverlaps(all: Pair[][]): void {
    let longest: Pair | undefined;
    for (const pairs of all) {
      const last = pairs.at(-1);
      if (!last) continue;
      if (longest && longest.last.time > startOf(pairs)) {
        for (const { line } of [longest, last]) {
          if (!this.sharedSince.has(line)) this.sharedSince.set(line, startOf(pairs));
        }
      }
      if (!longest || last.last.time > longest.last.time) longest = last;
    }
  }
}

const startOf = (pairs: Pair[]): number => pairs[0]?.first.time ?? 0;

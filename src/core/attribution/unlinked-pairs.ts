import { groupBy } from '../group-by.ts';
import type { Run } from '../journal/outline-contents.ts';
import { firstWhere, joined, type Range, rangeAt } from '../journal/ranges.ts';
import { byTime, type Moment } from '../moment.ts';
import type { AccountHistory } from './accounts.ts';
import type { JournalIndex } from './journal-index.ts';
import { endsAt, type Pair } from './pairs.ts';

/** How many of an unlinked history's pairs are tried for an older tab's bets. */
const MAX_UNLINKED = 4;
/** An account is taken to be in use for this long around its readings. */
const SIGNED_IN_FOR = 24 * 60 * 60_000;

/** That a pair was in use at a time after an unlinked one had appeared, and the bets or the trace that show it. */
export interface TwoAccountsProof {
  hash?: string;
  time: number;
  shownBy: Range[];
}

/** The pairs that decide whether a new history may carry on an older one. */
interface LinkQuestion {
  pairs: Pair[];
  proof?: TwoAccountsProof;
}

/**
 * Where no account is named: tab 1 shows hash A, and then a new tab shows hash X, which A never promised. X is
 * unlinked: a second account's, or the same account's after a rotation elsewhere. Until A shows again, both are
 * possible.
 */
export class UnlinkedPairs {
  /** By pair: the pairs of the history that appeared after it was last seen. */
  readonly after = new Map<Pair, Pair[]>();
  /** By a history's first pair: the pair that it may have replaced. */
  readonly before = new Map<Pair, Pair>();
  /** The histories that may carry on an older one, or did until that proved to be another account's. */
  readonly histories = new Set<AccountHistory>();
  /** By each pair that has a part in them. */
  readonly questions = new Map<Pair, LinkQuestion[]>();
  /** Each history's pairs, with the time in which its account may have been signed in. */
  private readonly spans: { pairs: Pair[]; from: number; to: number }[] = [];

  constructor(pairsByAccount: ReadonlyMap<AccountHistory, Pair[]>, journalIndex: JournalIndex) {
    const unnamed = [...pairsByAccount].filter(([{ account }, pairs]) => !account && pairs.length > 0);
    for (const histories of groupBy(unnamed, ([{ scope }]) => scope).values()) {
      const all = histories.map(([, pairs]) => pairs).sort((a, b) => startOf(a) - startOf(b));
      for (const pairs of all) this.findUnlinked(pairs, all, journalIndex);
      if (all.length > 1) this.findSpans(all, journalIndex.seeds);
    }
  }

  private findUnlinked(pairs: Pair[], all: Pair[][], journalIndex: JournalIndex): void {
    pairs.forEach((pair, index) => {
      const next = pairs[index + 1];
      const unlinked = all[firstWhere(0, all.length, (at) => startOf(all[at] ?? []) > pair.last.time)];
      const other = unlinked?.[0];
      if (!unlinked || !other || (next && byTime(next.first, other.first) < 0)) return;
      const question: LinkQuestion = {
        pairs: [...pairs.slice(index, index + 2), ...unlinked.slice(0, MAX_UNLINKED)],
      };
      for (const one of question.pairs)
        this.questions.set(one, [...(this.questions.get(one) ?? []), question]);
      if (next && (next.hash === pair.promised || endsAt(pair, next, journalIndex.seeds))) return;
      this.histories.add(other.history);
      question.proof = proofApart(pair, unlinked, next, journalIndex);
      if (question.proof) return;
      this.after.set(pair, unlinked.slice(0, MAX_UNLINKED));
      const earlier = this.before.get(other);
      if (!earlier || byTime(earlier.last, pair.last) < 0) this.before.set(other, pair);
    });
  }

  /** The pairs of other histories that a tab which never showed its own may have played under. */
  beside({ scope }: AccountHistory, own: Pair[], { began, ended }: Pick<Run, 'began' | 'ended'>): Pair[] {
    const live = this.spans.filter(
      ({ pairs, from, to }) =>
        pairs !== own && pairs[0]?.history.scope === scope && from <= ended.time && to >= began.time,
    );
    return live
      .flatMap(({ pairs }) =>
        pairs.filter(
          ({ first }, index) =>
            (index === 0 || first.time <= ended.time) &&
            (pairs[index + 1]?.first.time ?? ended.time) >= began.time,
        ),
      )
      .slice(-MAX_UNLINKED);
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

/**
 * A pair's own bets show it in use beside an unlinked one if they name its hash, or keep a second count going: this
 * tab goes on with nonces 8 and 9, which the other has used too.
 */
function proofApart(
  { hash, history, first }: Pair,
  [other, afterOther]: Pair[],
  next: Pair | undefined,
  journalIndex: JournalIndex,
): TwoAccountsProof | undefined {
  const during = (runs: Run[], from: Moment, to?: Pair): Run[] =>
    runs.filter(({ ended }) => ended.time > from.time && (!to || ended.time < to.first.time));
  if (!other) return undefined;
  const trace = journalIndex.apart.get(hash)?.find(({ time }) => time > other.first.time);
  if (trace) return { hash, time: trace.time, shownBy: [rangeAt(trace.position)] };
  const theirs = during(other.history.runs, other.first, afterOther);
  let due: number | undefined;
  const ours = during(history.runs, first, next);
  const run = ours.find(({ names, nonces, began }) => {
    const isLater = began.time > other.first.time;
    if (isLater && names?.includes(hash ?? '')) return true;
    if (!nonces) return false;
    const [low, high] = nonces;
    due = !isLater || low === due ? high + 1 : undefined;
    const isTaken = ({ nonces: [from, to] = [0, -1] }: Run): boolean => from <= high && to >= low;
    return isLater && due !== undefined && theirs.some(isTaken);
  });
  return run && { hash, time: run.began.time, shownBy: joined([...ours, ...theirs]) };
}

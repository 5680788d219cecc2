import { Column } from '../audit/columns/column.ts';
import { RoundColumns } from '../audit/round-columns.ts';
import { roundsInOrder } from '../audit/timeline.ts';
import type { JournalBatch } from '../journal/names.ts';
import type { Range } from '../journal/ranges.ts';
import { type Moment, momentOf } from '../moment.ts';
import { hashText } from '../schemes/commitment.ts';

/** The bets in some ranges of a journal, one by one. Only those near a change of pair are ever read so. */
export interface Excerpt {
  columns: RoundColumns;
  /** In the order answered. */
  rounds: Uint32Array;
  positionOf(round: number): number;
  /** Visits each position in order, with its round or, where it has none, its moment. */
  each(ranges: readonly Range[], visit: (position: number, member: number | Moment) => void): void;
}

/** What attribution asks of its caller: the bets in `ranges`, joined with the observations at `mentions`. */
export interface ExcerptRequest {
  ranges: Range[];
  mentions: number[];
}

/** Work that stops to have bets read, or to say that it is still busy. */
export type AttributionSteps<T> = Generator<ExcerptRequest | number, T, Excerpt | undefined>;

export function* requestExcerpt(request: ExcerptRequest): AttributionSteps<Excerpt> {
  const excerpt = yield request;
  if (!excerpt) throw new Error('The journal was not read.');
  return excerpt;
}

/** Makes an excerpt of the batches that a reading asks for, given in the journal's order. */
export class JournalExcerpt implements Excerpt {
  readonly columns = new RoundColumns(
    () => {},
    () => {},
  );
  private readonly roundAt = new Column(-1);
  private readonly positions = new Column();
  private readonly others = new Map<number, Moment>();
  private ordered?: Uint32Array;

  add(batch: JournalBatch, from: number): void {
    const { columns } = this;
    let known = columns.size;
    columns.add(batch);
    batch.items.forEach((item, index) => {
      const round = item.kind === 'round' || item.kind === 'screen' ? columns.ids.find(item.id) : undefined;
      if (round === undefined) this.others.set(from + index, momentOf(batch, item));
      else this.roundAt.set(from + index, round);
      if (round === known) this.positions.set(known++, from + index);
    });
  }

  get rounds(): Uint32Array {
    this.ordered ??= roundsInOrder(this.columns);
    return this.ordered;
  }

  positionOf(round: number): number {
    return this.positions.get(round);
  }

  each(ranges: readonly Range[], visit: (position: number, member: number | Moment) => void): void {
    for (const { from, to } of ranges) {
      for (let position = from; position < to; position++) {
        const member = this.others.get(position) ?? this.roundAt.get(position);
        if (member !== -1) visit(position, member);
      }
    }
  }
}

/** Keeps the results of work that had to read bets, by all that it depended on. Losing them costs only time. */
export class DecisionCache {
  /** What this run has used. The rest is out of date. */
  readonly used = new Map<string, unknown>();

  constructor(private readonly earlier: ReadonlyMap<string, unknown> = new Map()) {}

  *getOrCompute<T>(inputs: unknown, work: () => AttributionSteps<T>): AttributionSteps<T> {
    const key = hashText('sha256', JSON.stringify(inputs)).slice(0, 32);
    const result = (this.earlier.get(key) as T | undefined) ?? (yield* work());
    this.used.set(key, result);
    return result;
  }
}

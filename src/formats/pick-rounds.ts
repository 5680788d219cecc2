import { auditedRound } from '../core/audit/audited-round.ts';
import type { Column } from '../core/audit/columns/column.ts';
import type { AuditedRound, AuditResult } from '../core/audit/report.ts';
import type { Observation } from '../core/observation.ts';
import type { Batches } from './session-file.ts';

/** Reads the batches that `result` came from again, and gives each of these rounds once it is whole. */
export async function* streamRounds(
  result: AuditResult,
  wanted: Uint32Array,
  batches: Batches,
): AsyncGenerator<AuditedRound[]> {
  const { first, last } = result.table;
  const starts = new PositionQueue(wanted, first);
  const ends = new PositionQueue(wanted, last);
  const begun = new Map<number, Observation>();
  let position = 0;
  for await (const { items } of batches) {
    const rounds: AuditedRound[] = [];
    for (const item of items) {
      for (let index = starts.take(position); index !== undefined; index = starts.take(position)) {
        begun.set(index, item);
      }
      for (let index = ends.take(position); index !== undefined; index = ends.take(position)) {
        rounds.push(auditedRound(result, index, begun.get(index) ?? item, item));
        begun.delete(index);
      }
      position++;
    }
    yield rounds;
  }
}

/** A few rounds, in the order played. */
export async function pickRounds(
  result: AuditResult,
  indexes: Iterable<number>,
  batches: Batches,
): Promise<AuditedRound[]> {
  const picked: AuditedRound[] = [];
  const wanted = Uint32Array.from(indexes);
  for await (const rounds of streamRounds(result, wanted, batches)) {
    if (picked.push(...rounds) === wanted.length) break;
  }
  return picked.sort((a, b) => a.index - b.index);
}

/** Round indexes, in the order in which a pass over the file meets their positions. */
class PositionQueue {
  readonly #indexes: Uint32Array;
  readonly #positions: Column;
  #next = 0;

  constructor(indexes: Uint32Array, positions: Column) {
    this.#positions = positions;
    const compare = (a: number, b: number): number => positions.get(a) - positions.get(b);
    const isInOrder = indexes.every((index, at) => compare(indexes[at - 1] ?? index, index) <= 0);
    this.#indexes = isInOrder ? indexes : indexes.toSorted(compare);
  }

  /** The next round, if it lies at this position. */
  take(position: number): number | undefined {
    const index = this.#indexes[this.#next];
    if (index === undefined || this.#positions.get(index) !== position) return undefined;
    this.#next++;
    return index;
  }
}

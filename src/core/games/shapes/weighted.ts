import type { Row } from '../../payouts/prizes.ts';
import type { DrawOf } from '../../schemes/spec.ts';
import type { Stream } from '../../schemes/stream.ts';
import { type Code, code } from './code.ts';
import { sumOf } from './counting.ts';

const WHOLE = 100_000_000;
/** 32-bit floats do not share out evenly. The rarest row that we know, 10 in `WHOLE`, is off by 0.3% at most. */
const UNEVENNESS = 1.003;

/** Rows that lie end to end from 0 to 1. A float falls in one: with 41% and then 35%, 0.5 is in the second. */
export class WeightedTable<V extends number | string> {
  readonly rows: readonly Row<V>[];
  /** Where each row ends, out of `WHOLE`. */
  private readonly ends: number[] = [];

  constructor(percentages: readonly (readonly [value: V, percent: number])[]) {
    this.rows = percentages.map(([value, percent]) => [value, percent / 100]);
    for (const [, chance] of this.rows) this.ends.push((this.ends.at(-1) ?? 0) + Math.round(chance * WHOLE));
    if (this.ends.at(-1) !== WHOLE) throw new RangeError('The rows of a table must add up to 100%');
  }

  pick(stream: Stream, { lateBounds }: DrawOf<'each'>): V {
    const point = stream.below(WHOLE) - (lateBounds ? 1 : 0);
    const [value] = this.rows[this.ends.findIndex((end) => point < end)] as Row<V>;
    if (stream.trace) stream.note(typeof value === 'number' ? { gives: value } : { name: value });
    return value;
  }

  /** An upper bound on the chance of the rows that could have been shown so. It is 0 if there is none. */
  chanceOf(isShown: (value: V) => boolean): number {
    return UNEVENNESS * sumOf(this.rows.filter(([value]) => isShown(value)).map(([, chance]) => chance));
  }

  /** Defines `name()`, which picks a row in a recheck program. */
  code(name: string, { lateBounds }: DrawOf<'each'>): Code {
    const list = (values: readonly unknown[]) => JSON.stringify(values).replaceAll(',', ', ');
    const [values, ends] = [list(this.rows.map(([value]) => value)), list(this.ends)];
    const point = `below(${WHOLE})${lateBounds ? ' - 1' : ''}`;
    return code(
      `def ${name}():
    values = ${values}
    ends = ${ends}
    point = ${point}
    return next(value for value, end in zip(values, ends) if point < end)`,
      `function ${name}() {
  const values = ${values};
  const ends = ${ends};
  const point = ${point};
  return values[ends.findIndex((end) => point < end)];
}`,
    );
  }
}

/** A table for each level. */
export function tablesByLevel(
  levels: Record<string, readonly (readonly [multiplier: number, percent: number])[]>,
): ReadonlyMap<string | undefined, WeightedTable<number>> {
  return new Map(Object.entries(levels).map(([level, rows]) => [level, new WeightedTable(rows)]));
}

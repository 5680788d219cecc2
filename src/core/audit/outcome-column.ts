import type { Outcome } from '../play.ts';
import { Column } from './column.ts';

type Field = keyof Outcome;
type Value = number | string | number[] | number[][];

const [HUNDREDTHS, FIGURE, TEXT, LIST, LISTS] = [0, 1, 2, 3, 4];

/** Each round's outcome, written out as a run of small numbers. As objects, boards take ten times the memory. */
export class OutcomeColumn {
  private readonly fields: Field[] = [];
  private readonly starts = new Column(-1);
  private readonly numbers = new Column();
  private end = 0;
  private cursor = 0;
  /** A round is often asked for several times in a row. */
  private lastStart = -1;
  private lastRead: Outcome | undefined;

  get(round: number): Outcome | undefined {
    const start = this.starts.get(round);
    if (start < 0) return undefined;
    if (start === this.lastStart) return this.lastRead;
    const outcome: Partial<Record<Field, Value>> = {};
    this.cursor = start;
    for (let field = this.fields[this.next() - 1]; field; field = this.fields[this.next() - 1]) {
      outcome[field] = this.read();
    }
    this.lastStart = start;
    this.lastRead = outcome as Outcome;
    return this.lastRead;
  }

  set(round: number, outcome: Outcome | undefined): void {
    this.starts.set(round, outcome ? this.end : -1);
    if (!outcome) return;
    let field: Field;
    for (field in outcome) {
      const value = outcome[field];
      if (value === undefined) continue;
      this.put(this.fields.indexOf(field) + 1 || this.fields.push(field));
      this.write(value);
    }
    this.put(0);
  }

  private write(value: Value): void {
    if (typeof value === 'number') {
      const hundredths = Math.round(value * 100);
      const isExact = hundredths / 100 === value;
      this.put(isExact ? HUNDREDTHS : FIGURE);
      this.put(isExact ? hundredths : value);
      return;
    }
    this.put(typeof value === 'string' ? TEXT : Array.isArray(value[0]) ? LISTS : LIST);
    this.put(value.length);
    for (const part of value) {
      if (Array.isArray(part)) this.write(part);
      else this.put(typeof part === 'string' ? part.charCodeAt(0) : part);
    }
  }

  private read(): Value {
    const form = this.next();
    const figure = this.next();
    if (form === HUNDREDTHS) return figure / 100;
    if (form === FIGURE) return figure;
    if (form === LISTS) return Array.from({ length: figure }, () => this.read() as number[]);
    const list: number[] = [];
    while (list.length < figure) list.push(this.next());
    return form === TEXT ? String.fromCharCode(...list) : list;
  }

  private put(number: number): void {
    this.numbers.set(this.end++, number);
  }

  private next(): number {
    return this.numbers.get(this.cursor++);
  }
}

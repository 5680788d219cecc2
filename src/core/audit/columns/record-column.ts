import { Column } from './column.ts';

const [HUNDREDTHS, FIGURE, TEXT, LIST, JSON_TEXT] = [0, 1, 2, 3, 4];
const FORMS = 8;

const isFigure = (value: unknown): value is number => typeof value === 'number';

/**
 * Outcomes or settings, each written out as a run of small numbers. As objects, boards and picks take ten
 * times the memory. The names of the fields must be few.
 */
export class RecordColumn<T extends object> {
  private readonly fields: string[] = [];
  private readonly starts = new Column(-1);
  private readonly numbers = new Column();
  private end = 0;
  private cursor = 0;
  /** A record is often asked for several times in a row. */
  private lastStart = -1;
  private lastRead: T | undefined;

  get(index: number): T | undefined {
    const start = this.starts.get(index);
    if (start === this.lastStart) return this.lastRead;
    this.lastStart = start;
    this.lastRead = start < 0 ? undefined : this.readRecord(start);
    return this.lastRead;
  }

  set(index: number, record: T | undefined): void {
    this.starts.set(index, record ? this.end : -1);
    if (!record) return;
    for (const field in record) {
      const value = record[field];
      if (value === undefined) continue;
      this.write(FORMS * (this.fields.indexOf(field) + 1 || this.fields.push(field)), value);
    }
    this.put(0);
  }

  /** `tag` names the field, and leaves room for the value's form. */
  private write(tag: number, value: unknown): void {
    if (isFigure(value)) {
      const hundredths = Math.round(value * 100);
      const isExact = hundredths / 100 === value;
      this.put(tag + (isExact ? HUNDREDTHS : FIGURE));
      this.put(isExact ? hundredths : value);
    } else if (Array.isArray(value) && value.every(isFigure)) {
      this.put(tag + LIST);
      this.put(value.length);
      for (const figure of value) this.put(figure);
    } else {
      const text = typeof value === 'string' ? value : JSON.stringify(value);
      this.put(tag + (typeof value === 'string' ? TEXT : JSON_TEXT));
      this.put(text.length);
      for (let at = 0; at < text.length; at++) this.put(text.charCodeAt(at));
    }
  }

  private readRecord(start: number): T {
    const record: Record<string, unknown> = {};
    this.cursor = start;
    for (let tag = this.next() | 0; tag > 0; tag = this.next() | 0) {
      record[this.fields[Math.floor(tag / FORMS) - 1] as string] = this.read(tag % FORMS);
    }
    return record as T;
  }

  private read(form: number): unknown {
    const figure = this.next();
    if (form === HUNDREDTHS) return figure / 100;
    if (form === FIGURE) return figure;
    const list: number[] = [];
    while (list.length < figure) list.push(this.next());
    if (form === LIST) return list;
    const text = String.fromCharCode(...list);
    return form === TEXT ? text : JSON.parse(text);
  }

  private put(number: number): void {
    this.numbers.set(this.end++, number);
  }

  private next(): number {
    return this.numbers.get(this.cursor++);
  }
}

// The lines of a long session differ in a few values. From `{"seq":1,"game":"dice"}` and `{"seq":2,"game":"dice"}`
// comes the stencil `{"seq":_,"game":"dice"}`, and of a line that fits it only the blank is parsed and validated.
import * as v from 'valibot';
import { numberOf } from '../../core/money.ts';
import type { Leaf } from './stencil-leaves.ts';
import { allowsNumber, allowsText, type Limits, limitsOf } from './stencil-limits.ts';

type Fields = Record<string, unknown>;

/** The first two match only valid JSON. The others just find the value's end, and JSON.parse judges it. */
const PATTERNS: Record<Leaf['type'], string> = {
  number: String.raw`(-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][+-]?\d+)?)`,
  string: String.raw`"([^"\\\0-\x1f]*)"`,
  list: String.raw`(\[[^\]]*\])`,
  other: String.raw`([a-z]+|\{[^}]*\})`,
};

/** A longer slice is no copy, and would keep alive all the text that was read with it. */
const MAX_SLICE = 12;

const literally = (text: string) => text.replace(/[$()*+.?[\\\]^{|}]/g, '\\$&');

/** A leaf that varies. */
class Blank {
  private readonly limits: Limits | undefined;
  /** An audit keeps only a bet id's fingerprint, so that needs no copy. */
  private readonly longestSlice: number;
  private lastText: string | undefined;

  constructor(
    private readonly leaf: Leaf,
    private readonly group: number,
  ) {
    const { schema, type, path } = leaf;
    this.limits = type === 'number' || type === 'string' ? limitsOf(schema, type) : undefined;
    this.longestSlice = path.join() === 'id' ? Number.POSITIVE_INFINITY : MAX_SLICE;
  }

  /** Throws if the value is not valid. */
  fill(match: RegExpExecArray): unknown {
    const { leaf, limits } = this;
    const text = match[this.group] as string;
    if (leaf.type !== 'string') {
      const number = limits && numberOf(text);
      return limits && allowsNumber(limits, number as number)
        ? number
        : v.parse(leaf.schema, JSON.parse(text));
    }
    if (text === this.lastText) return this.lastText;
    const copy: string = text.length > this.longestSlice ? JSON.parse(`"${text}"`) : text;
    if (!limits || !allowsText(limits, copy)) return v.parse(leaf.schema, copy);
    this.lastText = copy;
    return copy;
  }
}

/** An object with blanks in it, at any depth. */
class Form {
  private readonly parts: { key: string; part: Form | Blank }[] = [];

  constructor(private readonly sample: Fields) {}

  /** Blanks come in the order of the line, so those of one inner object are neighbours. */
  add([key = '', ...rest]: string[], blank: Blank): void {
    let last = this.parts.at(-1);
    if (last?.key !== key) {
      last = { key, part: rest.length === 0 ? blank : new Form(this.sample[key] as Fields) };
      this.parts.push(last);
    }
    if (last.part instanceof Form) last.part.add(rest, blank);
  }

  fill(match: RegExpExecArray): Fields {
    const filled = { ...this.sample };
    for (const { key, part } of this.parts) filled[key] = part.fill(match);
    return filled;
  }
}

export class Stencil<T> {
  private readonly pattern: RegExp;
  private readonly form: Form;

  /** `sample` is what the schema made of a valid line with these leaves. */
  constructor(
    readonly leaves: Leaf[],
    sample: T,
  ) {
    // An object from JSON.parse is laid out in one piece, and is copied faster than one built field by field.
    this.form = new Form(JSON.parse(JSON.stringify(sample)));
    let source = '';
    let group = 0;
    for (const leaf of leaves) {
      const { lead, path, type, text } = leaf;
      source += literally(lead) + (text === undefined ? PATTERNS[type] : literally(text));
      if (text === undefined) this.form.add(path, new Blank(leaf, ++group));
    }
    this.pattern = new RegExp(`^${source}${'\\}'.repeat(leaves.at(-1)?.path.length ?? 0)},?$`);
  }

  /** Undefined unless the line fits and is valid. It may end in a comma. */
  read(line: string): T | undefined {
    const match = this.pattern.exec(line);
    try {
      return match ? (this.form.fill(match) as T) : undefined;
    } catch {
      return undefined;
    }
  }
}

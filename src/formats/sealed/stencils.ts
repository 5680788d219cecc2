import * as v from 'valibot';
import { Stencil } from './stencil.ts';
import { type Leaf, leavesOf } from './stencil-leaves.ts';

const MAX_STENCILS = 8;
/** Making a stencil costs as much as reading dozens of lines, and there are files in which none fits twice. */
const LINES_PER_LESSON = 64;
const MAX_LENGTH = 4000;

const isAlike = (a: Leaf[], b: Leaf[]): boolean =>
  a.length === b.length && a.every(({ lead, type }, at) => lead === b[at]?.lead && type === b[at].type);

/** The kinds of line that a file repeats. What they read shares its unchanged parts with other lines. */
export class Stencils<T> {
  /** The one that was used last comes first. */
  private known: Stencil<T>[] = [];
  private offered = 0;

  constructor(private readonly schema: v.GenericSchema<unknown, T>) {}

  /** What parsing and validating the line would give, or undefined if that has to be done. */
  read(line: string): T | undefined {
    const { known } = this;
    for (let at = 0; at < known.length && line.length <= MAX_LENGTH; at++) {
      const stencil = known[at] as Stencil<T>;
      const value = stencil.read(line);
      if (value === undefined) continue;
      for (; at > 0; at--) known[at] = known[at - 1] as Stencil<T>;
      known[0] = stencil;
      return value;
    }
    return undefined;
  }

  /** Takes a line that `read` could not, and that has been found valid. */
  learn(line: string): void {
    if (++this.offered % LINES_PER_LESSON !== 0 || line.length > MAX_LENGTH) return;
    const written: unknown = JSON.parse(line);
    const leaves = leavesOf(this.schema, written);
    if (JSON.stringify(written) !== line || leaves[0]?.path.length === 0) return;
    const earlier = this.known.find((stencil) => isAlike(stencil.leaves, leaves));
    const merged = leaves.map((leaf, at) =>
      earlier && earlier.leaves[at]?.text !== leaf.text ? { ...leaf, text: undefined } : leaf,
    );
    const others = this.known.filter((stencil) => stencil !== earlier);
    this.known = [new Stencil(merged, v.parse(this.schema, written)), ...others].slice(0, MAX_STENCILS);
  }
}

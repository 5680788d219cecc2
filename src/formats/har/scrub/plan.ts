// Which parts the adapters read is found by trying: a part goes if the same facts are recorded without it. No list
// of fields can fall behind an adapter, and a field that nobody thought of is left out.
import { Replay } from '../replay.ts';
import type { Step } from '../traffic.ts';
import type { Part, Treatment } from './parts.ts';
import { type Context, Rewriter } from './rewriter.ts';
import { Trace } from './trace.ts';

export interface KindOfStep {
  step: Step;
  /** What it gave, such as `pair rotation`. That keeps apart the parts of replies that share an address or a socket. */
  kind: string;
}

export interface SampledStep extends KindOfStep {
  /** The names of its parts. */
  parts: string[];
}

export type Plan = (part: Part) => Treatment;

const leastOf = ({ isUnread }: Part): Treatment => (isUnread ? 'blank' : 'drop');

/** Replays steps, and tells whether they record what `expected` holds. */
export class Comparison {
  readonly #trace: Trace;
  readonly #replay: Replay;
  #compared = 0;

  constructor(
    context: Context,
    private readonly expected: readonly number[],
  ) {
    this.#trace = new Trace(context.recorded);
    this.#replay = new Replay((delivery) => this.#trace.add(delivery));
  }

  /** False at the first difference. */
  take(step: Step | undefined): boolean {
    if (step) this.#replay.take(step);
    return this.#isSameSoFar();
  }

  finish(): boolean {
    this.#replay.finish();
    return this.#isSameSoFar() && this.#compared === this.expected.length;
  }

  #isSameSoFar(): boolean {
    const { prints } = this.#trace;
    while (this.#compared < prints.length && prints[this.#compared] === this.expected[this.#compared])
      this.#compared++;
    return this.#compared === prints.length;
  }
}

function traceOf(sample: KindOfStep[], { recorded }: Context): number[] {
  const trace = new Trace(recorded);
  const replay = new Replay((delivery) => trace.add(delivery));
  for (const { step } of sample) replay.take(step);
  replay.finish();
  return trace.prints;
}

/** The least of these steps that records the same. Undefined if not even all of their parts do. */
export function planFor(sample: SampledStep[], parts: Part[], context: Context): Plan | undefined {
  const expected = traceOf(sample, context);
  let treatments = new Map<string, Treatment>(parts.map(({ name }) => [name, 'keep']));
  const planOf =
    (chosen: Map<string, Treatment>): Plan =>
    (part) =>
      chosen.get(part.name) ?? leastOf(part);

  /** Each step as the treatments so far leave it. */
  let steps: (Step | undefined)[] = sample.map(({ step }) => step);

  function holdsWith(group: Part[], treat: Plan): boolean {
    const changed = new Map(group.map((part) => [part.name, treat(part)]));
    const tried = new Map([...treatments, ...changed]);
    const rewriter = new Rewriter(context, planOf(tried));
    const comparison = new Comparison(context, expected);
    const left: typeof steps = [];
    for (const [index, { step, kind, parts }] of sample.entries()) {
      left.push(parts.some((name) => changed.has(name)) ? rewriter.step(step, kind) : steps[index]);
      if (!comparison.take(left[index])) return false;
    }
    if (!comparison.finish()) return false;
    [treatments, steps] = [tried, left];
    return true;
  }

  function tryByHalves(group: Part[], treat: Plan): void {
    if (group.length === 0 || holdsWith(group, treat) || group.length === 1) return;
    tryByHalves(group.slice(0, group.length >> 1), treat);
    tryByHalves(group.slice(group.length >> 1), treat);
  }

  if (!holdsWith(parts, () => 'keep')) return undefined;
  const kept = () => parts.filter(({ name }) => treatments.get(name) === 'keep');
  tryByHalves(parts, leastOf);
  tryByHalves(
    kept().filter(({ isUnread }) => isUnread),
    () => 'drop',
  );
  // A request and its reply, or two steps of a round, may name one id, and then both must change at once.
  for (const kind of ['recorded-id', 'named-id', 'other'])
    tryByHalves(
      kept().filter(({ standIns }) => standIns === kind),
      () => 'stand-in',
    );
  return planOf(treatments);
}

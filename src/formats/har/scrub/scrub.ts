import { sha256 } from '@noble/hashes/sha2.js';
import { utf8ToBytes } from '@noble/hashes/utils.js';
import { Column } from '../../../core/audit/columns/column.ts';
import { claimOf } from '../../evidence/claim.ts';
import { InputError } from '../../input-error.ts';
import type { Bytes } from '../../text.ts';
import { liveSeedsIn } from '../live-seeds.ts';
import { replay } from '../replay.ts';
import { type HarOptions, noPlayIn, playedIn, type ReplayedHar, replayHar } from '../sessions.ts';
import { Spool } from '../spool.ts';
import type { Step, Steps } from '../traffic.ts';
import { type Part, PartNames } from './parts.ts';
import { Comparison, type KindOfStep, type Plan, planFor, type SampledStep } from './plan.ts';
import { Recorded } from './recorded.ts';
import { type Context, Rewriter } from './rewriter.ts';
import { Trace } from './trace.ts';
import { writeHar } from './write.ts';

export interface Scrubbed {
  /** It can be read again. */
  text(): AsyncIterable<string>;
  rounds: number;
  liveSeeds: number;
  hasSameVerdicts: boolean;
}

/** How many steps a first sample has of each part. */
const EXAMPLES = 3;
const SECRET_STEPS = 50;

/** What scrubbing takes out cannot be guessed, and the same file gets the same stand-ins. */
async function secretOf(steps: Steps): Promise<Uint8Array> {
  const digest = sha256.create();
  let left = SECRET_STEPS;
  for await (const step of steps()) {
    digest.update(utf8ToBytes(JSON.stringify(step)));
    if (--left === 0) break;
  }
  return digest.digest();
}

function withoutLiveSeeds(steps: Steps, context: Context): Steps {
  const rewriter = new Rewriter(context, () => 'keep');
  const holdsOne = (text: string) => context.liveSeeds.some((seed) => text.toLowerCase().includes(seed));
  return async function* () {
    for await (const step of steps()) {
      const left = holdsOne(step.type === 'frame' ? step.data : step.body)
        ? rewriter.step(step, 'whole')
        : step;
      if (left) yield left;
    }
  };
}

/** The steps that pass their adapter's filter, and what they record. */
async function readSteps(steps: Steps, { recorded }: Context) {
  const trace = new Trace(recorded);
  /** By place: one more than the index of the step's kind in `names`. */
  const kinds = new Column();
  const names: string[] = [];
  const places = new WeakMap<Step, number>();
  async function* numbered() {
    let place = 0;
    for await (const step of steps()) {
      places.set(step, place++);
      yield step;
    }
  }
  await replay(numbered(), (delivery) => {
    const kind = [...new Set(trace.add(delivery))].sort().join(' ');
    const place = delivery.step && places.get(delivery.step);
    if (place !== undefined) kinds.set(place, names.indexOf(kind) + 1 || names.push(kind));
  });
  async function* read(): AsyncGenerator<KindOfStep> {
    let place = 0;
    for await (const step of steps()) {
      const kind = names[kinds.get(place++) - 1];
      if (kind !== undefined) yield { step, kind };
    }
  }
  return { read, expected: trace.prints };
}

/** The first few steps that have each part, with as many of the steps before them. */
async function sampleOf(steps: AsyncIterable<KindOfStep>, examples: number, context: Context) {
  const parts = new Map<string, { part: Part; count: number }>();
  const inStep = new Map<string, Part>();
  const rewriter = new Rewriter(context, (part) => {
    inStep.set(part.name, part);
    return 'keep';
  });
  const sample: SampledStep[] = [];
  const passed: SampledStep[] = [];
  let total = 0;
  for await (const { step, kind } of steps) {
    inStep.clear();
    rewriter.step(step, kind);
    const one = { step, kind, parts: [...inStep.keys()] };
    let isRare = false;
    for (const part of inStep.values()) {
      const count = (parts.get(part.name)?.count ?? 0) + 1;
      parts.set(part.name, { part, count });
      isRare ||= count <= examples;
    }
    total++;
    if (isRare) sample.push(...passed.splice(0), one);
    else if (passed.push(one) > examples) passed.shift();
  }
  const whole = [...sample, ...passed];
  return {
    sample: whole,
    parts: [...parts.values()].map(({ part }) => part),
    isWhole: whole.length === total,
  };
}

/** What is left of the steps. A plan is made for a sample and tried on all, and where it fails the sample grows. */
async function leastOf(
  { read, expected }: Awaited<ReturnType<typeof readSteps>>,
  context: Context,
): Promise<Spool<Step>> {
  async function leftBy(plan: Plan): Promise<Spool<Step> | undefined> {
    const comparison = new Comparison(context, expected);
    const rewriter = new Rewriter(context, plan);
    const left = new Spool<Step>();
    for await (const { step, kind } of read()) {
      const rewritten = rewriter.step(step, kind);
      if (!comparison.take(rewritten)) return undefined;
      if (rewritten) await left.add(0, rewritten);
    }
    return comparison.finish() ? left : undefined;
  }
  for (let examples = EXAMPLES; ; examples *= 8) {
    const { sample, parts, isWhole } = await sampleOf(read(), examples, context);
    const plan = planFor(sample, parts, context);
    const left = plan && (await leftBy(plan));
    if (left) return left;
    if (!plan || isWhole)
      throw new InputError('The HAR cannot be scrubbed without changing what it records.');
  }
}

const verdictsOf = (har: ReplayedHar): string =>
  JSON.stringify(playedIn(har).map(({ site, hash, result }) => [site, hash, claimOf(result.report)]));

async function* encoded(text: AsyncIterable<string>): Bytes {
  for await (const piece of text) yield utf8ToBytes(piece);
}

/** A HAR with only what the adapters read of this one, and stand-ins for its ids. */
export async function scrubHar(bytes: Bytes, options: HarOptions = {}): Promise<Scrubbed> {
  const har = await replayHar(bytes, options);
  if (har.lacksBodies || har.journals.every(({ outline }) => outline.length === 0)) throw noPlayIn(har);
  const recorded = new Recorded(har, await secretOf(har.steps));
  const liveSeeds = (await liveSeedsIn(har)).map((seed) => seed.toLowerCase());
  const context = { recorded, liveSeeds, names: new PartNames(recorded) };
  const steps = await readSteps(withoutLiveSeeds(har.steps, context), context);
  const left = await leastOf(steps, context);
  const text = () => writeHar(left.read());
  return {
    text,
    rounds: har.sessions.reduce((sum, { result }) => sum + result.report.rounds, 0),
    liveSeeds: liveSeeds.length,
    hasSameVerdicts: verdictsOf(await replayHar(encoded(text()), options)) === verdictsOf(har),
  };
}

// What the page's walks have found. It outlasts a reload as the form does, so that no walk is done twice.
import * as v from 'valibot';
import type { CrashRule } from '../../../core/chains/crash-rule.ts';
import type { CrashAnswers } from '../../../core/chains/judge.ts';
import { nameOfWalk, startOf, type Walk, type WalkState } from '../../../core/chains/walk.ts';
import { Walker } from '../../../core/chains/walker.ts';
import { HashSchema } from '../../../core/observation.ts';
import type { OnProgress } from '../../../formats/session-file.ts';
import { keepInTab, keptInTab } from '../tab-storage.ts';

const KEY = 'fair-witness-walks';
const MOST_KEPT = 50;

const whole = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const KeptSchema = v.object({
  states: v.array(v.tuple([v.string(), v.object({ steps: whole, hash: HashSchema })])),
  /** Rounds that were shown to lead to `end`. */
  links: v.array(v.object({ end: HashSchema, round: whole, hash: HashSchema })),
});

const { states = [], links = [] } = keptInTab(KEY, KeptSchema) ?? {};

/** How far each walk has got, by its name. */
const walkStates = new Map<string, WalkState>(states);

export const stateOf = (walk: Walk): WalkState => walkStates.get(nameOfWalk(walk)) ?? startOf(walk);

export function keptWalker(progress: OnProgress): Walker {
  function onSlice(done: number, total: number) {
    keep();
    return progress({ done, total });
  }
  return new Walker({ states: walkStates, onSlice });
}

function keep(): void {
  keepInTab(KEY, { states: [...walkStates].slice(-MOST_KEPT), links: links.slice(-MOST_KEPT) });
}

/** A round that leads to the published end is a known link from now on, and a later walk can stop there. */
export function learnLink({ end, publishedEnd, round, hash }: CrashAnswers): void {
  if (end !== 'reached' || !publishedEnd || round === undefined || !hash) return;
  if (links.some((link) => link.hash === hash)) return;
  links.push({ end: publishedEnd.hash, round, hash });
  keep();
}

export function withLearntLinks(rule: CrashRule): CrashRule {
  const chains = rule.crash.chains.map((chain) => {
    const learnt = links.filter(({ end }) => end === chain.end?.hash);
    return { ...chain, links: [...(chain.links ?? []), ...learnt].sort((a, b) => a.round - b.round) };
  });
  return { ...rule, crash: { ...rule.crash, chains } };
}

import { createLRU } from 'lru.min';
import type { Params, Sent } from '../../core/play.ts';
import type { JsonObject } from '../toolkit/json.ts';
import type { StakeGame, Steps } from './game.ts';

/** A round's terms as this tab sent them. */
export interface SentSoFar {
  params: Params;
  /** Some reply did not confirm the number of steps, so another tab or device may have made more. */
  stepsAssumed?: true;
}

/** As many as a record holds. */
const MOST_STEPS = 128;

const countOf = ({ term }: Steps, params: Params): number =>
  (term === 'stepCount' ? params.stepCount : params[term]?.length) ?? 0;

/** Undefined if the step's request does not say what was chosen. */
function withStep(params: Params, { term }: Steps, step: Params): Params | undefined {
  if (term === 'stepCount') return { ...params, stepCount: (params.stepCount ?? 0) + 1 };
  const all = step[term] && [...(params[term] ?? []), ...step[term]];
  return all && all.length <= MOST_STEPS ? { ...params, [term]: all } : undefined;
}

/** Adds up the steps of the rounds whose replies do not list them. It knows only rounds that this tab began. */
export class SentTerms {
  readonly #byBet = createLRU<string, SentSoFar>({ max: 100 });

  /** `sent` is the request that this reply answers. Without one, the round is only looked at. */
  follow(id: string, { steps }: StakeGame, sent: Sent | undefined, state: JsonObject): SentSoFar | undefined {
    if (!sent) return undefined;
    if (!sent.step) {
      if (steps) this.#byBet.set(id, { params: sent.params });
      return { params: sent.params };
    }
    if (!steps) return { params: sent.params };
    const before = this.#byBet.get(id);
    const params =
      before && sent.step === 'choice' ? withStep(before.params, steps, sent.params) : before?.params;
    if (!params) {
      this.#byBet.delete(id);
      return undefined;
    }
    const isConfirmed = !before?.stepsAssumed && steps.count?.(state) === countOf(steps, params);
    const now: SentSoFar = isConfirmed ? { params } : { params, stepsAssumed: true };
    this.#byBet.set(id, now);
    return now;
  }
}

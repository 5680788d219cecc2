import type { SiteRules } from '../rules.ts';
import { hashText } from '../schemes/commitment.ts';
import type { MethodSpec } from '../schemes/spec.ts';
import { type Column, columnOf, isNamed, type Shift, shiftsFor } from './columns.ts';
import { complete, type TriedMethod } from './complete.ts';
import { handicapOf } from './evidence.ts';
import { columnsOf, planFor } from './plan.ts';
import { byGame, type Sample } from './samples.ts';
import { type Survivor, siftBy } from './sieve.ts';
import { type Fit, tryRule } from './trial.ts';

/** Raised whenever the same rounds could give another result. */
const SEARCH_VERSION = 2;

export interface FoundMethod extends Fit {
  spec: MethodSpec;
}

/**
 * What came of one recorded game, as plain data. `too-few`: a method may fit, but luck could do that, and it `needs`
 * about so many more rounds.
 */
export type GameSearch = { recordedAs: string; rounds: number } & (
  | { status: 'found'; method: FoundMethod }
  | { status: 'too-few' | 'none'; needs?: number }
);

export const NEGLIGIBLE = 1e-6;
/** With this share of the rounds fitted, more rounds could show a method. */
const PROMISING = 0.8;
const PER_STEP = 500;

/** Of two that fit as many, the commoner came first. A plinko's path, though, says more than its slot. */
function isBetter(one: TriedMethod, other: TriedMethod | undefined): boolean {
  if (!other) return true;
  if (isNamed(one.field) !== isNamed(other.field)) return isNamed(one.field);
  if ((one.field.path === '$path') !== (other.field.path === '$path')) return one.field.path === '$path';
  return one.fitting > other.fitting;
}

/** However often the named result was altered, it is the one to judge once another field has shown the method. */
function onNamedResult(
  best: TriedMethod,
  shift: Shift,
  columns: Column[],
  samples: readonly Sample[],
): TriedMethod {
  const named = isNamed(best.field)
    ? []
    : columns.filter(({ field }) => field.game === best.field.game && isNamed(field));
  const tried = named.flatMap(({ field }) => complete({ field, spec: best.spec }, shift, samples) ?? []);
  const same = tried.find(({ chance, roundsOtherwise }) => chance < NEGLIGIBLE && !roundsOtherwise);
  return same ? { ...same, chance: best.chance } : best;
}

/** Enough more rounds like these to show even the rarest method. Undefined if they tell nothing. */
function roundsNeeded({ fitting, leastChance }: Survivor, places: number): number | undefined {
  const all = (fitting * Math.log(NEGLIGIBLE / handicapOf(places, places))) / Math.log(leastChance);
  return leastChance < 1 ? Math.max(1, Math.ceil(all - fitting)) : undefined;
}

/** Works out how a site deals one recorded game, from its revealed rounds. Yields the share of the work done. */
export function* searchGame(
  recordedAs: string,
  samples: readonly Sample[],
  known: readonly SiteRules[],
): Generator<number, GameSearch> {
  const rounds = byGame(samples).get(recordedAs) ?? [];
  const columns = columnsOf(recordedAs, rounds);
  const steps = planFor(recordedAs, columns, rounds, known);
  const places = steps.reduce((sum, { candidates, shifts }) => sum + candidates.length * shifts.length, 0);
  const promising = PROMISING * Math.max(...columns.map(({ shown }) => shown.length));
  let best: TriedMethod | undefined;
  let likeliest: Survivor | undefined;
  let place = 0;
  for (const { digest, candidates, shifts, patience } of steps) {
    const sift = siftBy(digest, patience);
    for (const shift of shifts) {
      for (const candidate of candidates) {
        const survivor = sift(candidate, shift);
        if (++place % PER_STEP === 0) yield place / places;
        if (!survivor) continue;
        const { numbers, draw, probes } = candidate;
        const handicap = handicapOf(place, places);
        const isBeyondLuck = survivor.leastChance * handicap < NEGLIGIBLE;
        const method =
          isBeyondLuck &&
          complete({ field: probes.column.field, spec: { digest, numbers, draw } }, shift, rounds);
        if (method && !method.isSound) continue;
        const isPromising = survivor.fitting + probes.leftOut >= promising;
        if (isPromising && survivor.leastChance < (likeliest?.leastChance ?? Number.POSITIVE_INFINITY))
          likeliest = survivor;
        if (method && method.chance * handicap < NEGLIGIBLE && isBetter(method, best))
          best = onNamedResult({ ...method, chance: method.chance * handicap }, shift, columns, rounds);
      }
    }
    if (best && best.fitting === best.tried) break;
  }
  const searched = { recordedAs, rounds: rounds.length };
  if (best) return { ...searched, status: 'found', method: { ...fitOf(best), spec: best.spec } };
  if (!likeliest) return { ...searched, status: 'none' };
  return { ...searched, status: 'too-few', needs: roundsNeeded(likeliest, places) };
}

const fitOf = ({ field, fitting, tried, chance }: Fit): Fit => ({
  field,
  fitting,
  tried,
  chance: Math.min(1, chance),
});

/** Names all that `searchGame` goes by. A result holds for as long as its key stays the same. */
export function searchKey(recordedAs: string, samples: readonly Sample[]): string {
  return hashText('sha256', JSON.stringify([SEARCH_VERSION, byGame(samples).get(recordedAs)]));
}

/** Runs a search to its end without a pause. */
export function finish<Result>(search: Generator<number, Result>): Result {
  for (let step = search.next(); ; step = search.next()) if (step.done) return step.value;
}

/** How well rules that the player chose by hand explain each recorded game, and where its result lies. */
export function fitRules({ games }: SiteRules, samples: readonly Sample[]): Fit[] {
  return [...byGame(samples)].flatMap(([recordedAs, rounds]) => {
    const fits = columnsOf(recordedAs, rounds)
      .flatMap((column) => {
        const { ranksOnly: _, ...field } = column.field;
        const rule = games[field.game];
        return rule ? shiftsFor(rounds).map((shift) => tryRule(rule, columnOf(field, rounds), shift)) : [];
      })
      .filter(({ tried }) => tried > 0)
      .sort((a, b) => a.chance - b.chance);
    const sure = fits.filter(({ chance }) => chance * fits.length < NEGLIGIBLE);
    // Where no field stands out, only a result that the adapter itself read may be judged.
    const best =
      sure.find(({ field }) => isNamed(field)) ??
      sure[0] ??
      fits.find(({ field }) => field.path === undefined);
    return best ? fitOf(best) : [];
  });
}

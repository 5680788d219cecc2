import type { Params } from '../play.ts';
import { RESULT_GAMES, type ResultGame } from '../result-fields.ts';
import type { SiteRules } from '../rules.ts';
import { candidateDigests, candidateMethods, candidateReadings } from '../schemes/candidates.ts';
import { hashText } from '../schemes/commitment.ts';
import { ruleFromSpec } from '../schemes/method-choice.ts';
import type { MethodSpec } from '../schemes/spec.ts';
import { choiceOf, displaces } from './choice.ts';
import { byGame, type Sample } from './samples.ts';
import { type Fit, Trial } from './trial.ts';

/** Raised whenever the same rounds could give another result. */
const SEARCH_VERSION = 1;

export interface FoundMethod extends Fit {
  spec: MethodSpec;
}

/** What came of one recorded game, as plain data. `too-few`: a method may fit, but luck could do that. */
export type GameSearch = { recordedAs: string; rounds: number } & (
  | { status: 'found'; method: FoundMethod }
  | { status: 'too-few' | 'none' }
);

export interface SearchResult {
  /** At most one for each game. Their `chance` is that of any of the methods tried fitting so well by luck. */
  found: FoundMethod[];
  /** Games that no method explains beyond luck. `tooFew`: one fits every round, but luck could do that. */
  unexplained: { recordedAs: string; rounds: number; tooFew: boolean }[];
}

export const NEGLIGIBLE = 1e-6;
/** A method that misses only this share of rounds has met altered ones; a near miss of the formula misses more. */
const FEW_MISSES = 0.1;
const METHODS_PER_STEP = 100;

/** The settings that the labelled stream leaves open. */
const OPEN_SETTINGS: Params[] = [
  {},
  { end: 'last' },
  { draw: 'unbiased' },
  { draw: 'unbiased', end: 'last' },
];

function knownMethods(game: string, known: readonly SiteRules[]): MethodSpec[] {
  const variants = known.flatMap(({ games }) => games[game]?.variants ?? []);
  const specs = variants.flatMap((variant) => OPEN_SETTINGS.map((params) => variant.spec(params)));
  return [...new Map(specs.map((spec) => [JSON.stringify(spec), spec])).values()];
}

/** A game that the replies name is taken at its word. */
const gamesFor = (recordedAs: string): readonly ResultGame[] =>
  RESULT_GAMES.some((game) => game === recordedAs)
    ? RESULT_GAMES.filter((game) => game === recordedAs)
    : RESULT_GAMES;

interface Task {
  game: ResultGame;
  trial: Trial;
  known: MethodSpec[];
  size: number;
}

function tasksFor(recordedAs: string, samples: Sample[], known: readonly SiteRules[]): Task[] {
  return gamesFor(recordedAs).flatMap((game) => {
    const trial = new Trial(recordedAs, game, samples);
    const specs = knownMethods(game, known);
    const size = specs.length + candidateDigests().length * candidateReadings(game).length;
    return trial.ways > 0 ? { game, trial, known: specs, size } : [];
  });
}

function* methodsOf({ game, known }: Task): Generator<MethodSpec> {
  yield* known;
  yield* candidateMethods(game);
}

/** Yields after every few methods. */
function* bestMethod(tasks: Task[]): Generator<void, FoundMethod | undefined> {
  const tries = tasks.reduce((sum, { size, trial }) => sum + size * trial.ways, 0);
  let best: FoundMethod | undefined;
  let count = 0;
  for (const task of tasks) {
    for (const spec of methodsOf(task)) {
      if (++count % METHODS_PER_STEP === 0) yield;
      if (best && best.chance * tries < NEGLIGIBLE) {
        const missed = 1 - best.fitting / best.tried;
        const isPastItsDigest = count > task.known.length && spec.digest !== best.spec.digest;
        if (missed === 0 || (missed <= FEW_MISSES && isPastItsDigest)) break;
      }
      const rule = ruleFromSpec(task.game, spec);
      const fit = rule && task.trial.fit(rule, true);
      // Two methods that fit the same rounds differ in luck only by rounding, and the commoner came first.
      if (
        fit &&
        (!best ||
          (fit.chance < best.chance && !(fit.fitting === best.fitting && best.chance * tries < NEGLIGIBLE)))
      ) {
        best = { ...fit, spec };
      }
    }
  }
  return best && { ...best, chance: Math.min(1, best.chance * tries) };
}

/** Works out how a site deals one recorded game, from its revealed rounds. Yields the share of the work done. */
export function* searchGame(
  recordedAs: string,
  samples: readonly Sample[],
  known: readonly SiteRules[],
): Generator<number, GameSearch> {
  const rounds = byGame(samples).get(recordedAs) ?? [];
  const tasks = tasksFor(recordedAs, rounds, known);
  const total = tasks.reduce((sum, { size }) => sum + size, 0);
  const search = bestMethod(tasks);
  let step = search.next();
  for (let done = METHODS_PER_STEP; !step.done; step = search.next(), done += METHODS_PER_STEP) {
    yield done / total;
  }
  const best = step.value;
  const searched = { recordedAs, rounds: rounds.length };
  if (best && best.chance < NEGLIGIBLE) return { ...searched, status: 'found', method: best };
  return { ...searched, status: best?.fitting === rounds.length ? 'too-few' : 'none' };
}

/** Names all that `searchGame` goes by. A result holds for as long as its key stays the same. */
export function searchKey(recordedAs: string, samples: readonly Sample[]): string {
  return hashText('sha256', JSON.stringify([SEARCH_VERSION, byGame(samples).get(recordedAs)]));
}

/** Searches every recorded game, the most played first. Yields the share of the work done. */
export function* searchMethods(
  samples: readonly Sample[],
  known: readonly SiteRules[],
): Generator<number, SearchResult> {
  const games = [...byGame(samples)].sort(([, a], [, b]) => b.length - a.length);
  const result: SearchResult = { found: [], unexplained: [] };
  for (const [index, [recordedAs, rounds]] of games.entries()) {
    const search = searchGame(recordedAs, rounds, known);
    let step = search.next();
    for (; !step.done; step = search.next()) yield (index + step.value) / games.length;
    const game = step.value;
    if (game.status === 'found' && !displaces(game.method, choiceOf(result.found)))
      result.found.push(game.method);
    else result.unexplained.push({ recordedAs, rounds: rounds.length, tooFew: game.status === 'too-few' });
  }
  return result;
}

/** Runs a search to its end without a pause. */
export function finish<Result>(search: Generator<number, Result>): Result {
  for (let step = search.next(); ; step = search.next()) if (step.done) return step.value;
}

/** How well rules that the player chose by hand explain each recorded game, and where its result lies. */
export function fitRules({ games }: SiteRules, samples: readonly Sample[]): Fit[] {
  return [...byGame(samples)].flatMap(([recordedAs, rounds]) => {
    const fits = gamesFor(recordedAs).flatMap((game) => {
      const rule = games[game];
      const trial = new Trial(recordedAs, game, rounds);
      const best = rule && trial.fit(rule);
      if (best && best.chance * trial.ways < NEGLIGIBLE) return best;
      // No field stands out, so only a result that the reply itself names may be judged.
      const named = rounds.map((sample) => ({ ...sample, round: { ...sample.round, values: undefined } }));
      const plain = rule && new Trial(recordedAs, game, named).fit(rule);
      return plain ?? [];
    });
    return fits.sort((a, b) => a.chance - b.chance).slice(0, 1);
  });
}

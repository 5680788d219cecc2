// The ways in which one game's result could lie in a site's replies, and the sizes that it could be dealt with.
import { NUMBERED } from '../card-codes.ts';
import { groupBy } from '../group-by.ts';
import { type Level, listAt, numberAt, type ResultField, type ResultGame } from '../result-fields.ts';
import { isNamedPath, namelessPath } from '../value-paths.ts';
import { type Column, columnOf } from './columns.ts';
import type { Sample } from './samples.ts';

const PLINKO_ROWS = [16, 12, 8, 10, 14, 9, 11, 13, 15];
const USUAL_SEGMENTS = [10, 20, 30, 40, 50, 12, 8, 16, 24, 54];
const SEGMENTS = [...new Set([...USUAL_SEGMENTS, ...Array.from({ length: 97 }, (_, index) => index + 4)])];
const UNLIKELY = 1e-4;

/** Whether so many even draws from `size` places could all have stayed within the first `reached`. */
export const couldSpan = (size: number, reached: number, draws: number): boolean =>
  size >= reached && (reached / size) ** draws > UNLIKELY;

/** The items that share the most frequent key. */
export function commonest<T>(items: readonly T[], keyOf: (item: T) => unknown): T[] {
  return [...groupBy(items, keyOf).values()].sort((a, b) => b.length - a.length)[0] ?? [];
}

const valuesOf = ({ round }: Sample) => round.values ?? {};
export const levelOf = (sample: Sample): number | undefined => numberAt(valuesOf(sample), '$level');

const bitsIn = (row: number): number => row.toString(2).replaceAll('0', '').length;

/** What the game could be in these rounds, which are of one level. */
export function levelsToTry({ game, path = '' }: ResultField, samples: readonly Sample[]): Level[] {
  const [first] = samples;
  const level = first && levelOf(first);
  const sized = (size: number): Level => ({ ...(level !== undefined && { level }), size });
  if (game === 'tower') {
    const rows = samples.flatMap((sample) => listAt(valuesOf(sample), path) ?? []);
    const marked = bitsIn(commonest(rows, bitsIn)[0] ?? 0);
    const reached = 32 - Math.clz32(rows.reduce((all, row) => all | row, 0));
    return [reached, reached + 1, reached + 2]
      .filter((size) => size > marked && couldSpan(size, reached, rows.length))
      .map((size) => ({ ...sized(size), safe: path === '$traps' ? size - marked : marked }));
  }
  if (path === '$path') {
    const lengths = samples.flatMap((sample) => listAt(valuesOf(sample), path)?.length ?? []);
    return commonest(lengths, (length) => length)
      .slice(0, 1)
      .map(sized);
  }
  const places = samples.flatMap((sample) => numberAt(valuesOf(sample), path) ?? []);
  if (places.length === 0 || !places.every(Number.isInteger)) return [];
  const highest = Math.max(...places);
  if (game === 'wheel')
    return SEGMENTS.filter((size) => couldSpan(size, highest + 1, places.length)).map(sized);
  // The mean slot is half the rows, give or take four standard errors.
  const mean = places.reduce((sum, place) => sum + place) / places.length;
  const isNear = (rows: number) => Math.abs(mean - rows / 2) < 2 * Math.sqrt(rows / places.length);
  return PLINKO_ROWS.filter((rows) => rows >= highest && isNear(rows)).map(sized);
}

const NAMED_PATHS: Partial<Record<ResultGame, string[]>> = {
  keno: ['$result'],
  plinko: ['$path', '$result'],
  wheel: ['$result'],
  roulette: ['$result'],
  tower: ['$safe', '$traps'],
  flip: ['$sides'],
  'solo-crash': ['$result'],
  hilo: ['$cards'],
  'video-poker': ['$cards'],
  blackjack: ['$player'],
  baccarat: ['$player'],
};

function pathsFor(game: ResultGame, samples: readonly Sample[]): string[] {
  const isList = game === 'mines' || game === 'keno';
  const others = samples
    .flatMap((sample) => Object.entries(valuesOf(sample)))
    .filter(([path, value]) => !isNamedPath(path) && Array.isArray(value) === isList)
    .map(([path]) => namelessPath(path));
  return [...new Set([...(NAMED_PATHS[game] ?? []), ...others])];
}

/** A size that is not stated is first sought for the level that was played most. Suits are sought later too. */
function waysToRead(field: ResultField, samples: readonly Sample[]): ResultField[] {
  const { game, path = '' } = field;
  const values = samples.map(valuesOf).filter((one) => Object.hasOwn(one, path));
  const cards: ResultField = values.some((one) => listAt(one, path)?.some((card) => card < NUMBERED))
    ? { ...field, ranksOnly: true }
    : field;
  if (path === '$player') return [{ ...cards, alternates: true }, cards];
  if (path === '$cards') return game === 'hilo' ? [cards, { ...cards, skipsFirst: true }] : [cards];
  if (game === 'solo-crash' && values.every((one) => Number.isInteger(one[path]) && Number(one[path]) >= 100))
    return [{ ...field, inHundredths: true }];
  if (game !== 'plinko' && game !== 'wheel' && game !== 'tower') return [field];
  const inferred = levelsToTry(field, commonest(samples, levelOf)).map((level) => ({
    ...field,
    levels: [level],
  }));
  const isStated = path === '$path' || values.some((one) => one.$size !== undefined);
  return isStated ? [field, ...inferred] : inferred;
}

/** One column for each way to read the game's result that shows something of its own, the likeliest first. */
export function columnsFor(
  recordedAs: string,
  game: ResultGame,
  isOnlyGame: boolean,
  samples: readonly Sample[],
): Column[] {
  const fields = [
    ...(isOnlyGame ? [{ recordedAs, game }] : []),
    ...pathsFor(game, samples).flatMap((path) => waysToRead({ recordedAs, game, path }, samples)),
  ];
  const seen = new Set<string>();
  return fields
    .map((field) => columnOf(field, samples))
    .filter(({ shown }) => {
      const key = JSON.stringify(shown.map(({ params, outcome }) => [params, outcome]));
      return shown.length > 0 && seen.size < seen.add(key).size;
    });
}

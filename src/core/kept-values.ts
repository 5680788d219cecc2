// Which numbers of an unlisted site's reply are kept: those that the method reads or, until a game has a method,
// those that the search may need.
import { wordsOf } from './key-words.ts';
import type { Batch, Observation } from './observation.ts';
import {
  gamesRecordedAs,
  MAX_LIST,
  MAX_PATH,
  MAX_VALUES,
  pathsRead,
  type ResultField,
  type ResultGame,
  type Values,
  valueAt,
} from './result-fields.ts';
import { isNamedPath, isResultName, isWrapper, namelessPath } from './value-paths.ts';

interface Candidate {
  path: string;
  name: string;
  context: string;
  value: Values[string];
}

const NAMED_RESULT = /\b(roll|rolled|result|outcome)\b/;
const NOT_A_RESULT =
  /\b(bal|balances?|saldo|wallet|credits?|coins|funds|bankroll|amount|stake|wager|wagered|payout|profit|pnl|winnings|(u|user|player)?id|ip|time|timestamp|date|at|ts|nonce|seed|hash|token|code|pin|phone|mobile|zip|lat|lon|lng)\b|^(bet|win)$/;
const PERSONAL = /\b(user|account|profile|wallet|balances?|stats|geo|address)\b/;
/** Phone numbers, timestamps and long ids lie above it. */
const MAX_RESULT = 1e8;

const isTile = (tile: number) => Number.isInteger(tile) && tile >= 0 && tile <= MAX_LIST;

const isUpTo = (most: number) => (value: Values[string]) =>
  typeof value === 'number' && Number.isInteger(value) && value >= 0 && value <= most;
const isFigure = (value: Values[string]) => typeof value === 'number' && value >= 0 && value < MAX_RESULT;
const isTiles = (value: Values[string]) => Array.isArray(value) && value.length > 0 && value.every(isTile);

/** What a result under any name must look like. The games left out are read only from values known by their meaning. */
const SHAPES: Partial<Record<ResultGame, (value: Values[string]) => boolean>> = {
  dice: isFigure,
  limbo: isFigure,
  mines: isTiles,
  keno: isTiles,
  plinko: isUpTo(32),
  wheel: isUpTo(255),
  roulette: isUpTo(37),
  flip: isUpTo(1),
};

function couldBeResult(games: readonly ResultGame[], { name, context, value }: Candidate): boolean {
  return !NOT_A_RESULT.test(name) && !PERSONAL.test(context) && games.some((game) => SHAPES[game]?.(value));
}

/** `roll` is a result wherever it stands. `value` is one in `data.value`, and not in `saldo.value`. */
const isCalledResult = ({ name, context }: Candidate): boolean =>
  isResultName(name) && (NAMED_RESULT.test(name) || isWrapper(context));

/** A `result` of 0 or 1 may only say whether the bet won. */
const namesResult = ({ name, value }: Candidate): boolean =>
  NAMED_RESULT.test(name) && (name.includes('roll') || (value !== 0 && value !== 1));

/** Where the reply names its result, only what is called a result. Otherwise any number may be it. */
function searchable(game: string, values: Values): Values {
  const games = gamesRecordedAs(game);
  const named = Object.entries(values).filter(([path]) => games.length > 0 && isNamedPath(path));
  const possible = Object.entries(values)
    .filter(([path]) => !isNamedPath(path))
    .map(([path, value]): Candidate => {
      const keys = path.split('.');
      const name = wordsOf(keys.pop() ?? '');
      return { path: namelessPath(path), name, context: wordsOf(keys.join(' ')), value };
    })
    .filter((candidate) => candidate.path.length <= MAX_PATH && couldBeResult(games, candidate));
  const called = possible.filter(isCalledResult);
  const kept = (called.some(namesResult) ? called : possible).slice(0, MAX_VALUES - named.length);
  // Two keys with one stand-in cannot be told apart.
  const distinct = kept.filter((one) => !kept.some((other) => other !== one && other.path === one.path));
  return Object.fromEntries([...named, ...distinct.map(({ path, value }) => [path, value])]);
}

type Fields = readonly ResultField[] | undefined;

/** Of a round's values, those that the method reads. They are all that an export holds. */
export function readValues(game: string, values: Values, fields: Fields): Values | undefined {
  const field = fields?.find(({ recordedAs }) => recordedAs === game);
  const read = (field ? pathsRead(field) : []).flatMap((path) => {
    const value = valueAt(values, path);
    return value === undefined ? [] : [[namelessPath(path), value] as const];
  });
  return read.length > 0 ? Object.fromEntries(read) : undefined;
}

/** Of a round's values, those that the log holds. */
export function storedValues(game: string, seen: Values, fields: Fields): Values | undefined {
  // A later step gives `crashPoint` again, beside what was kept of it as `#k3`.
  const renewed = new Set(
    Object.keys(seen).flatMap((path) => (namelessPath(path) === path ? [] : namelessPath(path))),
  );
  const values = Object.fromEntries(Object.entries(seen).filter(([path]) => !renewed.has(path)));
  if (fields?.some(({ recordedAs }) => recordedAs === game)) return readValues(game, values, fields);
  const kept = searchable(game, values);
  return Object.keys(kept).length > 0 ? kept : undefined;
}

/** A batch as it would be stored today, under this method. */
export function withStoredValues(batch: Batch, fields: Fields): Batch {
  const trim = (item: Observation): Observation =>
    item.kind === 'round' && item.values
      ? { ...item, values: storedValues(item.game, item.values, fields) }
      : item;
  return { ...batch, items: batch.items.map(trim) };
}

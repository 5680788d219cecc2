// Which numbers of an unlisted site's reply are kept: the one that the method reads or, until a game has a method,
// those that the search may need.
import { wordsOf } from './key-words.ts';
import type { Batch, Observation } from './observation.ts';
import {
  MAX_LIST,
  MAX_PATH,
  MAX_VALUES,
  RESULT_GAMES,
  type ResultField,
  type Values,
  valueAt,
} from './result-fields.ts';
import { isResultName, isWrapper, namelessPath } from './value-paths.ts';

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

function couldBeResult(game: string, { name, context, value }: Candidate): boolean {
  if (NOT_A_RESULT.test(name) || PERSONAL.test(context)) return false;
  if (typeof value === 'number') return game !== 'mines' && value >= 0 && value < MAX_RESULT;
  return game !== 'dice' && game !== 'limbo' && value.length > 0 && value.every(isTile);
}

/** `roll` is a result wherever it stands. `value` is one in `data.value`, and not in `saldo.value`. */
const isCalledResult = ({ name, context }: Candidate): boolean =>
  isResultName(name) && (NAMED_RESULT.test(name) || isWrapper(context));

/** A `result` of 0 or 1 may only say whether the bet won. */
const namesResult = ({ name, value }: Candidate): boolean =>
  NAMED_RESULT.test(name) && (name.includes('roll') || (value !== 0 && value !== 1));

/** Where the reply names its result, only what is called a result. Otherwise any number may be it. */
function searchable(game: string, values: Values): Values {
  const possible = Object.entries(values)
    .map(([path, value]): Candidate => {
      const keys = path.split('.');
      const name = wordsOf(keys.pop() ?? '');
      return { path: namelessPath(path), name, context: wordsOf(keys.join(' ')), value };
    })
    .filter((candidate) => candidate.path.length <= MAX_PATH && couldBeResult(game, candidate));
  const called = possible.filter(isCalledResult);
  const kept = (called.some(namesResult) ? called : possible).slice(0, MAX_VALUES);
  // Two keys with one stand-in cannot be told apart.
  const distinct = kept.filter((one) => !kept.some((other) => other !== one && other.path === one.path));
  return Object.fromEntries(distinct.map(({ path, value }) => [path, value]));
}

type Fields = readonly ResultField[] | undefined;

/** Of a round's values, the one that the method reads. It is all that an export holds. */
export function readValues(game: string, values: Values, fields: Fields): Values | undefined {
  const path = fields?.find(({ recordedAs }) => recordedAs === game)?.path;
  const value = path === undefined ? undefined : valueAt(values, path);
  return path === undefined || value === undefined ? undefined : { [namelessPath(path)]: value };
}

/** Of a round's values, those that the log holds. */
export function storedValues(game: string, values: Values, fields: Fields): Values | undefined {
  if (fields?.some(({ recordedAs }) => recordedAs === game)) return readValues(game, values, fields);
  // Beside a method, another game's numbers are kept only if the search could find a method for that too.
  if (fields && game !== 'unknown' && !RESULT_GAMES.some((searched) => searched === game)) return undefined;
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

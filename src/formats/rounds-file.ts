import { isLosslessNumber, parse as parseLosslessly } from 'lossless-json';
import { checkRound, type StatedRound } from '../core/check-round.ts';
import { SITE_RULES } from '../sites/rules.ts';
import { InputError, quote } from './input-error.ts';
import { type Fields, isFields, respell } from './json-fields.ts';
import { MAX_LINE_LENGTH } from './limits.ts';
import { statedRoundOf } from './stated-round.ts';
import type { Supplied } from './supplied.ts';

const SEED_FIELDS = ['serverSeed', 'clientSeed'] as const;

function parseObject(text: string, parse: (text: string) => unknown): Fields {
  let value: unknown;
  try {
    value = parse(text);
  } catch (error) {
    const place = /position (\d+)/.exec(String(error))?.[1];
    const where = place === undefined ? '' : ` at character ${Number(place) + 1}`;
    const hint =
      text.startsWith('{') && !text.endsWith('}')
        ? ' It is cut short, or the round is spread over several lines.'
        : '';
    throw new InputError(`${quote(text)} is not valid JSON${where}.${hint}`);
  }
  if (!isFields(value)) throw new InputError(`${quote(text)} is not a round, which is a JSON object.`);
  return respell(value);
}

function destroyedSeed(field: string, seed: string): InputError {
  return new InputError(
    `"${field}" is ${quote(seed)}: it was turned into a number and lost digits. Copy it again as text.`,
  );
}

/** A seed without quotes keeps the digits that the file has, however many they are. */
function restoreNumericSeeds(fields: Fields, text: string): void {
  const exact = parseObject(text, parseLosslessly);
  for (const field of SEED_FIELDS) {
    const seed = exact[field];
    if (!isLosslessNumber(seed)) continue;
    if (!/^-?\d+$/.test(seed.value)) throw destroyedSeed(field, seed.value);
    fields[field] = seed.value;
  }
}

/** A seed may really read `5.6E+23`, so it is refused only if the round would otherwise be an accusation. */
function refuseDestroyedSeed(round: StatedRound, field: (typeof SEED_FIELDS)[number], seed = ''): void {
  if (seed[1] !== '.' && seed[1] !== ',') return;
  if (
    /^\d[.,]\d+e\+\d+$/i.test(seed) &&
    checkRound(SITE_RULES[round.site], round).state.endsWith('mismatch')
  ) {
    throw destroyedSeed(field, seed);
  }
}

/** One round as a JSON object. `shared` holds what it may leave out. */
export function roundOfJson(text: string, supplied?: Supplied, shared?: Fields): StatedRound {
  const fields = parseObject(text, JSON.parse);
  if (typeof fields.serverSeed === 'number' || typeof fields.clientSeed === 'number') {
    restoreNumericSeeds(fields, text);
  }
  const round = statedRoundOf(shared ? { ...shared, ...fields } : fields, supplied);
  refuseDestroyedSeed(round, 'serverSeed', round.serverSeed);
  refuseDestroyedSeed(round, 'clientSeed', round.clientSeed);
  return round;
}

/** One line of a rounds file. Throws an `InputError` that names the line and the cause. */
export function parseRoundLine(text: string, line = 1, supplied?: Supplied): StatedRound {
  try {
    const round = roundOfJson(text, supplied);
    round.line = line;
    return round;
  } catch (error) {
    throw error instanceof InputError ? new InputError(error.reason, line, error.lacks) : error;
  }
}

function refuseLongLine(text: string, line: number): void {
  if (text.length <= MAX_LINE_LENGTH) return;
  throw new InputError(`The line is too long: the limit is ${MAX_LINE_LENGTH} characters.`, line);
}

/** The rounds of a JSON Lines file, in one array for each piece of its text. Empty lines are skipped. */
export async function* readRoundsFile(
  pieces: AsyncIterable<string> | Iterable<string>,
  supplied?: Supplied,
): AsyncGenerator<StatedRound[]> {
  let line = 0;
  const parseAll = (lines: string[]) => {
    const rounds: StatedRound[] = [];
    for (const text of lines) {
      refuseLongLine(text, ++line);
      const trimmed = text.trim();
      if (trimmed !== '') rounds.push(parseRoundLine(trimmed, line, supplied));
    }
    return rounds;
  };
  let unfinished = '';
  for await (const piece of pieces) {
    const lines = piece.split('\n');
    lines[0] = unfinished + lines[0];
    unfinished = lines.pop() ?? '';
    yield parseAll(lines);
    refuseLongLine(unfinished, line + 1);
  }
  yield parseAll([unfinished]);
}

import * as v from 'valibot';
import { GAMES } from '../../core/games/catalogue.ts';
import type { ResultText } from '../../core/games/shapes/notation.ts';
import { type Outcome, OutcomeSchema, type Params } from '../../core/play.ts';
import { readingsOf } from '../../formats/csv/numbers.ts';
import { decimalsOf, wordsOf } from '../../formats/lists.ts';
import { type MessageKey, plural, t } from '../../words/t.ts';

/** Something that the player has yet to enter or mend, in words. */
export class Slip extends Error {}

const MAX_LIST = 128;

/** A decimal with a point or a comma. `1,234` is read only where `most` rules out the thousands. */
export function typedDecimal(text: string, most = Number.POSITIVE_INFINITY): string {
  const [reading, thousands] = readingsOf(text.trim());
  if (reading === undefined || reading.length > 80 || !Number.isFinite(Number(reading))) {
    throw new Slip(t('verifierNotNumber'));
  }
  if (thousands !== undefined && text.includes(',') && Number(thousands) <= most) {
    throw new Slip(t('verifierAmbiguous', reading, thousands));
  }
  return reading;
}

export function typedWhole(text: string): number {
  const value = Number(readingsOf(text.trim()).at(-1));
  if (!Number.isSafeInteger(value) || /e/i.test(text)) throw new Slip(t('verifierNotWhole'));
  return value;
}

export function typedList(text: string): number[] {
  const entries = text.split(/[\s,;[\]]+/).filter(Boolean);
  if (entries.length > MAX_LIST || !entries.every((entry) => /^\d{1,3}$/.test(entry))) {
    throw new Slip(t('verifierNotList'));
  }
  return entries.map(Number);
}

function slip(key: MessageKey): never {
  throw new Slip(t(key));
}

export const typedWords = (text: string): string[] => wordsOf(text) ?? slip('verifierNotWords');

const textOf = (raw: string): ResultText => ({
  raw,
  decimal: (most) => Number(typedDecimal(raw, most)),
  whole: () => typedWhole(raw),
  wholes: () => typedList(raw),
  decimals: (longest) => decimalsOf(raw, longest) ?? slip('verifierNotDecimals'),
  words: () => typedWords(raw),
  lists: () => raw.split(/[|/;]/).map(typedList),
});

/** A board that is still being marked, or a path that is still being typed, is not a mismatch. */
function refusePart(result: Outcome[keyof Outcome], size: number): void {
  if (typeof result === 'string' && result.length !== size)
    throw new Slip(t('verifierPathLength', result.length, size));
  if (!Array.isArray(result)) return;
  if (new Set<unknown>(result).size < result.length) throw new Slip(t('verifierTileTwice'));
  if (result.length < size) throw new Slip(plural('verifierMarkMore', size - result.length));
  if (result.length > size) throw new Slip(t('verifierTooMany', result.length, size));
}

/** What the player says that the casino showed. Throws a `Slip` until it is a whole result. */
export function typedOutcome(text: string, name: string, params: Params): Outcome | undefined {
  const game = GAMES.get(name);
  if (!game || text.trim() === '') return undefined;
  const outcome = game.notation.read(textOf(text));
  const size = game.notation.size?.(params);
  if (size !== undefined) refusePart(outcome[game.result], size);
  return v.is(OutcomeSchema, outcome) ? outcome : slip('verifierOutOfRange');
}

/** The results of a run of rounds: a line each or, where a result is one number, any list of them. */
export function resultsOf(text: string, game: string): string[] {
  const holds = GAMES.get(game)?.notation.holds;
  const lines = text.trimEnd().split('\n');
  if (lines.length > 1 || /^\s*pays\b/i.test(text) || (holds !== 'whole' && holds !== 'decimal'))
    return lines;
  return text.trim().split(holds === 'decimal' && !text.includes('.') ? /,?[\s;]+/ : /[\s,;]+/);
}

import { KENO_DRAWN } from '../../core/games/keno.ts';
import type { Outcome, Params } from '../../core/play.ts';
import type { GameRule } from '../../core/rules.ts';
import { readingsOf } from '../../formats/csv/numbers.ts';
import { plural, t } from '../../words/t.ts';

/** Something that the player has yet to enter or mend, in words. */
export class Slip extends Error {}

const MAX_LIST = 128;
const HIGHEST_ROLL = 100;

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

/** A board that is still being marked is not a mismatch. */
function wholeBoard(text: string, count: number): number[] {
  const tiles = typedList(text);
  if (new Set(tiles).size < tiles.length) throw new Slip(t('verifierTileTwice'));
  if (tiles.length < count) throw new Slip(plural('verifierMarkMore', count - tiles.length));
  if (tiles.length > count) throw new Slip(t('verifierTooMany', tiles.length, count));
  return tiles;
}

function plinko(text: string, rows = 0): Outcome {
  const path = text.toUpperCase().replace(/[\s,]/g, '');
  if (!/^[LR]+$/.test(path)) return { slot: typedWhole(text) };
  if (path.length !== rows) throw new Slip(t('verifierPathLength', path.length, rows));
  return { path };
}

/** What the player says that the casino showed. Throws a `Slip` until it is a whole result. */
export function typedOutcome(
  text: string,
  { result }: GameRule,
  game: string,
  params: Params,
): Outcome | undefined {
  if (text.trim() === '') return undefined;
  switch (result) {
    case 'roll':
      return { roll: game === 'dice' ? Number(typedDecimal(text, HIGHEST_ROLL)) : typedWhole(text) };
    case 'result':
      return { result: Number(typedDecimal(text)) };
    case 'mines':
      return { mines: wholeBoard(text, params.mines ?? 0) };
    case 'drawn':
      return { drawn: wholeBoard(text, KENO_DRAWN) };
    case 'path':
      return plinko(text, params.rows);
    case 'cards':
      return { cards: typedList(text) };
    case 'rows':
      return { rows: text.split(/[|/;]/).map(typedList) };
    default:
      return { [result]: typedWhole(text) };
  }
}

/** The results of a run of rounds: a line each or, where a result is one number, any list of them. */
export function resultsOf(text: string, { result }: GameRule): string[] {
  const isList = result === 'mines' || result === 'drawn' || result === 'cards' || result === 'rows';
  const lines = text.trimEnd().split('\n');
  if (isList || lines.length > 1) return lines;
  const hasDecimals = (result === 'roll' || result === 'result') && !text.includes('.');
  return text.trim().split(hasDecimals ? /,?[\s;]+/ : /[\s,;]+/);
}

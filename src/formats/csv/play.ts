import * as v from 'valibot';
import { GAMES, isCommonGame, isHashChainGame } from '../../core/games/catalogue.ts';
import { HIGHEST_ROLL } from '../../core/games/dice.ts';
import type { ResultText } from '../../core/games/shapes/notation.ts';
import {
  type Outcome,
  OutcomeSchema,
  type Params,
  type SettingName,
  SettingsSchema,
} from '../../core/play.ts';
import type { GameRule } from '../../core/rules.ts';
import type { Field } from '../field-names.ts';
import type { Cells } from './cells.ts';

type Read<T> = (cells: Cells, field: Field, game: string) => T | undefined;

const CONDITIONS = new Map([
  ...['over', 'above', 'high', '>'].map((word) => [word, 'over'] as const),
  ...['under', 'below', 'low', '<'].map((word) => [word, 'under'] as const),
]);
const YES = /^(true|yes|1|wahr|vrai|verdadero|verdadeiro)$/i;
const NO = /^(false|no|0|falsch|faux|falso)$/i;

const whole: Read<number> = (cells, field) => cells.whole(field);
const list: Read<number[]> = (cells, field) => cells.list(field);
const roll: Read<number> = (cells, field) => cells.figure(field, HIGHEST_ROLL);
const word: Read<string> = (cells, field) => cells.text(field)?.toLowerCase();

/** Read only for the games that have it: in a sheet of mines, a column named Moves means something else. */
const own =
  <T>(read: Read<T>): Read<T> =>
  (cells, field, game) =>
    GAMES.get(game)?.settings.some(({ name }) => name === field) ? read(cells, field, game) : undefined;

const ofCrash =
  <T>(read: Read<T>): Read<T> =>
  (cells, field, game) =>
    isHashChainGame(game) ? read(cells, field, game) : undefined;

const PARAMS: Record<SettingName, Read<unknown>> = {
  target: (cells, field, game) => cells.figure(field, game === 'dice' ? HIGHEST_ROLL : undefined),
  condition: (cells, field, game) =>
    CONDITIONS.get(word(cells, field, game)?.replace(/^roll /, '') ?? '') ?? cells.text(field),
  lower: roll,
  upper: roll,
  inverted(cells, field) {
    const text = cells.text(field);
    return text && (YES.test(text) || (NO.test(text) ? false : text));
  },
  version: word,
  edge: roll,
  mines: whole,
  tiles: whole,
  picks: list,
  risk: word,
  rows: whole,
  segments: whole,
  difficulty: word,
  label: (cells, field) => cells.exact(field)?.text,
  draw: word,
  end: word,
  moves: own((cells, field) => cells.words(field)),
  stepCount: own(whole),
  tileCount: own(whole),
  moles: own(whole),
  drill: own(whole),
  held: own(list),
  secondLower: own(roll),
  secondUpper: own(roll),
  cashOut: own((cells, field) => cells.figure(field)),
  salt: ofCrash((cells, field) => cells.exact(field)?.text),
  beacon: ofCrash(word),
  drandRound: ofCrash(whole),
  gameSeed: own((cells, field) => cells.exact(field)?.text),
};

export function isParam(field: Field): field is SettingName {
  return Object.hasOwn(PARAMS, field);
}

export function readParams(cells: Cells, game: string, fields: SettingName[]): Params {
  const params: Record<string, unknown> = {};
  for (const field of fields) {
    const value = PARAMS[field](cells, field, game);
    if (value === undefined) continue;
    if (!v.is(SettingsSchema.entries[field], value))
      throw cells.fault(field, 'is not a value that this setting takes.');
    params[field] = value;
  }
  return params;
}

/** The names that any game's column of results can have. */
const RESULT_COLUMNS: Field[] = [
  'result',
  'outcome',
  'roll',
  'drawn',
  'path',
  'slot',
  'segment',
  'pocket',
  'cards',
];

/** A game's own field serves too, such as Gems, unless a setting has that name, as with Mines. */
const COLUMNS_BY_GAME = new Map(
  [...GAMES].map(([name, { result }]) => [
    name,
    isParam(result) ? RESULT_COLUMNS : [...RESULT_COLUMNS, result],
  ]),
);

const resultColumns = (game: string): Field[] => COLUMNS_BY_GAME.get(game) ?? RESULT_COLUMNS;

const holds = (game: string) => GAMES.get(game)?.notation.holds;

/** Whether a comma in this game's result may be a decimal one. */
export const hasDecimalResult = (game: string): boolean => holds(game) === 'decimal';

export const hasListResult = (game: string): boolean => holds(game) === 'list';

/** Where rolls are shown as whole numbers, `7,514` is one of them: no roll there has three decimals. */
const shownRoll = (text: string, rule?: GameRule) =>
  rule?.shownTimes && /^\s*[1-9](,\d{3}|\.\d\d[1-9])\s*$/.test(text)
    ? Number(text.replace(/\D/g, ''))
    : undefined;

/** For a cell that is not empty. */
const textOf = (cells: Cells, field: Field, rule?: GameRule): ResultText => ({
  raw: cells.raw(field),
  decimal: (most) => shownRoll(cells.raw(field), rule) ?? cells.figure(field, most) ?? Number.NaN,
  whole: () => cells.whole(field) ?? Number.NaN,
  wholes: () => cells.list(field) ?? [],
  decimals: (longest) => cells.decimals(field, longest),
  words: () => cells.words(field) ?? [],
  lists: () => cells.lists(field) ?? [],
});

export const isWinOrLoss = (text: string): boolean =>
  /^(w|win|won|l|lose|lost|loss|gewonnen|verloren|✅|❌)$/i.test(text);

/** The column that holds this row's result. Beside a column such as Roll, Result may only say who won. */
export function resultField(cells: Cells, game: string): Field | undefined {
  let winOrLoss: Field | undefined;
  for (const field of resultColumns(game)) {
    const text = cells.text(field);
    if (text === undefined) continue;
    if (!isWinOrLoss(text)) return field;
    winOrLoss ??= field;
  }
  return winOrLoss;
}

/** The column whose `1×` is no slot 1 and no segment 1, in a game that a multiplier cannot stand for. */
export function multiplierForResult(cells: Cells, game: string): Field | undefined {
  const { result, alsoShows } = GAMES.get(game) ?? {};
  if (!isCommonGame(game) || result === 'result' || alsoShows?.includes('multiplier')) return undefined;
  const field = resultField(cells, game);
  return field && /^[x×]\s*[\d.,]+$|^[\d.,]+\s*[x×]$/i.test(cells.text(field) ?? '') ? field : undefined;
}

export const isResultField = (field: Field, game: string): boolean => resultColumns(game).includes(field);

function outcomeFromJson(cells: Cells, json: string): Outcome {
  try {
    return v.parse(OutcomeSchema, JSON.parse(json));
  } catch {
    throw cells.fault('outcome', 'is not an outcome as the rounds file writes it.');
  }
}

function readResult(cells: Cells, game: string, rule?: GameRule): Outcome | undefined {
  const json = cells.text('outcome');
  if (json?.startsWith('{')) return outcomeFromJson(cells, json);
  const field = resultField(cells, game);
  if (field === undefined) return undefined;
  const outcome = GAMES.get(game)?.notation.read(textOf(cells, field, rule));
  if (!hasDecimalResult(game) && !v.is(OutcomeSchema, outcome))
    throw cells.fault(field, 'is too long for this game.');
  return outcome;
}

/** The parts of a result that can have a column of their own. */
const PARTS: Partial<Record<keyof Outcome, Read<unknown>>> = {
  safe: list,
  hit: list,
  hands: (cells, field) => cells.lists(field),
  rotation: (cells, field) => cells.figure(field, 1),
  distance: (cells, field) => cells.figure(field, 1),
};

export function readOutcome(cells: Cells, game: string, rule?: GameRule): Outcome | undefined {
  let outcome = readResult(cells, game, rule);
  for (const field of GAMES.get(game)?.alsoShows ?? []) {
    const seen = PARTS[field]?.(cells, field, game);
    if (seen === undefined) continue;
    if (!v.is(OutcomeSchema.entries[field], seen)) throw cells.fault(field, 'is too long for this game.');
    outcome = { ...outcome, [field]: seen };
  }
  return outcome;
}

import * as v from 'valibot';
import {
  type Outcome,
  OutcomeSchema,
  type Params,
  type SettingName,
  SettingsSchema,
} from '../../core/play.ts';
import type { Field } from '../field-names.ts';
import type { Cells } from './cells.ts';

type Read<T> = (cells: Cells, field: Field, game: string) => T | undefined;

const HIGHEST_ROLL = 100;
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

const PARAMS: Record<SettingName, Read<unknown>> = {
  target: (cells, field, game) => cells.figure(field, game === 'dice' ? HIGHEST_ROLL : undefined),
  condition: (cells, field, game) => CONDITIONS.get(word(cells, field, game) ?? '') ?? cells.text(field),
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

const cards: Read<Outcome> = (cells, field) => ({ cards: cells.list(field) });

/** What the Result column holds for each game. */
const RESULTS = new Map<string, Read<Outcome>>(
  Object.entries({
    dice: (cells, field) => ({ roll: cells.figure(field, HIGHEST_ROLL) }),
    'hash-dice': (cells, field) => ({ roll: cells.whole(field) }),
    limbo: (cells, field) => ({ result: cells.figure(field) }),
    mines: (cells, field) => ({ mines: cells.list(field) }),
    keno: (cells, field) => ({ drawn: cells.list(field) }),
    plinko(cells, field) {
      const path = cells
        .raw(field)
        .toUpperCase()
        .replace(/[\s,;[\]"']/g, '');
      return /^[LR]+$/.test(path) ? { path } : { slot: cells.whole(field) };
    },
    wheel: (cells, field) => ({ segment: cells.whole(field) }),
    roulette: (cells, field) => ({ pocket: cells.whole(field) }),
    blackjack: cards,
    hilo: cards,
    baccarat: cards,
    'video-poker': cards,
    tower: (cells, field) => ({ rows: cells.lists(field) }),
  } satisfies Record<string, Read<Outcome>>),
);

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

export const isKnownGame = (game: string): boolean => RESULTS.has(game);

/** Whether a comma in this game's result may be a decimal one. */
export const hasDecimalResult = (game: string): boolean => game === 'dice' || game === 'limbo';

export const hasListResult = (game: string): boolean =>
  game === 'mines' || game === 'keno' || RESULTS.get(game) === cards;

const WIN_OR_LOSS = /^(win|won|lose|lost|loss)$/i;

/** The column that holds this row's result. Beside a column such as Roll, Result may only say who won. */
export function resultField(cells: Cells): Field | undefined {
  let winOrLoss: Field | undefined;
  for (const field of RESULT_COLUMNS) {
    const text = cells.text(field);
    if (text === undefined) continue;
    if (!WIN_OR_LOSS.test(text)) return field;
    winOrLoss ??= field;
  }
  return winOrLoss;
}

export const isResultField = (field: Field): boolean => RESULT_COLUMNS.includes(field);

function outcomeFromJson(cells: Cells, json: string): Outcome {
  try {
    return v.parse(OutcomeSchema, JSON.parse(json));
  } catch {
    throw cells.fault('outcome', 'is not an outcome as the rounds file writes it.');
  }
}

function readResult(cells: Cells, game: string): Outcome | undefined {
  const json = cells.text('outcome');
  if (json?.startsWith('{')) return outcomeFromJson(cells, json);
  const field = resultField(cells);
  if (field === undefined) return undefined;
  const outcome = RESULTS.get(game)?.(cells, field, game);
  if (!hasDecimalResult(game) && !v.is(OutcomeSchema, outcome))
    throw cells.fault(field, 'is too long for this game.');
  return outcome;
}

export function readOutcome(cells: Cells, game: string): Outcome | undefined {
  let outcome = readResult(cells, game);
  for (const field of ['safe', 'hit', 'hands'] as const) {
    const seen = field === 'hands' ? cells.lists(field) : cells.list(field);
    if (seen === undefined) continue;
    if (!v.is(OutcomeSchema.entries[field], seen)) throw cells.fault(field, 'is too long for this game.');
    outcome = { ...outcome, [field]: seen };
  }
  return outcome;
}

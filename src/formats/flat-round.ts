import * as v from 'valibot';
import { GAMES } from '../core/games/catalogue.ts';
import type { Game } from '../core/games/game.ts';
import { type Outcome, OutcomeSchema, type Params, SettingsSchema } from '../core/play.ts';
import type { GameRule } from '../core/rules.ts';
import type { Field } from './field-names.ts';
import { unlessRefused } from './input-error.ts';
import { type Fields, isAbsent, isFields, readingOf } from './json-fields.ts';
import { likelyField, likelyFields } from './likely-names.ts';
import { plainResult } from './result-text.ts';

// A round may have its settings and its result beside its seeds, with no `params` or `outcome` around them. A key there
// can also be the writer's own, such as `"result": "win"`, so a value that does not fit is passed over.

export function flatParams(fields: Fields, rule: Pick<GameRule, 'settings'>): Params {
  const params: Fields = {};
  for (const { name } of rule.settings) {
    const value = isAbsent(fields[name])
      ? undefined
      : readingOf(name, SettingsSchema.entries[name], fields[name]);
    if (value !== undefined) params[name] = value;
  }
  return params;
}

/** The value under a key such as `bet_number`, which is likely to be this field. */
export function likelyValue(fields: Fields, field: Field): unknown {
  for (const key in fields) {
    if (likelyField(key) === field && likelyFields(key, [asText(fields[key])]).includes(field))
      return fields[key];
  }
  return undefined;
}

const scalar = (value: unknown) => (typeof value === 'object' ? '?' : String(value));

const asText = (value: unknown): string =>
  Array.isArray(value)
    ? value.map((item) => [item].flat().map(scalar).join(' ')).join(value.some(Array.isArray) ? ' | ' : ' ')
    : scalar(value);

/** Any game's result may go by a name such as `result`. */
function asResult(game: Game, value: unknown): Outcome | undefined {
  // `"result": 0` at mines is what the round paid.
  if (game.notation.holds === 'list' && /^[\d.]+$/.test(scalar(value))) return undefined;
  const outcome = unlessRefused(() => game.notation.read(plainResult('result', asText(value))));
  return v.is(OutcomeSchema, outcome) ? outcome : undefined;
}

/** Whether the outcome rests on a lone number under `result`, where tools also write the payout. */
export function mayShowPayout(round: Fields, name: string): boolean {
  const game = GAMES.get(name);
  if (!game || !isAbsent(round.outcome) || !/^[\d.]+[x×]?$/.test(scalar(round.result))) return false;
  return game.result === 'result' || isAbsent(round[game.result]);
}

export function flatOutcome(round: Fields, name: string): Outcome | undefined {
  const fields = isFields(round.result) ? round.result : round;
  const game = GAMES.get(name);
  if (!game) return undefined;
  const outcome: Fields = {};
  for (const field of [game.result, ...(game.alsoShows ?? [])]) {
    const given = fields[field];
    // `"mines": 3` is a setting, and a `multiplier` here is what the round paid.
    const isOther = field in SettingsSchema.entries ? !Array.isArray(given) : field === 'multiplier';
    const value =
      isAbsent(given) || isOther ? undefined : readingOf(field, OutcomeSchema.entries[field], given);
    if (value !== undefined) outcome[field] = value;
  }
  const named =
    outcome[game.result] === undefined ? (fields.result ?? likelyValue(fields, 'roll')) : undefined;
  const whole = { ...(isAbsent(named) ? undefined : asResult(game, named)), ...outcome };
  return Object.keys(whole).length > 0 ? whole : undefined;
}

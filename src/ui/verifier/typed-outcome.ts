import * as v from 'valibot';
import { GAMES } from '../../core/games/catalogue.ts';
import { FLOAT_NOISE } from '../../core/games/dice.ts';
import type { Game } from '../../core/games/game.ts';
import type { ResultText } from '../../core/games/shapes/notation.ts';
import { asSeen } from '../../core/invisible.ts';
import { type Outcome, OutcomeSchema, type Params } from '../../core/play.ts';
import type { GameRule, SiteRules } from '../../core/rules.ts';
import { readingsOf } from '../../formats/csv/numbers.ts';
import { decimalsOf, wordsOf } from '../../formats/lists.ts';
import { isListOrPay } from '../../formats/pasted/typed-round.ts';
import { resultHint } from '../../words/names.ts';
import { joinSentences } from '../../words/sentences.ts';
import { type MessageKey, plural, t } from '../../words/t.ts';
import { type Form, rulesOf } from './form.ts';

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
  const value = Number(readingsOf(asSeen(text).replace(/^#/, '')).at(-1));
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

function readResult(text: string, game: Game, params: Params): Outcome {
  const outcome = game.notation.read(textOf(text));
  const size = game.notation.size?.(params);
  if (size !== undefined) refusePart(outcome[game.result], size);
  return v.is(OutcomeSchema, outcome) ? outcome : slip('verifierOutOfRange');
}

/** In a game of lists, one number may be the multiplier. Where it can be the list's first too, the player says which. */
function readLoneNumber(text: string, game: Game, rule: GameRule, params: Params): Outcome {
  const figure = Number(typedDecimal(text));
  if (game.notation.holds !== 'decimals' && !Number.isInteger(figure)) return { multiplier: figure };
  const first = readResult(`[${figure}]`, game, params);
  if (rule.whyUnchecked?.(params, first) === undefined) throw new Slip(t('verifierLoneNumber', text));
  return first;
}

/** A roll in the site's own unit. One with more places than the site rolls was copied from somewhere else. */
function rollOf(text: string, roll: number, rules: SiteRules, rule: GameRule): number {
  if (rule.shownTimes && /^\d+$/.test(text)) return roll / rule.shownTimes;
  const { draw } = rule.variants[0].spec({});
  const steps = draw.kind === 'roll' && !draw.unrounded && !rules.isScheme ? roll * draw.divisor : 0;
  return Math.abs(steps - Math.round(steps)) > FLOAT_NOISE ? slip('verifierRollPlaces') : roll;
}

/** What the player says that the casino showed. Throws a `Slip` until it is a whole result. */
export function typedOutcome(typed: string, form: Form, params: Params): Outcome | undefined {
  const { rules, rule } = rulesOf(form);
  const [game, text] = [GAMES.get(form.game), asSeen(typed.replace(/\s/g, ' '))];
  if (!game || text === '') return undefined;
  if (isListOrPay(form.game) && /^\d+([.,]\d+)?$/.test(text)) return readLoneNumber(text, game, rule, params);
  // `2×` is no slot 2 and no roll of 2.
  const takesMultiplier = game.result === 'result' || game.alsoShows?.includes('multiplier');
  if (!takesMultiplier && /^[x×]\s*\d|\d\s*[x×]$/i.test(text)) {
    throw new Slip(
      joinSentences([t('verifierNotMultiplier'), resultHint(form.game, rule.board(params)?.first)]),
    );
  }
  const outcome = readResult(text, game, params);
  return outcome.roll === undefined ? outcome : { ...outcome, roll: rollOf(text, outcome.roll, rules, rule) };
}

/** The results of a run of rounds: a line each or, where a result is one number, any list of them. */
export function resultsOf(text: string, game: string): string[] {
  const holds = GAMES.get(game)?.notation.holds;
  const lines = text.trimEnd().split('\n');
  if (lines.length > 1 || /^\s*pays\b/i.test(text) || (holds !== 'whole' && holds !== 'decimal'))
    return lines;
  return text.trim().split(holds === 'decimal' && !text.includes('.') ? /,?[\s;]+/ : /[\s,;]+/);
}

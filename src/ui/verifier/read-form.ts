import * as v from 'valibot';
import type { StatedRound } from '../../core/check-round.ts';
import { noncesTaken } from '../../core/checks/result.ts';
import { HIGHEST_ROLL } from '../../core/games/dice.ts';
import { withoutInvisible } from '../../core/invisible.ts';
import { needsNonce } from '../../core/needs-nonce.ts';
import { HashSchema } from '../../core/observation.ts';
import { type Params, type SettingName, SettingsSchema } from '../../core/play.ts';
import type { Setting } from '../../core/rules.ts';
import { isRoundedForDisplay } from '../../formats/display-rounding.ts';
import { PairVersions } from '../../formats/pair-versions.ts';
import { isSeedPlaceholder } from '../../formats/seed-text.ts';
import { settingHint } from '../../words/names.ts';
import { joinSentences } from '../../words/sentences.ts';
import { t } from '../../words/t.ts';
import { type Form, rulesOf, settingText, type TextField } from './form.ts';
import {
  resultsOf,
  Slip,
  typedDecimal,
  typedList,
  typedOutcome,
  typedWhole,
  typedWords,
} from './typed-outcome.ts';

const MAX_RANGE = 1000;

export type Slips = Partial<Record<TextField | SettingName, string>>;

export interface Reading {
  /** One round, or one for each nonce of the range. A field with a slip is left out of them. */
  rounds: [StatedRound, ...StatedRound[]];
  isRange: boolean;
  slips: Slips;
}

function settingValue({ name, kind, values, max }: Setting, text: string): unknown {
  if (kind === 'choice') return values?.find((value) => String(value) === text);
  if (kind === 'flag') return text === 'true';
  // Holding no card is a choice, where a blank is not known.
  if (name === 'held' && text.trim().toLowerCase() === t('verifierNone')) return [];
  if (kind === 'list') return values ? typedWords(text) : typedList(text);
  const value = kind === 'text' ? text : Number(typedDecimal(text, max));
  if (!v.is(SettingsSchema.entries[name], value)) throw new Slip(t('verifierOutOfRange'));
  return value;
}

export function typedSeed(text: string): string {
  if (isSeedPlaceholder(text)) throw new Slip(t('verifierNotSeed'));
  return text;
}

export function typedHash(text: string): string {
  const hash = withoutInvisible(text).toLowerCase();
  if (!v.is(HashSchema, hash)) throw new Slip(t('verifierNotHash', withoutInvisible(text).length));
  return hash;
}

/** `step`: how many nonces each round takes. */
function rangeLength(first: number, last: number, step: number): number {
  if (last < first) throw new Slip(t('verifierRangeBackwards'));
  if (last - first >= MAX_RANGE * step) throw new Slip(t('verifierRangeTooLong', MAX_RANGE));
  return Math.floor((last - first) / step) + 1;
}

/** `read` gives a field's value, or notes its slip. A blank field has neither. */
export function slipReader() {
  const slips: Slips = {};
  function read<T>(field: keyof Slips, text: string, parse: (text: string) => T): T | undefined {
    try {
      return text.trim() === '' ? undefined : parse(text);
    } catch (error) {
      if (!(error instanceof Slip)) throw error;
      slips[field] ??= error.message;
      return undefined;
    }
  }
  return { slips, read };
}

export function readForm(form: Form): Reading {
  const { rules, rule } = rulesOf(form);
  const { slips, read } = slipReader();
  const hasNonce = needsNonce(rules, form.game);
  const isRange = hasNonce && form.lastNonce.trim() !== '';
  const params: Params = {};
  for (const setting of rule.settings) {
    if (setting.decides === 'payout' && (isRange || !rule.payout)) continue;
    const value = read(setting.name, settingText(form, setting), (text) => settingValue(setting, text));
    if (value !== undefined) Object.assign(params, { [setting.name]: value });
  }
  if (rule.shownTimes && params.target !== undefined && params.target > HIGHEST_ROLL)
    params.target /= rule.shownTimes;
  const problem = rule.problem(params);
  // A slip takes the place of its field's hint, so it repeats it.
  if (problem === 'gameSeed') slips.gameSeed ??= t('verifierNoGameSeed');
  else if (problem)
    slips[problem] ??= joinSentences([t('verifierOutOfRange'), settingHint(form.game, problem)]);

  const nonce = hasNonce ? read('nonce', form.nonce, typedWhole) : undefined;
  const round: StatedRound = {
    site: form.site,
    game: form.game,
    params,
    serverSeed: read('serverSeed', form.serverSeed, typedSeed),
    serverSeedHash: read('serverSeedHash', form.serverSeedHash, typedHash),
    clientSeed: form.clientSeed || undefined,
    nonce,
  };
  const outcomeOf = (text: string) => (problem ? undefined : typedOutcome(text, form, params));

  if (!isRange) {
    round.outcome = read('shown', form.shown, outcomeOf);
    if (rule.payout) {
      round.amount = read('amount', form.amount, typedDecimal);
      round.payout = read('payout', form.payout, typedDecimal);
      if (isRoundedForDisplay(round)) round.payout = undefined;
    }
    return { rounds: [round], isRange, slips };
  }
  if (nonce === undefined) return { rounds: [round], isRange, slips };

  const step = noncesTaken(rule, params);
  const length = read('lastNonce', form.lastNonce, (text) => rangeLength(nonce, typedWhole(text), step)) ?? 1;
  const results = resultsOf(form.shownLines, form.game);
  if (results.length > length && !slips.lastNonce)
    slips.shownLines = t('verifierMoreResults', results.length, length);
  const roundAt = (place: number): StatedRound => {
    const wasSound = slips.shownLines === undefined;
    const outcome = read('shownLines', results[place] ?? '', outcomeOf);
    if (wasSound && slips.shownLines)
      slips.shownLines = t('verifierAtNonce', String(nonce + place * step), slips.shownLines);
    return { ...round, nonce: nonce + place * step, outcome };
  };
  const rounds: Reading['rounds'] = [
    roundAt(0),
    ...Array.from({ length: length - 1 }, (_, i) => roundAt(i + 1)),
  ];
  const versions = new PairVersions();
  for (const each of rounds) versions.settle(each, rounds);
  return { rounds, isRange, slips };
}

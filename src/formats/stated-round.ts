import * as v from 'valibot';
import type { StatedRound } from '../core/check-round.ts';
import { GAMES } from '../core/games/catalogue.ts';
import { HashSchema } from '../core/observation.ts';
import {
  DecimalSchema,
  type Outcome,
  OutcomeSchema,
  type Params,
  PlaySchema,
  SettingsSchema,
} from '../core/play.ts';
import { hasReturns } from '../core/returns/game-book.ts';
import type { GameRule } from '../core/rules.ts';
import { SITE_RULES } from '../sites/rules.ts';
import { crashFieldOf, hostNamed } from './crash-rounds.ts';
import { flatOutcome, flatParams, likelyValue, mayShowPayout } from './flat-round.ts';
import { InputError, unlessRefused } from './input-error.ts';
import { type Fields, groupReader, isAbsent, isFields, refuse } from './json-fields.ts';
import { gameIdOf, siteIdOf } from './names.ts';
import { remembered } from './remembered.ts';
import { isSeedPlaceholder } from './seed-text.ts';
import { addPrices } from './stated-prices.ts';
import type { Supplied } from './supplied.ts';
import { type DateOrder, timeOf } from './time.ts';

const MAX_NAME_LENGTH = 64;

const isDecimal = remembered((text) => v.is(DecimalSchema, text));

const readParams = groupReader('params', SettingsSchema.entries);
const OUTCOME_READERS = new Map(
  [...GAMES].map(([name, { result, alsoShows = [] }]) => [
    name,
    groupReader('outcome', v.pick(OutcomeSchema, [result, ...alsoShows]).entries),
  ]),
);

function readName(field: 'site' | 'game', value: unknown): string {
  if (isAbsent(value)) throw new InputError(`The round names no "${field}".`, undefined, field);
  return typeof value === 'string' && value.length <= MAX_NAME_LENGTH
    ? value
    : refuse(field, value, 'a short name');
}

function readSeed(field: string, value: unknown): string | undefined {
  if (value === undefined || value === null) return undefined;
  return typeof value === 'string' ? value : refuse(field, value, 'text in quotes');
}

let lastHash: { given: unknown; hash: string } | undefined;

function readHash(given: unknown): string | undefined {
  if (isAbsent(given)) return undefined;
  if (!lastHash || lastHash.given !== given) {
    const hash = typeof given === 'string' && given.trim().toLowerCase();
    if (hash && isSeedPlaceholder(hash)) return undefined;
    if (!v.is(HashSchema, hash)) return refuse('serverSeedHash', given, '64 or 128 hex characters');
    lastHash = { given, hash };
  }
  return lastHash.hash;
}

function readWhole(field: string, value: unknown): number | undefined {
  if (isAbsent(value)) return undefined;
  const number = typeof value === 'string' && /^\s*\d+\s*$/.test(value) ? Number(value) : value;
  const whole = typeof number === 'number' && Number.isSafeInteger(number) && number >= 0;
  return whole ? number : refuse(field, value, 'a whole number from 0 to 2^53 − 1');
}

function asDecimal(value: unknown): string | undefined {
  const text = typeof value === 'number' ? String(value) : value;
  return typeof text === 'string' && isDecimal(text) ? text : undefined;
}

function readMoney(field: string, value: unknown): string | undefined {
  if (isAbsent(value)) return undefined;
  return asDecimal(value) ?? refuse(field, value, 'a decimal number, 0 or more');
}

const paramsOf = (fields: Fields, rule: Pick<GameRule, 'settings'>): Params =>
  isAbsent(fields.params) ? flatParams(fields, rule) : readParams(fields.params);

const outcomeOf = (fields: Fields, game: string): Outcome | undefined =>
  isAbsent(fields.outcome) ? flatOutcome(fields, game) : OUTCOME_READERS.get(game)?.(fields.outcome);

/** An id such as Stake's `gameId` is no game number. */
function respellCrash(fields: Fields): void {
  for (const group of [fields, fields.params, fields.outcome].filter(isFields)) {
    for (const [key, value] of Object.entries(group)) {
      const field = crashFieldOf(key);
      if (field && (field !== 'round' || /^\d{1,9}$/.test(String(value)))) group[field] ??= value;
    }
  }
}

/** These go beyond what the format asks for, so a value that means something else is passed over. */
function addExtras(
  round: StatedRound,
  { id, at, currency, multiplier, steps }: Fields,
  dateOrder?: DateOrder,
): void {
  const idText = Number.isSafeInteger(id) ? String(id) : id;
  if (typeof idText === 'string' && idText !== '' && idText.length <= 128) round.id = idText;
  const time = typeof at === 'string' ? timeOf(at, dateOrder) : at;
  if (typeof time === 'number' && Number.isInteger(time) && time > 1e12 && time <= 8.64e15) round.at = time;
  else if (typeof at === 'string') round.roughlyAt = timeOf(at, 'day-first');
  if (currency !== undefined && v.is(PlaySchema.entries.currency, currency)) round.currency = currency;
  if (multiplier !== undefined) round.multiplier = asDecimal(multiplier);
  const offers = Array.isArray(steps) && steps.map(asDecimal);
  if (offers && v.is(PlaySchema.entries.steps, offers)) round.steps = offers;
}

/**
 * Validates one round in the shape of a rounds file's line. Throws an `InputError` that names the field.
 * The settings and outcome of a game without a rule can be of any shape. They are kept only where they give a return.
 */
export function statedRoundOf(fields: Fields, supplied: Supplied = {}): StatedRound {
  const site = siteIdOf(readName('site', isAbsent(fields.site) ? supplied.site : fields.site));
  const game = gameIdOf(readName('game', isAbsent(fields.game) ? supplied.game : fields.game));
  const rule = SITE_RULES[site]?.games[game];
  const known = rule || !hasReturns(game) ? undefined : GAMES.get(game);
  if (rule?.crash) respellCrash(fields);
  const ownClientSeed = readSeed('clientSeed', fields.clientSeed);
  const clientSeed = ownClientSeed ?? supplied.clientSeed;
  if (rule && !rule.crash && clientSeed === undefined && !supplied.pricesSuffice) {
    throw new InputError('The round has no "clientSeed".', undefined, 'clientSeed');
  }
  const round: StatedRound = {
    site,
    game,
    serverSeed: readSeed('serverSeed', fields.serverSeed) || undefined,
    serverSeedHash: readHash(fields.serverSeedHash),
    clientSeed,
    nonce:
      readWhole('nonce', fields.nonce) ??
      unlessRefused(() => readWhole('nonce', likelyValue(fields, 'nonce'))),
    params: rule ? paramsOf(fields, rule) : ((known && unlessRefused(() => paramsOf(fields, known))) ?? {}),
    outcome: rule ? outcomeOf(fields, game) : known && unlessRefused(() => outcomeOf(fields, game)),
    amount: readMoney('amount', fields.amount),
    payout: readMoney('payout', fields.payout),
    line: undefined,
  };
  const gameSeed = isAbsent(fields.gameSeed) ? undefined : rule && flatParams(fields, rule).gameSeed;
  if (gameSeed) round.gameSeed = gameSeed;
  if (rule?.crash) {
    round.round = readWhole('round', fields.round);
    round.host = hostNamed(round, String(fields.site ?? supplied.site));
  } else if (clientSeed !== ownClientSeed) round.typed = 'clientSeed';
  if (round.outcome && !rule?.crash && mayShowPayout(fields, game)) round.mayShowPayout = true;
  addExtras(round, fields, supplied.dateOrder);
  addPrices(round, fields);
  return round;
}

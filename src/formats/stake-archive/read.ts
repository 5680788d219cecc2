import memoizeOne from 'memoize-one';
import * as v from 'valibot';
import type { StatedRound } from '../../core/check-round.ts';
import { isHashChainGame } from '../../core/games/catalogue.ts';
import { HashSchema, SeedSchema } from '../../core/observation.ts';
import { DecimalSchema, SettingsSchema } from '../../core/play.ts';
import { whole } from '../../sites/stake/archived.ts';
import { isGuessed, readParams, readState, STAKE_GAMES, stakeGameId } from '../../sites/stake/games.ts';
import type { GameState } from '../../sites/toolkit/game-state.ts';
import { figure, type JsonObject } from '../../sites/toolkit/json.ts';
import { plainName } from '../field-names.ts';
import { quote } from '../input-error.ts';
import { entryFault, type JsonEntry } from '../json-entries.ts';
import { type Fields, isFields } from '../json-fields.ts';
import { gameIdOf } from '../names.ts';
import { remembered } from '../remembered.ts';
import type { ReadOptions } from '../supplied.ts';
import { timeOf } from '../time.ts';

const name = v.pipe(v.string(), v.nonEmpty(), v.maxLength(64));
const betId = v.nullish(v.pipe(v.string(), v.nonEmpty(), v.maxLength(128)));

/** What bet after bet repeats, and so is validated only when it changes. */
const RunSchema = v.object({
  gameName: name,
  clientSeed: SeedSchema,
  serverSeedHash: v.pipe(v.string(), v.trim(), v.toLowerCase(), HashSchema),
  serverSeed: v.nullish(SeedSchema),
  active: v.nullish(v.boolean()),
  amount: v.nullish(DecimalSchema),
  currency: v.nullish(name),
});

/** With that, all that is kept of a bet. The player's IP address and user ids are not in it, so they go no further. */
const BetSchema = v.object({
  id: betId,
  iid: v.fallback(betId, undefined),
  nonce: v.pipe(whole, v.transform(Number)),
  payout: v.nullish(DecimalSchema),
  payoutMultiplier: v.nullish(DecimalSchema),
  createdAt: v.nullish(v.string()),
});

/** It names neither its round's hash nor the result. `seed` is the salt, and `seedNumber` seems to be the game number. */
const CrashBetSchema = v.object({
  ...v.omit(BetSchema, ['nonce']).entries,
  ...v.pick(RunSchema, ['amount', 'currency']).entries,
  seedNumber: v.pipe(whole, v.transform(Number)),
  seed: v.fallback(SettingsSchema.entries.salt, undefined),
  cashoutAt: v.nullish(DecimalSchema),
  result: v.nullish(name),
});

const RUN_KEYS = Object.keys(RunSchema.entries);

const parseRun = memoizeOne(
  (fields: Fields) => v.safeParse(RunSchema, fields),
  ([fields], [last]) => RUN_KEYS.every((key) => fields[key] === last[key]),
);

const KEYS = new Map(
  [
    ...RUN_KEYS,
    ...Object.keys(BetSchema.entries),
    ...Object.keys(CrashBetSchema.entries),
    'type',
    'gameType',
    'data',
  ].map((key) => [plainName(key), key]),
);

const usualKey = remembered((key) => {
  const plain = plainName(key);
  return KEYS.get(plain) ?? (plain.startsWith('state') ? 'state' : null);
});

/** The schemas and the adapter's readers take numbers as text. */
function withNumbersAsText(value: unknown): unknown {
  if (typeof value === 'number') return String(value);
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) return value.map(withNumbersAsText);
  const fields = value as Fields;
  for (const key in fields) fields[key] = withNumbersAsText(fields[key]);
  return fields;
}

/** A record under its usual keys, however they are spelled, with the game's `state…` as `state`. */
function respelled(record: Fields): Fields {
  const fields: Fields = {};
  for (const key in record) {
    const usual = usualKey(key);
    if (!usual) continue;
    const value = record[key];
    if (usual !== 'state' || isFields(value))
      fields[usual] = usual === 'data' ? value : withNumbersAsText(value);
  }
  return fields;
}

/** A number whose every digit counts, after its key. No quotation mark but a key's last has a letter before and a colon after. */
const EXACT_NUMBER = /((?:amount|payout|seed|id)"\s*:\s*)(\d[\d.e+-]*)/gi;

function fieldsOf({ text, place }: JsonEntry): Fields {
  let value: unknown;
  try {
    value = JSON.parse(text.replace(EXACT_NUMBER, '$1"$2"'));
  } catch {
    throw entryFault(place, 'It is not valid JSON.');
  }
  const outer = isFields(value) ? respelled(value) : {};
  const fields = isFields(outer.data) ? respelled(outer.data) : outer;
  fields.createdAt ??= outer.createdAt;
  fields.gameName ??= fields.gameType;
  return fields;
}

/** Whether a list that starts with this entry is an archive. The rounds of any other have a site, a game or a result. */
export function startsArchive(entry: JsonEntry | undefined): boolean {
  if (!entry) return true;
  const { state, type, gameName } = fieldsOf(entry);
  const hasKey = (names: string) => new RegExp(`"(${names})"\\s*:`, 'i').test(entry.text);
  if (state !== undefined || hasKey('data')) return type !== undefined || gameName !== undefined;
  return !hasKey('site|casino|outcome|roll') && (gameName !== undefined || !hasKey('nonce'));
}

/** Sports bets and games that all play at once are not dealt from the player's seed pair. */
function isDealtFromPair({ type, nonce, gameName }: Fields): boolean {
  const hasNonce = nonce !== undefined && nonce !== null;
  return hasNonce || (typeof type === 'string' ? type === 'casino' : gameName !== undefined);
}

function problemOf([issue]: [v.BaseIssue<unknown>, ...v.BaseIssue<unknown>[]]): string {
  const key = v.getDotPath(issue) ?? 'state';
  if (issue.input === undefined) return `It has no "${key}".`;
  return `Its "${key}" is not valid${typeof issue.input === 'string' ? `: ${quote(issue.input)}` : ''}.`;
}

/** Only these games' states were seen in a real archive, so only there is another shape a damaged file. */
const KNOWN_SHAPES = ['mines', 'plinko'];

const stateOf = (game: string, state: JsonObject, multiplier: string | undefined): GameState =>
  readState(
    game,
    state,
    {},
    { open: false, atOnce: true, archived: true, multiplier: figure(multiplier) },
  ) ?? {
    params: readParams(game, state),
  };

const gameNamed = remembered((name) =>
  STAKE_GAMES.has(stakeGameId(name)) ? stakeGameId(name) : gameIdOf(name),
);

function crashRoundOf(game: string, bet: v.InferOutput<typeof CrashBetSchema>): StatedRound {
  const { result, payoutMultiplier } = bet;
  const isOpen = result === 'pending';
  // The word for a cash-out by hand is not known, so it is any other one beside a prize.
  const isByHand = game === 'crash' && !isOpen && result !== 'autocashout' && Number(payoutMultiplier) >= 1;
  return {
    site: 'stake',
    game,
    id: bet.id ?? undefined,
    otherId: bet.iid ?? undefined,
    at: timeOf(bet.createdAt ?? undefined),
    round: bet.seedNumber,
    params: {
      target: figure(bet.cashoutAt ?? undefined),
      ...(isByHand && { cashOut: Number(payoutMultiplier) }),
      ...(bet.seed && { salt: bet.seed }),
    },
    amount: bet.amount ?? undefined,
    payout: isOpen ? undefined : (bet.payout ?? undefined),
    multiplier: isOpen ? undefined : (payoutMultiplier ?? undefined),
    currency: bet.currency ?? undefined,
    readByGuess: true,
  };
}

function roundOf(entry: JsonEntry): StatedRound | undefined {
  const fault = (problem: string) => entryFault(entry.place, problem);
  const fields = fieldsOf(entry);
  if (fields.type === undefined && fields.gameName === undefined)
    throw fault("It is not a bet of Stake's archive, nor a round with a site, a game and a nonce.");
  if (!isDealtFromPair(fields)) {
    const game = String(fields.gameName ?? fields.type).toLowerCase();
    const bet = isHashChainGame(game) ? v.safeParse(CrashBetSchema, fields) : undefined;
    return bet?.success ? crashRoundOf(game, bet.output) : undefined;
  }

  const [run, parsed] = [parseRun(fields), v.safeParse(BetSchema, fields)];
  if (!run.success) throw fault(problemOf(run.issues));
  if (!parsed.success) throw fault(problemOf(parsed.issues));
  const bet = parsed.output;
  const { gameName, clientSeed, serverSeed, serverSeedHash, active, amount, currency } = run.output;
  const game = gameNamed(gameName);
  const shape = STAKE_GAMES.get(game)?.archive;
  const isRead = fields.state !== undefined || isGuessed(game);
  const state = shape && isRead ? v.safeParse(shape, fields.state) : undefined;
  if (state && !state.success && KNOWN_SHAPES.includes(game)) throw fault(problemOf(state.issues));
  // A round that is still open has paid nothing yet.
  const multiplier = active ? undefined : (bet.payoutMultiplier ?? undefined);
  return {
    site: 'stake',
    game,
    id: bet.id ?? undefined,
    otherId: bet.iid ?? undefined,
    at: timeOf(bet.createdAt ?? undefined),
    serverSeed: serverSeed || undefined,
    serverSeedHash,
    clientSeed,
    nonce: bet.nonce,
    ...(state?.success ? stateOf(game, state.output, multiplier) : { params: {} }),
    amount: amount ?? undefined,
    payout: active ? undefined : (bet.payout ?? undefined),
    multiplier,
    currency: currency ?? undefined,
    ...(isGuessed(game) && { readByGuess: true }),
  };
}

/** The casino bets of one day's file from Stake's bet archive, with or without the envelope around each. */
export async function* readStakeArchive(
  list: AsyncIterable<JsonEntry[]>,
  { onNotice }: ReadOptions = {},
): AsyncGenerator<StatedRound[]> {
  let skipped = 0;
  for await (const entries of list) {
    const rounds = entries.flatMap((entry) => roundOf(entry) ?? []);
    skipped += entries.length - rounds.length;
    yield rounds;
  }
  if (skipped === 0) return;
  const bets =
    skipped === 1 ? '1 sports or crash bet was' : `${skipped.toLocaleString('en')} sports or crash bets were`;
  onNotice?.({ message: `${bets} skipped: such bets do not come from your seeds, and name no game number.` });
}

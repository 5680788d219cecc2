import * as v from 'valibot';
import type { StatedRound } from '../../core/check-round.ts';
import { HashSchema, SeedSchema } from '../../core/observation.ts';
import { DecimalSchema } from '../../core/play.ts';
import { whole } from '../../sites/stake/archived.ts';
import { isGuessed, readParams, readState, STAKE_GAMES, stakeGameId } from '../../sites/stake/games.ts';
import type { GameState } from '../../sites/toolkit/game-state.ts';
import { figure, type JsonObject } from '../../sites/toolkit/json.ts';
import { plainName } from '../field-names.ts';
import { InputError, quote } from '../input-error.ts';
import { type ArrayItem, readJsonArray } from '../json-array.ts';
import { type Fields, isFields } from '../json-fields.ts';
import { gameIdOf } from '../names.ts';
import type { ReadOptions } from '../supplied.ts';
import { timeOf } from '../time.ts';

const name = v.pipe(v.string(), v.nonEmpty(), v.maxLength(64));
const betId = v.nullish(v.pipe(v.string(), v.nonEmpty(), v.maxLength(128)));

/** All that is kept of a bet. The player's IP address and user ids are not in it, so they go no further. */
const BetSchema = v.object({
  id: betId,
  iid: v.fallback(betId, undefined),
  gameName: name,
  nonce: v.pipe(whole, v.transform(Number)),
  clientSeed: SeedSchema,
  serverSeedHash: v.pipe(v.string(), v.trim(), v.toLowerCase(), HashSchema),
  serverSeed: v.nullish(SeedSchema),
  active: v.nullish(v.boolean()),
  amount: v.nullish(DecimalSchema),
  payout: v.nullish(DecimalSchema),
  payoutMultiplier: v.nullish(DecimalSchema),
  currency: v.nullish(name),
  createdAt: v.nullish(v.string()),
});

const KEYS = new Map(
  [...Object.keys(BetSchema.entries), 'type', 'gameType', 'data'].map((key) => [plainName(key), key]),
);

/** A record under its usual keys, however they are spelled, with the game's `state…` as `state`. */
function respelled(record: Fields): Fields {
  const fields: Fields = {};
  for (const [key, value] of Object.entries(record)) {
    const plain = plainName(key);
    const usual = KEYS.get(plain) ?? (plain.startsWith('state') && isFields(value) ? 'state' : undefined);
    if (usual) fields[usual] = value;
  }
  return fields;
}

/** Sports bets and crash games are not dealt from the player's seed pair. */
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

function roundOf({ value, place }: ArrayItem): StatedRound | undefined {
  const fault = (problem: string) => new InputError(`Entry ${place}: ${problem}`);
  const outer = isFields(value) ? respelled(value) : {};
  const fields = isFields(outer.data) ? { createdAt: outer.createdAt, ...respelled(outer.data) } : outer;
  fields.gameName ??= fields.gameType;
  if (fields.type === undefined && fields.gameName === undefined) {
    throw fault(
      "It is not a bet of Stake's archive. A rounds file has one round a line and no list around them.",
    );
  }
  if (!isDealtFromPair(fields)) return undefined;

  const bet = v.safeParse(BetSchema, fields);
  if (!bet.success) throw fault(problemOf(bet.issues));
  const { gameName, nonce, clientSeed, serverSeedHash, active, ...rest } = bet.output;
  const game = STAKE_GAMES.has(stakeGameId(gameName)) ? stakeGameId(gameName) : gameIdOf(gameName);
  const shape = STAKE_GAMES.get(game)?.archive;
  const isRead = fields.state !== undefined || isGuessed(game);
  const state = shape && isRead ? v.safeParse(shape, fields.state) : undefined;
  if (state && !state.success && KNOWN_SHAPES.includes(game)) throw fault(problemOf(state.issues));
  // A round that is still open has paid nothing yet.
  const multiplier = active ? undefined : (rest.payoutMultiplier ?? undefined);
  return {
    site: 'stake',
    game,
    id: rest.id ?? undefined,
    otherId: rest.iid ?? undefined,
    at: timeOf(rest.createdAt ?? undefined),
    serverSeed: rest.serverSeed || undefined,
    serverSeedHash,
    clientSeed,
    nonce,
    ...(state?.success ? stateOf(game, state.output, multiplier) : { params: {} }),
    amount: rest.amount ?? undefined,
    payout: active ? undefined : (rest.payout ?? undefined),
    multiplier,
    currency: rest.currency ?? undefined,
    ...(isGuessed(game) && { readByGuess: true }),
  };
}

/** The casino bets of one day's file from Stake's bet archive, with or without the envelope around each. */
export async function* readStakeArchive(
  text: AsyncIterable<string>,
  { onNotice }: ReadOptions = {},
): AsyncGenerator<StatedRound[]> {
  let skipped = 0;
  for await (const entries of readJsonArray(text)) {
    const rounds = entries.flatMap((entry) => roundOf(entry) ?? []);
    skipped += entries.length - rounds.length;
    yield rounds;
  }
  if (skipped === 0) return;
  const bets =
    skipped === 1 ? '1 sports or crash bet was' : `${skipped.toLocaleString('en')} sports or crash bets were`;
  onNotice?.({ message: `${bets} skipped: such bets do not come from your seeds.` });
}

import type { Params, Sent } from '../../core/play.ts';
import type { Adapter, Exchange, ExchangeOutput, HttpRequest } from '../adapter.ts';
import { seedFieldsOf } from '../generic/seed-fields.ts';
import { type Pair, rotationFacts, roundFacts } from '../toolkit/facts.ts';
import { flatten } from '../toolkit/flat-json.ts';
import { resultOf } from '../toolkit/game-state.ts';
import { coin, decimal, type Json, name, object, whole, word } from '../toolkit/json.ts';
import { readJson } from '../toolkit/read-json.ts';
import { classifyEmptyReply, withCandidates } from '../toolkit/replies.ts';
import { isUncheckedPath } from '../toolkit/unchecked-games.ts';

const BET_PATH = '/plinko/play/?$';
const CHANGE_MS = 10_000;
const GAME_PAGE = /^\/game\/(?:originals\/)?([\w-]{1,60})/;

const isBet = ({ url }: HttpRequest): boolean => new RegExp(BET_PATH).test(url.pathname);

/** It uses no nonce, so it is no round of the pair. */
const isFree = (stake: string | undefined): boolean => Number(stake) === 0;

function termsOf(data: Json): Params {
  const { difficulty, pins } = object(data);
  return { rows: whole(pins), risk: word(difficulty) };
}

function sentOf({ body }: HttpRequest): Sent {
  const { bet, data } = object(readJson(body));
  return { game: 'plinko', params: termsOf(data), amount: decimal(bet) };
}

function readBet(exchange: Exchange): ExchangeOutput {
  const sent = sentOf(exchange.request);
  const reply = object(readJson(exchange.body));
  const [id, amount] = [name(reply.id), decimal(reply.wager)];
  if (isFree(amount ?? '0') && isFree(sent.amount ?? amount)) return {};
  if (!id) return classifyEmptyReply(exchange, reply);
  const round = {
    id,
    game: 'plinko',
    sent,
    amount,
    // It is what came back, stake included.
    payout: decimal(reply.profit),
    multiplier: decimal(reply.multiplier),
    currency: coin(reply.currency),
  };
  return { seen: roundFacts(round, resultOf(termsOf(reply.data), 'slot', whole(object(reply.data).bucket))) };
}

/**
 * Of the seeds' traffic only one name was captured, `get-active-seed`. So its fields are found by their words, as at an
 * unlisted site, and a seed is only a candidate.
 */
function readPair(reply: Json): Pair | undefined {
  const { hash, clientSeed, nonce } = seedFieldsOf(flatten(reply), true);
  const active = hash.new ?? hash.plain;
  if (!active) return undefined;
  const [nextHash, counter] = [hash.next, hash.new ? nonce.new : nonce.plain];
  return { kind: 'pair', hash: active, nextHash, clientSeed: clientSeed.new ?? clientSeed.plain, counter };
}

export function createWinnaAdapter(): Adapter {
  let active: string | undefined;
  let postedAt = Number.NEGATIVE_INFINITY;

  /** The request that changes the pair has no known name. It is told by the new hash that is read just after it. */
  function readSeeds({ request, body, at }: Exchange): ExchangeOutput {
    const reply = readJson(body);
    const isReading = /active-seed/.test(request.url.pathname);
    if (!isReading && request.method !== 'GET') postedAt = at;
    const pair = isReading ? readPair(reply) : undefined;
    if (!pair) return withCandidates([], reply);
    const isChanged = pair.hash !== (active ?? pair.hash) && !pair.counter && at - postedAt < CHANGE_MS;
    active = pair.hash;
    return withCandidates(isChanged ? rotationFacts(pair, undefined) : [pair], reply);
  }

  return {
    version: 1,
    filter: {
      http: [{ path: BET_PATH }, { path: 'seed|unhash' }, { path: 'pair|fair|history', mentions: 'seed' }],
    },

    sent(request) {
      const sent = isBet(request) ? sentOf(request) : undefined;
      return isFree(sent?.amount) ? undefined : sent;
    },

    traffic: (exchange) => (isBet(exchange.request) ? readBet(exchange) : readSeeds(exchange)),

    isUncheckedGame: (url) => isUncheckedPath(url.pathname, GAME_PAGE, ['plinko']),
  };
}

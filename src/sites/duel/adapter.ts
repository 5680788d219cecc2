import { createLRU } from 'lru.min';
import type { Fact } from '../../core/observation.ts';
import type { Sent } from '../../core/play.ts';
import type { Adapter, HttpRequest } from '../adapter.ts';
import { lookUpFacts, type Pair, rotationFacts, roundFacts } from '../toolkit/facts.ts';
import { cashOutOf, choiceIn } from '../toolkit/game-state.ts';
import {
  coin,
  decimal,
  filled,
  findObject,
  hash,
  type Json,
  type JsonObject,
  name,
  object,
  text,
  whole,
  wholes,
} from '../toolkit/json.ts';
import { readJson } from '../toolkit/read-json.ts';
import { classifyEmptyReply, withCandidates } from '../toolkit/replies.ts';
import { isUncheckedPath } from '../toolkit/unchecked-games.ts';
import { gameOf, isOpen, paidMultiplier, readParams, readRound } from './games.ts';

function callOf({ method, url }: HttpRequest) {
  const [, game, action = ''] =
    /\/api\/v\d\/(?:games\/)?([\w-]{1,40})\/([\w-]+)\/?$/.exec(url.pathname) ?? [];
  if (!game || /^(user|client-seed|crash|sports?)/.test(game)) return undefined;
  const isPost = method === 'POST';
  const isNew = isPost && /^(bet|start|play)$/.test(action);
  return {
    game,
    action,
    isPost,
    isNew,
    isStep: isPost && /^(reveal|cashout)$/.test(action),
    isResume: action === 'active',
  };
}

function sentOf(request: HttpRequest): Sent | undefined {
  const call = callOf(request);
  if (!call?.isNew && !call?.isStep) return undefined;
  const { game, action } = call;
  const sent = object(readJson(request.body));
  if (action === 'cashout') return cashOutOf(game);
  if (action === 'reveal') return choiceIn(game, { picks: wholes([sent.position]) });
  return {
    game,
    params: readParams(game, sent),
    amount: decimal(sent.amount),
    currency: coin(sent.currency),
  };
}

const sentClientSeedOf = ({ body }: HttpRequest): string | undefined =>
  text(object(readJson(body)).client_seed);

const dealtFrom = (round: JsonObject) => ({
  nonce: whole(round.nonce),
  hash: hash(round.server_seed_hashed),
  clientSeed: text(round.client_seed),
});

export function createDuelAdapter(): Adapter {
  const byTransaction = createLRU<string, { id: string; game: string; hash?: string }>({ max: 5000 });
  const gameById = createLRU<string, string>({ max: 5000 });
  let activeHash: string | undefined;

  /** Each game may number its rounds by itself. */
  function idOf(game: string, number: string): string {
    if (!gameById.has(number)) gameById.set(number, game);
    return gameById.get(number) === game ? number : `${game}-${number}`;
  }

  function readPair(reply: Json): Pair | undefined {
    const seed =
      findObject(reply, (found, path) => hash(found.server_seed_hashed) && !/prev|old/i.test(path)) ?? {};
    const { hash: seedHash, clientSeed, nonce } = dealtFrom(seed);
    if (!seedHash) return undefined;
    activeHash = seedHash;
    return {
      kind: 'pair',
      hash: seedHash,
      nextHash: hash(seed.next_server_seed_hash),
      clientSeed,
      counter: nonce,
    };
  }

  function readBet(request: HttpRequest, reply: Json): Fact[] {
    const call = callOf(request);
    const data = object(object(reply).data ?? reply);
    const round = object(data.round ?? data);
    const number = name(round.id);
    // Under an action that we do not know, a bet is recognised by the seeds that it names.
    const isNew =
      call?.isNew || (call?.isPost && !call.isStep && 'nonce' in round && 'server_seed_hashed' in round);
    if (!call || !number || !(isNew || call.isStep || call.isResume)) return [];
    const game = gameOf(round) ?? call.game;
    const id = idOf(game, number);
    const seeds = dealtFrom(round);
    const transaction = name(round.transaction_id);
    if (transaction) byTransaction.set(transaction, { id, game, hash: seeds.hash });
    const sent = sentOf(request);
    const fields = {
      id,
      otherId: transaction,
      game,
      sent,
      ...seeds,
      amount: decimal(round.amount_currency),
      payout: decimal(round.amount_won ?? round.win_amount),
      multiplier: paidMultiplier(game, round),
      currency: coin(round.balance_type) ?? sent?.currency,
      open: isOpen(game, round) || undefined,
      continued: !isNew || undefined,
    };
    return roundFacts(fields, readRound(game, round));
  }

  function readTransaction(transaction: string, reply: Json): Fact[] {
    const round = findObject(reply, (found) => 'server_seed' in found);
    if (!round) return [];
    const own = byTransaction.get(transaction);
    const seeds = dealtFrom(round);
    const serverSeed = filled(round.server_seed);
    // Duel's records have been seen with the new pair beside the old seed. Such a pair is not that bet's.
    const isMixed = serverSeed && seeds.hash === activeHash && own?.hash !== activeHash;
    const detail = isMixed ? { hash: own?.hash } : { ...seeds, hash: seeds.hash ?? own?.hash };
    const game = gameOf(round);
    const number = name(round.id);
    return lookUpFacts(
      { ...detail, serverSeed },
      own?.id ?? (game && number ? idOf(game, number) : undefined),
    );
  }

  return {
    version: 3,
    filter: {
      http: [
        { path: '/api/v\\d/(client-seed|user/transactions/)' },
        { path: '/api/v\\d/(games/)?[\\w-]+/(bet|start|play|reveal|cashout|active)/?$' },
        { path: '/api/v\\d/(?!user|auth)', mentions: 'server_seed' },
      ],
    },

    sent(request) {
      const isRotation = /\/client-seed\/rotate\/?$/.test(request.url.pathname);
      return isRotation ? { rotates: true, sentClientSeed: sentClientSeedOf(request) } : sentOf(request);
    },

    traffic(exchange) {
      const { request } = exchange;
      const reply = readJson(exchange.body);
      const transaction = /\/user\/transactions\/([\w-]+)/.exec(request.url.pathname)?.[1];
      if (transaction) return withCandidates(readTransaction(transaction, reply), reply);
      const seedCall = /\/client-seed(\/rotate)?\/?$/.exec(request.url.pathname);
      if (seedCall) {
        const pair = readPair(reply);
        if (!pair) return { ...withCandidates([], reply), ...classifyEmptyReply(exchange, reply) };
        return withCandidates(seedCall[1] ? rotationFacts(pair, sentClientSeedOf(request)) : [pair], reply);
      }
      const seen = readBet(request, reply);
      const call = callOf(request);
      return seen.length === 0 && (call?.isNew || call?.isStep)
        ? classifyEmptyReply(exchange, reply)
        : withCandidates(seen, reply);
    },

    isUncheckedGame: (url) => isUncheckedPath(url.pathname),
  };
}

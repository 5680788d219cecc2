import { createLRU } from 'lru.min';
import type { Fact } from '../../core/observation.ts';
import type { Adapter, HttpRequest } from '../adapter.ts';
import { lookUpFacts, type Pair, rotationFacts, roundFacts } from '../toolkit/facts.ts';
import {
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
} from '../toolkit/json.ts';
import { readJson } from '../toolkit/read-json.ts';
import { classifyEmptyReply, withCandidates } from '../toolkit/replies.ts';
import { isUncheckedPath } from '../toolkit/unchecked-games.ts';
import { CARD_GAMES, callOf, currencyOf, sentOf } from './calls.ts';
import { CRASH_CROWD, CRASH_FILTER, DuelCrash } from './crash.ts';
import { gameOf, isOpen, paidMultiplier, readRound } from './games.ts';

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
  const crash = new DuelCrash();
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
    const round = object(data.round ?? data.blackjackNext ?? data);
    const number = name(round.hand_id ?? round.id);
    if (!call || !number) return [];
    // Under an action that we do not know, a bet is recognised by the seeds that it names.
    if (call.kind === 'other' && !('nonce' in round && 'server_seed_hashed' in round)) return [];
    const isNew = call.kind === 'bet' || call.kind === 'other';
    const game = gameOf(round) ?? call.game;
    const open = isOpen(game, round);
    // A finished round that we did not see may be from any earlier pair.
    if (call.kind === 'resume' && !open && !gameById.has(number)) return [];
    const id = idOf(game, number);
    const seeds = dealtFrom(round);
    const transaction = name(round.transaction_id);
    // A blackjack hand is looked up by its own id.
    const record = transaction ?? (game === 'blackjack' ? number : undefined);
    if (record) byTransaction.set(record, { id, game, hash: seeds.hash ?? byTransaction.get(record)?.hash });
    const sent = sentOf(request);
    const fields = {
      id,
      otherId: transaction,
      game,
      sent,
      ...seeds,
      // Video poker is staked and paid in coins.
      amount: decimal((game === 'video-poker' && round.amount_coins) || round.amount_currency),
      payout: decimal(round.amount_won ?? round.win_amount),
      multiplier: paidMultiplier(game, round),
      currency: currencyOf(round.balance_type) ?? sent?.currency,
      open: open || undefined,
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
    version: 5,
    filter: {
      http: [
        { path: '/api/v\\d/(client-seed|user/transactions/)' },
        { path: '/api/v\\d/(games/)?[\\w-]+/(bet|start|play|reveal|step|cashout|active)/?$' },
        { path: `/api/v\\d/(${CARD_GAMES.join('|')})(/\\d+/\\w+)?/?$` },
        { path: '/api/v\\d/(?!user|auth)', mentions: 'server_seed' },
      ],
      ...CRASH_FILTER,
    },
    crowd: CRASH_CROWD,

    sent(request) {
      const isRotation = /\/client-seed\/rotate\/?$/.test(request.url.pathname);
      return isRotation ? { rotates: true, sentClientSeed: sentClientSeedOf(request) } : sentOf(request);
    },

    traffic(exchange) {
      const { request } = exchange;
      const reply = readJson(exchange.body);
      const transaction = /\/user\/transactions\/([\w-]+)/.exec(request.url.pathname)?.[1];
      const atCrash = transaction && crash.transaction(transaction, reply, exchange.at);
      if (atCrash) return { seen: atCrash };
      if (transaction) return withCandidates(readTransaction(transaction, reply), reply);
      const seedCall = /\/client-seed(\/rotate)?\/?$/.exec(request.url.pathname);
      if (seedCall) {
        const pair = readPair(reply);
        if (!pair) return { ...withCandidates([], reply), ...classifyEmptyReply(exchange, reply) };
        return withCandidates(seedCall[1] ? rotationFacts(pair, sentClientSeedOf(request)) : [pair], reply);
      }
      const seen = readBet(request, reply);
      return seen.length === 0 && sentOf(request)
        ? classifyEmptyReply(exchange, reply)
        : withCandidates(seen, reply);
    },

    frame: (frame) => crash.frame(frame),

    isUncheckedGame: ({ pathname }) => !/\/crash\/?$/.test(pathname) && isUncheckedPath(pathname),
  };
}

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
  findValue,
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
import { readDice, readMoney, readParams, readSettledMines } from './games.ts';

interface Call {
  game: string;
  action: string;
  isNew: boolean;
}

function callOf({ method, url }: HttpRequest): Call | undefined {
  const [, slug, action] =
    /\/(?:fast-games|originals)\/([\w-]{1,40})\/(place-bet|auto-bet|open-tile|cash-out-bet)\/?$/.exec(
      url.pathname,
    ) ?? [];
  if (method !== 'POST' || !slug || !action || /crash/.test(slug)) return undefined;
  return {
    game: slug === 'mine-game' ? 'mines' : slug.replace(/-game$/, ''),
    action,
    isNew: /^(place|auto)/.test(action),
  };
}

const dealtFrom = (reply: Json) => ({
  nonce: findValue(reply, whole, 'consumedNonce', 'nonce'),
  hash: findValue(reply, hash, 'serverSeedHash', 'hashedServerSeed', 'activeServerSeedHash'),
  clientSeed: findValue(reply, text, 'clientSeed'),
});

/** `safeTiles` were answered as safe in replies that name no round, so they are held against the settled one. */
function sentOf({ game, action, isNew }: Call, request: JsonObject, safeTiles: number[] = []): Sent {
  if (action === 'cash-out-bet') return cashOutOf(game, { picks: safeTiles });
  if (!isNew) return choiceIn(game, { picks: [...safeTiles, ...(wholes([request.tile]) ?? [])] });
  const currency = coin(request.currencyCode);
  return { game, params: readParams(game, request), amount: readMoney(request).amount, currency };
}

const isRotation = ({ url }: HttpRequest): boolean => /\/provably-fair\/rotate\/?$/.test(url.pathname);

const sentClientSeedOf = ({ body }: HttpRequest): string | undefined =>
  text(object(readJson(body)).clientSeed);

function readSeeds(reply: JsonObject, request: HttpRequest): Fact[] {
  const activeHash = hash(reply.activeServerSeedHash);
  if (!activeHash) return [];
  const { nextServerSeedHash, clientSeed, nonce } = reply;
  const pair: Pair = {
    kind: 'pair',
    hash: activeHash,
    nextHash: hash(nextServerSeedHash),
    clientSeed: text(clientSeed),
    counter: whole(nonce),
  };
  if (!isRotation(request)) return [pair];
  // The hash beside the revealed seed is the new pair's.
  const serverSeed = filled(reply.revealedServerSeed);
  const reveal: Fact[] = serverSeed ? [{ kind: 'reveal', serverSeed }] : [];
  return [...rotationFacts(pair, sentClientSeedOf(request)), ...reveal];
}

/** The mines round that this document began last. */
interface OpenMines {
  id: string;
  safeTiles: number[];
}

function readBet(call: Call, data: JsonObject, sent: JsonObject, openMines?: OpenMines): Fact[] {
  const { game, action, isNew } = call;
  const id = name(data.id) ?? findValue(data, name, 'betId', 'roundId', 'id');
  if (!id) return [];
  const mines = findObject(data, (found) => 'mineCount' in found) ?? data;
  const open = game === 'mines' && !mines.mineTiles && (action === 'place-bet' || data.mineTile === false);
  const round = {
    id,
    game,
    sent: sentOf(call, sent, openMines?.id === id ? openMines.safeTiles : []),
    ...dealtFrom(data),
    ...readMoney(data),
    sentClientSeed: isNew ? text(sent.clientSeed) : undefined,
    // The multiplier of mines is cut to two places for display.
    multiplier: game === 'mines' ? undefined : findValue(data, decimal, 'multiplier'),
    currency: findValue(data, coin, 'currencyCode') ?? coin(sent.currencyCode),
    open: open || undefined,
    continued: !isNew || undefined,
  };
  if (game === 'dice') return roundFacts(round, readDice(data));
  if (game === 'mines' && !open) return roundFacts(round, readSettledMines(mines, isNew));
  return roundFacts(round, { params: readParams(game, data) });
}

export function createLiqdAdapter(): Adapter {
  let openMines: OpenMines | undefined;
  return {
    version: 2,
    filter: {
      http: [
        {
          path: '/provably-fair/(active|rotate)|/(fast-games|originals)/[\\w-]+/(place-bet|auto-bet|open-tile|cash-out-bet)',
        },
        { path: '/(fast-games|originals)/', mentions: 'serverSeed' },
      ],
    },

    sent(request) {
      if (isRotation(request)) return { rotates: true, sentClientSeed: sentClientSeedOf(request) };
      const call = callOf(request);
      if (!call) return undefined;
      const sent = object(readJson(request.body));
      return { ...sentOf(call, sent), sentClientSeed: call.isNew ? text(sent.clientSeed) : undefined };
    },

    traffic(exchange) {
      const { request } = exchange;
      const reply = readJson(exchange.body);
      const data = object(object(reply).data ?? reply);
      const call = callOf(request);
      if (!call && !/\/provably-fair\/(active|rotate)\/?$/.test(request.url.pathname)) {
        // The calculator answers with whatever it was given, so only a bet that is fetched counts.
        const isLookUp =
          request.method === 'GET' && 'nonce' in data && !request.url.pathname.includes('verify');
        return withCandidates(isLookUp ? lookUpFacts(dealtFrom(data), name(data.id)) : [], reply);
      }
      const sent = object(readJson(request.body));
      const seen = call ? readBet(call, data, sent, openMines) : readSeeds(data, request);
      const [round] = seen;
      if (call?.isNew && round?.kind === 'round' && round.open) openMines = { id: round.id, safeTiles: [] };
      if (data.mineTile === false && openMines)
        openMines.safeTiles = [...new Set([...openMines.safeTiles, ...(wholes([sent.tile]) ?? [])])].slice(
          -64,
        );
      // The answer to one tile names no round. The settled round lists every pick.
      if (seen.length > 0 || typeof data.mineTile === 'boolean') return withCandidates(seen, reply);
      return { ...withCandidates([], reply), ...classifyEmptyReply(exchange, reply) };
    },

    isUncheckedGame: (url) => isUncheckedPath(url.pathname),
  };
}

import { createLRU } from 'lru.min';
import type { Fact } from '../../core/observation.ts';
import type { Params, Sent } from '../../core/play.ts';
import type { Adapter, HttpRequest } from '../adapter.ts';
import { lookUpFacts, type Pair, rotationFacts, roundFacts } from '../toolkit/facts.ts';
import { cashOutOf, choiceIn, type GameState, minesState } from '../toolkit/game-state.ts';
import {
  decimal,
  filled,
  findObject,
  hash,
  type Json,
  type JsonObject,
  name,
  object,
  objectsIn,
  some,
  text,
  whole,
  wholes,
  word,
} from '../toolkit/json.ts';
import { readJson } from '../toolkit/read-json.ts';
import { classifyEmptyReply, withCandidates } from '../toolkit/replies.ts';
import { isUncheckedPath } from '../toolkit/unchecked-games.ts';

/** Each game has its own pair, so the site's name for the game is the scope. */
function callOf({ url }: HttpRequest) {
  const [, scope, action] = /\/housegames\/(\w{1,40})\/(\w+)/.exec(url.pathname) ?? [];
  return scope && action && !/crash/.test(scope)
    ? { scope, action, game: scope === 'mines2' ? 'mines' : scope }
    : undefined;
}

const minesParams = (from: JsonObject): Params => ({ tiles: whole(from.grid), mines: whole(from.mines) });

function sentOf(request: HttpRequest): Sent | undefined {
  const call = callOf(request);
  const sent = object(readJson(request.body));
  if (call?.action === 'action' && call.game === 'mines') {
    return sent.action === 'cashout' ? cashOutOf('mines') : choiceIn('mines', { picks: wholes([sent.tile]) });
  }
  if (call?.action !== 'bet') return undefined;
  const params = call.game === 'mines' ? { ...minesParams(sent), picks: wholes(sent.tiles) } : {};
  return { game: call.game, params, amount: decimal(sent.amount) };
}

const isRotation = ({ url }: HttpRequest): boolean => /change_seed/.test(url.pathname);

function readMines(round: JsonObject): GameState | undefined {
  const params = minesParams(round);
  const opened = wholes(round.opened);
  const hit = whole(round.hit);
  const mines = some(wholes(round.field));
  if (!opened || !params.mines || !params.tiles || (round.active !== true && !mines)) return undefined;
  const safe = opened.filter((tile) => tile !== hit);
  const picks = hit === undefined ? safe : [...safe, hit];
  return minesState({ params: { ...params, picks }, mines, safe: safe.length, bust: hit !== undefined });
}

function readRound(request: HttpRequest, reply: JsonObject): Fact[] {
  const call = callOf(request);
  const round = object(reply.game);
  const id = name(round.roundId ?? round.id);
  if (!call || !id) return [];
  const { scope, game, action } = call;
  const fairness = object(round.fairness);
  const seeds = {
    nonce: whole(fairness.nonce),
    hash: hash(fairness.hashedServerSeed),
    clientSeed: text(fairness.clientSeed),
  };
  const state = game === 'mines' ? readMines(round) : { params: {} };
  const open = round.active === true;
  if (action === 'game_detail' || (request.method === 'GET' && !open)) {
    return lookUpFacts(
      {
        scope,
        ...seeds,
        serverSeed: filled(fairness.serverSeed),
        outcome: open ? undefined : state?.outcome,
      },
      id,
    );
  }
  const fields = {
    id,
    otherId: round.roundId ? name(round.id) : undefined,
    game,
    scope,
    sent: sentOf(request),
    ...seeds,
    amount: decimal(round.stake),
    payout: decimal(round.payout),
    // After a bust the site's field keeps its last value.
    multiplier: round.outcome === 'mine' ? '0' : decimal(round.multiplier),
    open: open || undefined,
    continued: action !== 'bet' || undefined,
  };
  return roundFacts(fields, state);
}

function readPair(reply: Json, scope: string | undefined): Pair | undefined {
  const seed = findObject(
    reply,
    (found, path) => hash(found.hashedServerSeed) && !/prev|old|last|reveal/i.test(path),
  );
  const active = hash(seed?.hashedServerSeed);
  if (!seed || !active) return undefined;
  return {
    kind: 'pair',
    scope,
    hash: active,
    nextHash: hash(seed.hashedNextServerSeed),
    clientSeed: text(seed.clientSeed),
    counter: whole(seed.nonce),
  };
}

export function createHouseBetsAdapter(): Adapter {
  const scopeByHash = createLRU<string, string | undefined>({ max: 200 });
  let lastScope: string | undefined;

  /** The field with the old seed is not known. It is taken as presented only if nothing else could be it. */
  function oldSeed(reply: Json): string | undefined {
    const fields = [...objectsIn(reply)].flatMap(({ found, path }) =>
      Object.entries(found).map(([key, value]) => ({ key: `${path}.${key}`, value })),
    );
    const seeds = fields
      .filter(({ key }) => /seed|reveal/i.test(key) && !/hash|client|next|id$/i.test(key))
      .flatMap(({ value }) =>
        typeof value === 'string' && hash(value) && !scopeByHash.has(value) ? value : [],
      );
    return new Set(seeds).size === 1 ? seeds[0] : undefined;
  }

  function readSeeds(request: HttpRequest, reply: Json): Fact[] {
    const sent = object(readJson(request.body));
    const pair = readPair(reply, word(request.url.searchParams.get('gameType') ?? sent.gameType));
    if (!pair) return [];
    for (const known of [pair.hash, pair.nextHash]) if (known) scopeByHash.set(known, pair.scope);
    if (!isRotation(request)) return [pair];
    const serverSeed = oldSeed(reply);
    const reveal: Fact[] = serverSeed ? [{ kind: 'reveal', scope: pair.scope, serverSeed }] : [];
    return [...rotationFacts(pair, text(sent.clientSeed)), ...reveal];
  }

  return {
    version: 3,
    filter: {
      http: [
        { path: '/housegames/(seeds|change_seed|\\w+/(bet|action))/?$' },
        { path: '/housegames/', mentions: 'seed' },
      ],
    },

    sent(request) {
      if (isRotation(request)) {
        const { gameType, clientSeed } = object(readJson(request.body));
        return { rotates: true, scope: word(gameType), sentClientSeed: text(clientSeed) };
      }
      const sent = sentOf(request);
      return sent && { ...sent, scope: callOf(request)?.scope };
    },

    traffic(exchange) {
      const { request } = exchange;
      const reply = readJson(exchange.body);
      const isSeedCall = /\/(seeds|change_seed)\/?$/.test(request.url.pathname);
      const seen = isSeedCall ? readSeeds(request, reply) : readRound(request, object(reply));
      lastScope = seen.find((fact) => fact.kind !== 'detail' && fact.scope)?.scope ?? lastScope;
      const isExpected = isSeedCall || /\/mines2\/(bet|action)\/?$/.test(request.url.pathname);
      const empty = seen.length === 0 ? classifyEmptyReply(exchange, reply) : {};
      // The replies of the other games are not known, so one that we cannot read is no sign of a change.
      return { ...withCandidates(seen, reply), ...(isExpected ? empty : { refused: empty.refused }) };
    },

    markup({ url, labelled }) {
      const pageScope = /mines/i.test(url.pathname) ? 'mines2' : lastScope;
      const scoped = (fact: Fact) => ({
        ...fact,
        scope: ('hash' in fact && scopeByHash.get(fact.hash ?? '')) || pageScope,
      });
      return {
        ...labelled,
        seen: labelled.seen?.map((fact) => (fact.kind === 'reveal' ? fact : scoped(fact))),
      };
    },

    isUncheckedGame: (url) => isUncheckedPath(url.pathname),
  };
}

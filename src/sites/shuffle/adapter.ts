import { createLRU } from 'lru.min';
import type { Fact } from '../../core/observation.ts';
import type { Sent } from '../../core/play.ts';
import type { Adapter, SentRotation } from '../adapter.ts';
import { blackjackStep } from '../toolkit/blackjack.ts';
import {
  lookUpFacts,
  type Pair,
  revealFacts,
  rotationFacts,
  roundFacts,
  UNREADABLE,
} from '../toolkit/facts.ts';
import { cashOutOf, choiceIn, slugOf } from '../toolkit/game-state.ts';
import {
  argumentOf,
  isMutation,
  mutatedField,
  type Operation,
  operationOf,
  unbatch,
} from '../toolkit/graphql.ts';
import {
  coin,
  decimal,
  figure,
  filled,
  hash,
  isObject,
  type Json,
  type JsonObject,
  list,
  name,
  object,
  text,
  whole,
  word,
} from '../toolkit/json.ts';
import { readJson } from '../toolkit/read-json.ts';
import { classifyEmptyReply, withCandidates } from '../toolkit/replies.ts';
import { isUncheckedPath } from '../toolkit/unchecked-games.ts';
import { isOpen, picksOf, readActions, readParams } from './games.ts';

const CHECKED = ['dice', 'limbo', 'mines', 'keno', 'plinko', 'wheel', 'roulette', 'tower', 'blackjack'];
const ROTATION = 'gameSeedChangeAndReveal';

/** From a field such as `minesNext`. Crash runs on a hash chain, and sports on no seed at all. */
function callOf(field: string | undefined) {
  const [, stem, verb] =
    /^([a-z]\w{1,40}?)(Play|Start|AutoBet|Auto|Next|Cashout|ActiveBet)$/.exec(field ?? '') ?? [];
  if (!stem || !verb || /crash|sport/i.test(stem)) return undefined;
  return { game: slugOf(stem), verb, isNew: /^(Play|Start|Auto)/.test(verb) };
}

/** What a request asks for. Under a name that we do not know, a bet is a stake that is answered with actions. */
function callOfRequest(operation: Operation) {
  const field = mutatedField(operation) ?? '';
  const isStake =
    operation.query.includes('shuffleOriginalActions') && 'amount' in object(operation.variables.data);
  const game = /^(?!.*(?:[cC]rash|[sS]port))[a-z]{1,40}/.exec(field)?.[0];
  return callOf(field) ?? (isStake && game ? { game, verb: '', isNew: true } : undefined);
}

function sentOf(operation: Operation): Sent | undefined {
  const call = callOfRequest(operation);
  if (!call) return undefined;
  const { game, verb, isNew } = call;
  const request = object(operation.variables.data);
  if (verb === 'Cashout') return cashOutOf(game);
  if (verb === 'Next' && game === 'blackjack') return { game, ...blackjackStep(word(request.action)) };
  if (verb === 'Next') return choiceIn(game, { picks: picksOf(request) });
  if (!isNew) return undefined;
  const params = { ...readParams(game, request), ...(game === 'tower' && { picks: picksOf(request) }) };
  // Whether a reply's stake includes the side bets is not known.
  const hasSideBet = figure(request.perfectPairAmount) || figure(request.twentyOnePlusThreeAmount);
  return {
    game,
    params,
    amount: hasSideBet ? undefined : decimal(request.amount),
    currency: coin(request.currency),
  };
}

const sentClientSeedOf = (operation: Operation): string | undefined =>
  argumentOf(operation, ROTATION, 'newClientSeed') ?? text(operation.variables.clientSeed);

function rotationOf(operation: Operation): SentRotation | undefined {
  const isRotation = mutatedField(operation) === ROTATION || operation.name === 'ChangeGameSeed';
  return isRotation ? { rotates: true, sentClientSeed: sentClientSeedOf(operation) } : undefined;
}

function actionsOf(bet: JsonObject): { game?: string; actions: JsonObject[] } {
  const all = list(bet.shuffleOriginalActions).map(object);
  const inOrder = all.toSorted(
    (a, b) => Date.parse(text(a.createdAt) ?? '') - Date.parse(text(b.createdAt) ?? '') || 0,
  );
  const wrapped = inOrder.map(({ action }) => object(action));
  const game = Object.entries(wrapped[0] ?? {}).find(([, content]) => isObject(content))?.[0];
  return { game: game && slugOf(game), actions: wrapped.map((action) => object(action[game ?? ''])) };
}

/** The list is told apart by status: its order is not known, and neither is the retired entry's status. */
function readSeeds(content: Json): { pair?: Pair; reveals: Fact[] } {
  const seeds = [content].flat().map(object);
  const withStatus = (status: string) => seeds.find((seed) => word(seed.status) === status);
  const active = withStatus('active');
  const next = withStatus('next');
  const activeHash = hash(active?.hashedSeed);
  const retired = seeds.filter((seed) => seed !== active && seed !== next);
  const reveals = retired.flatMap((seed) => revealFacts(filled(seed.seed), hash(seed.hashedSeed)));
  if (!active || !activeHash) return { reveals };
  const { clientSeed, currentNonce } = active;
  return {
    reveals,
    pair: {
      kind: 'pair',
      hash: activeHash,
      nextHash: hash(next?.hashedSeed),
      clientSeed: text(clientSeed),
      counter: whole(currentNonce),
    },
  };
}

function readLookUp(bet: JsonObject): Fact[] {
  const seed = object(bet.gameSeed);
  const { game = '', actions } = actionsOf(bet);
  if (game === 'crash' || object(bet.game).slug === 'crash') return [];
  const open = isOpen(game, bet, actions, '');
  const outcome = readActions(game, actions, { verb: '', request: {}, earlier: [], open })?.outcome;
  const dealtFrom = {
    nonce: whole(bet.gameSeedNonce),
    hash: hash(seed.hashedSeed),
    clientSeed: text(seed.clientSeed),
  };
  return lookUpFacts({ ...dealtFrom, serverSeed: filled(seed.seed), outcome }, name(bet.id));
}

export function createShuffleAdapter(): Adapter {
  const picksByBet = createLRU<string, number[]>({ max: 100 });
  const seenBets = createLRU<string, true>({ max: 2000 });

  /** Some games' fields are not known, so a mutation's bet is also told by its actions. */
  function callOfReply(field: string, id: string, bet: JsonObject, operation: Operation) {
    const { game, actions } = actionsOf(bet);
    if (!game || /crash|sport/i.test(field + game)) return undefined;
    const slug = slugOf(field);
    if (!(operation.query ? isMutation(operation) : slug === `${game}-bet`)) return undefined;
    const request = { ...operation.variables, ...object(operation.variables.data) };
    const namesBet = Object.values(request).includes(id) || operation.query.includes(`"${id}"`);
    // Such as sharing a past bet.
    if (namesBet && !slug.includes(game)) return undefined;
    const isNew = !namesBet && !seenBets.has(id) && (actions.length === 1 || 'amount' in request);
    return { game, verb: game === 'mines' || game === 'tower' ? 'Start' : '', isNew };
  }

  function readPlay(field: string, bet: JsonObject, operation: Operation): Fact[] {
    const id = name(bet.id);
    const call = id && (callOf(field) ?? callOfReply(field, id, bet, operation));
    if (!id || !call) return [];
    seenBets.set(id, true);
    const { game = call.game, actions } = actionsOf(bet);
    const request = object(operation.variables.data);
    const { verb } = call;
    const open = isOpen(game, bet, actions, verb);
    const state = readActions(game, actions, { verb, request, earlier: picksByBet.get(id) ?? [], open });
    if (open) picksByBet.set(id, state?.params.picks ?? []);
    const round = {
      id,
      game,
      sent: sentOf(operation),
      nonce: whole(bet.gameSeedNonce),
      amount: decimal(bet.amount),
      payout: decimal(bet.payout),
      multiplier: decimal(bet.multiplier),
      currency: coin(bet.currency),
      open: open || undefined,
      continued: !call.isNew || undefined,
    };
    return roundFacts(round, state);
  }

  function readField(field: string, content: Json, operation: Operation): Fact[] {
    if (!content) return [];
    if (field === 'bet') return readLookUp(object(content));
    if (field !== 'currentGameSeeds' && field !== ROTATION)
      return readPlay(field, object(content), operation);
    const { pair, reveals } = readSeeds(content);
    if (field === 'currentGameSeeds') return [pair ?? UNREADABLE, ...reveals];
    return [...rotationFacts(pair, sentClientSeedOf(operation)), ...reveals];
  }

  return {
    version: 3,
    filter: {
      http: [
        {
          path: '/graphql/?$',
          mentions: 'seed|shuffleOriginalActions|(?:Play|Start|Auto|AutoBet|Next|Cashout)\\s*["(]',
        },
      ],
    },

    sent({ body }) {
      const operation = operationOf(readJson(body));
      return rotationOf(operation) ?? sentOf(operation);
    },

    traffic(exchange) {
      const request = readJson(exchange.request.body);
      const reply = readJson(exchange.body);
      const seen = unbatch(request, reply).flatMap(([operation, part]) =>
        Object.entries(object(object(part).data)).flatMap(([field, content]) =>
          readField(field, content, operation),
        ),
      );
      const operation = operationOf(request);
      if (seen.length === 0 && (rotationOf(operation) ?? sentOf(operation)))
        return classifyEmptyReply(exchange, reply);
      return /seed/i.test(exchange.body) ? withCandidates(seen, reply) : { seen };
    },

    isUncheckedGame: (url) => isUncheckedPath(url.pathname, /\/games\/(?:originals\/)?([^/]+)/, CHECKED),
  };
}

import type { Adapter, SentBet } from '../adapter.ts';
import { emptyHanded, Recent, withCandidates } from '../facts.ts';
import { mutatedField, type Operation, operationOf, unbatch } from '../graphql.ts';
import { decimal, isObject, type JsonObject, name, object, readJson, word } from '../json.ts';
import { type Call, callOfField, callOfPath } from './calls.ts';
import { readParams } from './games.ts';
import { StakeReplies } from './replies.ts';

const PLAY_FIELD = '(?:Bet|Roll|Spin|Next|Cashout)';

function sentBet(call: Call | undefined, request: JsonObject): SentBet | undefined {
  if (call?.kind !== 'bet') return undefined;
  const { game } = call;
  return {
    game,
    params: readParams(game, request),
    amount: decimal(request.amount),
    currency: word(request.currency),
  };
}

const callOfOperation = (operation: Operation) => callOfField(mutatedField(operation) ?? '');

/** The traffic half of an adapter for Stake's API, which Primedice shares. */
export function stakeTraffic(): Required<Pick<Adapter, 'filter' | 'sent' | 'traffic' | 'frame'>> {
  const replies = new StakeReplies();
  const subscriptions = new Recent<string, Operation>(500);
  return {
    filter: {
      http: [
        { path: '/_api/casino/' },
        { path: '/graphql/?$', mentions: `seed|${PLAY_FIELD}"?\\s*[(:{"]|BetList` },
      ],
      // Only the first field is tested, so that public feeds stay in the page.
      textFrames: `"data"\\s*:\\s*\\{\\s*"(?:\\w{0,40}${PLAY_FIELD}|houseBets|\\w{0,20}Seed\\w{0,20})"|activeServerSeed|serverSeedByHash|"query"\\s*:\\s*"\\s*mutation`,
    },

    sent({ method, url, body }) {
      if (method !== 'POST') return undefined;
      const request = readJson(body);
      const call = callOfPath(url.pathname);
      if (call) return sentBet(call, object(request));
      const operation = operationOf(request);
      return sentBet(callOfOperation(operation), operation.variables);
    },

    traffic(exchange) {
      const { url, body } = exchange.request;
      const reply = readJson(exchange.body);
      const request = readJson(body);
      const call = callOfPath(url.pathname);
      if (!call && url.pathname.includes('/_api/casino/')) return {};
      const parts = call ? [[operationOf({ variables: request }), reply] as const] : unbatch(request, reply);
      const seen = parts.flatMap(([operation, part]) => {
        const { data } = object(part);
        return replies.read(isObject(data) ? data : object(part), operation, call);
      });
      const { kind } = call ?? callOfOperation(operationOf(request)) ?? {};
      if (seen.length === 0 && (kind === 'bet' || kind === 'step')) return emptyHanded(exchange, reply);
      return /seed/i.test(exchange.body + body) ? withCandidates(seen, reply) : { seen };
    },

    frame({ socket, direction, data }) {
      const message = object(typeof data === 'string' ? readJson(data) : undefined);
      const key = name(message.id) ?? '';
      const payload = object(message.payload ?? message);
      if (direction === 'sent') {
        const operation = operationOf(payload);
        subscriptions.set(`${socket} ${key}`, operation);
        return { asks: { key, bet: sentBet(callOfOperation(operation), operation.variables) } };
      }
      const operation = subscriptions.get(`${socket} ${key}`) ?? operationOf(undefined);
      const seen = replies.read(object(payload.data), operation);
      return { answers: key, ...(/seed/i.test(String(data)) ? withCandidates(seen, payload) : { seen }) };
    },
  };
}

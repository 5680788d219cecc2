import { createLRU } from 'lru.min';
import type { Action, Adapter } from '../adapter.ts';
import { type Operation, operationOf, unbatch } from '../toolkit/graphql.ts';
import { isObject, name, object } from '../toolkit/json.ts';
import { readJson } from '../toolkit/read-json.ts';
import { classifyEmptyReply, withCandidates } from '../toolkit/replies.ts';
import { callOfOperation, callOfPath } from './calls.ts';
import { StakeReplies } from './replies.ts';
import { rotationOf, sentOf } from './requests.ts';

const PLAY_FIELD = '(?:Bet|Roll|Spin|Next|Cashout)';

const actionOf = (operation: Operation): Action | undefined =>
  rotationOf(operation) ?? sentOf(callOfOperation(operation), operation.variables);

/** The traffic half of an adapter for Stake's API, which Primedice shares. */
export function stakeTraffic(): Required<Pick<Adapter, 'filter' | 'sent' | 'traffic' | 'frame'>> {
  const replies = new StakeReplies();
  const subscriptions = createLRU<string, Operation>({ max: 500 });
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
      return call ? sentOf(call, object(request)) : actionOf(operationOf(request));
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
      if (seen.length === 0 && (call ? sentOf(call, object(request)) : actionOf(operationOf(request)))) {
        return { ...withCandidates([], call ? undefined : reply), ...classifyEmptyReply(exchange, reply) };
      }
      return /seed/i.test(exchange.body + body) ? withCandidates(seen, reply) : { seen };
    },

    frame({ socket, direction, data }) {
      const message = object(typeof data === 'string' ? readJson(data) : undefined);
      const key = name(message.id) ?? '';
      const payload = object(message.payload ?? message);
      if (direction === 'sent') {
        const operation = operationOf(payload);
        subscriptions.set(`${socket} ${key}`, operation);
        return { asks: { key, action: actionOf(operation) } };
      }
      const operation = subscriptions.get(`${socket} ${key}`) ?? operationOf(undefined);
      const seen = replies.read(object(payload.data), operation);
      const refused = seen.length === 0 && Boolean(payload.errors);
      return {
        answers: key,
        refused,
        ...(/seed/i.test(String(data)) ? withCandidates(seen, payload) : { seen }),
      };
    },
  };
}

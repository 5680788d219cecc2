import { createLRU } from 'lru.min';
import type { Fact } from '../../core/observation.ts';
import type { Action, Adapter } from '../adapter.ts';
import { type Operation, operationOf, unbatch } from '../toolkit/graphql.ts';
import { isObject, type JsonObject, name, object } from '../toolkit/json.ts';
import { readJson } from '../toolkit/read-json.ts';
import { classifyEmptyReply, withCandidates } from '../toolkit/replies.ts';
import { type Call, callOfOperation, callOfPath } from './calls.ts';
import { type Arrival, CRASH_FILTER, isCrashField, type StakeCrash } from './crash.ts';
import { StakeReplies } from './replies.ts';
import { rotationOf, sentOf } from './requests.ts';

const PLAY_FIELD = '(?:Bet|Roll|Spin|Next|Cashout)';

/** Crash's replies list other players, so they are not searched for seeds. */
const isAllCrash = (data: JsonObject): boolean =>
  Object.keys(data).length > 0 && Object.keys(data).every(isCrashField);

/** The traffic half of an adapter for Stake's API, which Primedice shares but for crash. */
export function stakeTraffic(
  crash?: StakeCrash,
): Required<Pick<Adapter, 'filter' | 'sent' | 'traffic' | 'frame'>> {
  const replies = new StakeReplies();
  const subscriptions = createLRU<string, Operation>({ max: 500 });
  const orCrash = (source: string) => (crash ? `|${source}` : '');
  const actionOf = (operation: Operation): Action | undefined =>
    rotationOf(operation) ??
    sentOf(callOfOperation(operation), operation.variables) ??
    crash?.actionOf(operation);

  function read(data: JsonObject, operation: Operation, arrival: Arrival, call?: Call): Fact[] {
    const seen = replies.read(data, operation, call);
    crash?.follow(seen);
    return [...seen, ...(crash?.read(data, operation, arrival) ?? [])];
  }

  return {
    filter: {
      http: [
        { path: '/_api/casino/' },
        {
          path: '/graphql/?$',
          mentions: `seed|${PLAY_FIELD}"?\\s*[(:{"]|BetList${orCrash(CRASH_FILTER.mentions)}`,
        },
      ],
      // Only the first field is tested, so that public feeds stay in the page.
      textFrames: `"data"\\s*:\\s*\\{\\s*"(?:\\w{0,40}${PLAY_FIELD}|houseBets|\\w{0,20}Seed\\w{0,20})"|activeServerSeed|serverSeedByHash|"query"\\s*:\\s*"\\s*mutation${orCrash(CRASH_FILTER.textFrames)}`,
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
        return read(isObject(data) ? data : object(part), operation, exchange, call);
      });
      const action: Action | undefined = call
        ? sentOf(call, object(request))
        : actionOf(operationOf(request));
      // An empty answer to a crash bet is no gap in the seed pair's record.
      if ((action && 'inRound' in action) || isAllCrash(object(object(reply).data)))
        return { seen, refused: seen.length === 0 && classifyEmptyReply(exchange, reply).refused };
      if (seen.length === 0 && action) {
        return { ...withCandidates([], call ? undefined : reply), ...classifyEmptyReply(exchange, reply) };
      }
      return /seed/i.test(exchange.body + body) ? withCandidates(seen, reply) : { seen };
    },

    frame({ socket, direction, data, at }) {
      const message = object(typeof data === 'string' ? readJson(data) : undefined);
      const key = name(message.id) ?? '';
      const payload = object(message.payload ?? message);
      const stream = `${socket} ${key}`;
      if (direction === 'sent') {
        const operation = operationOf(payload);
        subscriptions.set(stream, operation);
        crash?.subscribed(stream);
        return { asks: { key, action: actionOf(operation) } };
      }
      const operation = subscriptions.get(stream) ?? operationOf(undefined);
      const seen = read(object(payload.data), operation, { at, socket, stream });
      const refused = seen.length === 0 && Boolean(payload.errors);
      return {
        answers: key,
        refused,
        ...(!isAllCrash(object(payload.data)) && /seed/i.test(String(data))
          ? withCandidates(seen, payload)
          : { seen }),
      };
    },
  };
}

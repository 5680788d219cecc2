// Keno sends `{ service, data }`, and an error as `{ code }`.
import type { Fact } from '../../core/observation.ts';
import { offerFact } from '../../core/offer.ts';
import type { Params } from '../../core/play.ts';
import { resultOf } from '../toolkit/game-state.ts';
import {
  coin,
  decimal,
  each,
  figure,
  hash,
  type Json,
  type JsonObject,
  list,
  name,
  object,
  some,
  text,
  whole,
  wholes,
  word,
} from '../toolkit/json.ts';
import { readJson } from '../toolkit/read-json.ts';
import type { Message } from './messages.ts';

const game = 'keno';
const RISKS = new Map<string | undefined, string>([
  ['default', 'classic'],
  ['mid', 'medium'],
]);
/** A wrong action, a wrong stake, no funds, a wrong bet, and the stake limit. */
const REFUSALS = ['11', '107', '108', '109', '115'];

/** The services that are read. `auth` holds the session's id, and `history` is everybody's bets. */
export const KENO_MESSAGES = String.raw`\{.*"service"\s*:\s*"(bet|pf|config)"|\{(?!.*"data"\s*:\s*[{[]).*"code"\s*:`;

const riskOf = (risk: Json): string | undefined => RISKS.get(word(risk)) ?? word(risk);

const termsOf = ({ selected, risk }: JsonObject): Params => ({ picks: wholes(selected), risk: riskOf(risk) });

/** A risk lists its tables from one pick upwards. */
const tablesIn = (settings: Json): Fact[] =>
  Object.entries(object(settings)).flatMap(([risk, tables]) =>
    list(tables).flatMap((table, place) => {
      const pays = each(object(table).value, figure)?.slice(0, place + 2);
      return pays?.length === place + 2
        ? offerFact({ type: 'table', game, params: { risk: riskOf(risk) }, pays })
        : [];
    }),
  );

const seeds = (data: JsonObject): Message => ({
  type: 'seeds',
  scope: game,
  active: {
    hash: hash(data.server_seed_hash),
    clientSeed: text(data.client_seed),
    counter: whole(data.nonce),
    nextHash: hash(data.next_server_seed_hash),
  },
  previous: {
    hash: hash(data.previous_server_seed_hash),
    clientSeed: text(data.previous_client_seed),
    counter: whole(data.previous_nonce),
    serverSeed: text(data.previous_server_seed),
  },
});

const result = (data: JsonObject): Message => ({
  type: 'result',
  game,
  id: name(data.round_id),
  state: resultOf(termsOf(data), 'drawn', some(wholes(data.numbers))),
  amount: decimal(data.bet_amount),
  payout: decimal(data.win_amount),
  multiplier: decimal(data.win_mult),
  currency: coin(data.currency),
});

function readRequest(service: Json, data: JsonObject): Message[] {
  if (service === 'bet')
    return [{ type: 'bet', sent: { game, params: termsOf(data), amount: decimal(data.amount) } }];
  // The game sends `pf` only to change seeds. The name of its field was not captured.
  const [, clientSeed] = Object.entries(data).find(([key]) => /seed/i.test(key)) ?? [];
  return service === 'pf' && clientSeed
    ? [{ type: 'rotate', scope: game, clientSeed: text(clientSeed) }]
    : [];
}

export function readKeno(json: string, isSent: boolean): Message[] {
  const { service, data: given, code } = object(readJson(json));
  const data = object(given);
  if (isSent) return readRequest(service, data);
  if (code !== undefined && Object.keys(data).length === 0)
    return [{ type: 'error', isRefusal: REFUSALS.includes(text(code) ?? '') }];
  if (service === 'bet') return [result(data)];
  if (service === 'pf') return [seeds(data)];
  return service === 'config' ? [{ type: 'settings', tables: tablesIn(data.game_settings) }] : [];
}

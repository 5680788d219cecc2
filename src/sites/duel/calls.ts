import type { Sent } from '../../core/play.ts';
import type { HttpRequest } from '../adapter.ts';
import { cashOutOf, choiceIn } from '../toolkit/game-state.ts';
import { coin, decimal, type Json, object, whole, wholes } from '../toolkit/json.ts';
import { readJson } from '../toolkit/read-json.ts';
import { readParams } from './games.ts';

/** A request to a game: a new bet, a step of one, a look at the open round, or an action that we do not know. */
export interface Call {
  game: string;
  kind: 'bet' | 'choice' | 'cash-out' | 'resume' | 'other';
}

/** These are dealt at `/blackjack`, and go on at `/blackjack/<id>/hit`. */
export const CARD_GAMES = ['blackjack', 'video-poker'];

const KINDS = new Map<string | undefined, Call['kind']>([
  ['bet', 'bet'],
  ['start', 'bet'],
  ['play', 'bet'],
  ['reveal', 'choice'],
  ['step', 'choice'],
  ['cashout', 'cash-out'],
]);

/** The wallets from number 101 on, as poky1084/xBot lists them. */
const WALLETS = 'btc bch eth ltc usdt usdc bnb trx sol xrp doge ada link avax gram hbar'.split(' ');

export const currencyOf = (wallet: Json): string | undefined =>
  WALLETS[(whole(wallet) ?? 0) - 101] ?? coin(wallet);

export function callOf({ method, url }: HttpRequest): Call | undefined {
  const [, game, id, action] =
    /\/api\/v\d\/(?:games\/)?([\w-]{1,40})(?:(\/\d+)?\/([\w-]+))?\/?$/.exec(url.pathname) ?? [];
  if (!game || /^(user|client-seed|crash|sports?)/.test(game)) return undefined;
  const isTable = !action && CARD_GAMES.includes(game);
  if (action === 'active' || (isTable && method === 'GET')) return { game, kind: 'resume' };
  if (method !== 'POST') return undefined;
  if (id) return CARD_GAMES.includes(game) ? { game, kind: 'choice' } : undefined;
  return { game, kind: isTable ? 'bet' : (KINDS.get(action) ?? 'other') };
}

export function sentOf(request: HttpRequest): Sent | undefined {
  const call = callOf(request);
  if (!call || call.kind === 'resume' || call.kind === 'other') return undefined;
  const { game, kind } = call;
  if (kind === 'cash-out') return cashOutOf(game);
  const sent = object(readJson(request.body));
  if (kind === 'choice') return choiceIn(game, { picks: wholes([sent.position]) });
  return {
    game,
    params: readParams(game, sent),
    amount: decimal(sent.amount),
    currency: currencyOf(sent.currency ?? sent.balance_type),
  };
}

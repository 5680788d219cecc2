import { slugOf } from '../toolkit/game-state.ts';
import { mutatedField, type Operation } from '../toolkit/graphql.ts';
import { stakeGameId } from './games.ts';

/** A request to a game: a new bet, a step of one, a look at its state, or an action that we do not know. */
export interface Call {
  game: string;
  kind: 'bet' | 'choice' | 'cash-out' | 'resume' | 'other';
}

/** Bets that do not use the seed pair. */
const OUTSIDE_THE_PAIR =
  /crash|slide|\bzoo\b|sport|multiplayer|third-party|softswiss|evolution|racing|swish|engine/;

export const usesPair = (game: string): boolean => !OUTSIDE_THE_PAIR.test(slugOf(game));

/** How a bought bonus is dealt is not known, so it counts as a game of its own, for which there is no method. */
export const BOUGHT_BONUS = 'tome-of-life-bonus';

function call(game: string, action: string): Call | undefined {
  if (!usesPair(game)) return undefined;
  if (/^slots-tome-of-life-bonus(-buy-in-bet)?$/.test(slugOf(`${game}-${action}`)))
    return { game: BOUGHT_BONUS, kind: 'bet' };
  if (/^(bet|roll|spin|auto-?bet)$/i.test(action)) return { game: stakeGameId(game), kind: 'bet' };
  if (/^get[-_]?state$/i.test(action)) return { game: stakeGameId(game), kind: 'resume' };
  if (/^cashout$/i.test(action)) return { game: stakeGameId(game), kind: 'cash-out' };
  return { game: stakeGameId(game), kind: /^next$/i.test(action) ? 'choice' : 'other' };
}

/** From `/_api/casino/<game>/<action>`. */
export function callOfPath(path: string): Call | undefined {
  const [, game, action] = /\/_api\/casino\/([\w-]+)\/([\w-]+)\/?$/.exec(path) ?? [];
  if (!game || !action) return undefined;
  return game === 'active-bet' ? call(action, 'getstate') : call(game, action);
}

/** From a GraphQL field such as `minesNext`. */
export function callOfField(field: string): Call | undefined {
  const [, game, action] = /^([a-z]\w{1,40}?)(Auto[Bb]et|Bet|Roll|Spin|Next|Cashout)$/.exec(field) ?? [];
  return game && action ? call(game, action) : undefined;
}

export const callOfOperation = (operation: Operation): Call | undefined =>
  callOfField(mutatedField(operation) ?? '');

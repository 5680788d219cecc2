import { hasLeaf } from '../toolkit/flat-json.ts';
import { GAMES } from '../toolkit/game-words.ts';
import { revealsSeedOf } from './commitment.ts';
import type { ParsedExchange } from './exchange.ts';
import type { PairInUse } from './pair-in-use.ts';

const SHARED_GAME = /\b(crash|aviator|slide|jackpot|lottery|battles?|pvp)\b/;
const ROUND = /\b(round|game state|table|room)\b/;

/**
 * A game that everyone plays at once has a seed for each round, and tells every page of it: `crash:gameState` with a
 * `serverSeedHash`. That is not the player's pair, unless something in it is the player's.
 */
export function isAboutSharedRound(exchange: ParsedExchange, pair: PairInUse): boolean {
  const { route, reply, isPushed, isWrite } = exchange;
  if (/\b(seeds?|rotate\w*)\b/.test(route)) return false;
  const isShared = isPushed
    ? [SHARED_GAME, GAMES, ROUND].some((words) => words.test(route)) || hasLeaf(reply, /^round id$/)
    : !isWrite && SHARED_GAME.test(route);
  const isOwn = reply.texts.some((text) => text === pair.hash || text === pair.clientSeed);
  return isShared && !isOwn && !revealsSeedOf(exchange, pair.hash);
}

import { type MessageKey, t } from './t.ts';

const GAMES = new Map<string, MessageKey>([
  ['baccarat', 'gameBaccarat'],
  ['blackjack', 'gameBlackjack'],
  ['dice', 'gameDice'],
  ['hash-dice', 'gameHashDice'],
  ['hilo', 'gameHilo'],
  ['keno', 'gameKeno'],
  ['limbo', 'gameLimbo'],
  ['mines', 'gameMines'],
  ['plinko', 'gamePlinko'],
  ['roulette', 'gameRoulette'],
  ['tower', 'gameTower'],
  ['video-poker', 'gameVideoPoker'],
  ['wheel', 'gameWheel'],
]);

/** A game that we have no word for keeps the site's own name. */
export function gameName(game: string): string {
  const key = GAMES.get(game);
  if (key) return t(key);
  return game ? game.charAt(0).toUpperCase() + game.slice(1) : t('gameUnknown');
}

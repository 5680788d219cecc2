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

const RANKS = ['2', '3', '4', '5', '6', '7', '8', '9', '10', 'J', 'Q', 'K', 'A'];
export const SUITS = ['♦', '♥', '♠', '♣'];

export const rankOf = (card: number) => RANKS[Math.floor(card / 4)] ?? '?';
export const cardName = (card: number): string => `${rankOf(card)}${SUITS[card % 4]}`;

import { isGameId } from '../core/games/catalogue.ts';
import { pascalCase } from './keys.ts';
import { t } from './t.ts';

/** How to type a game's result. `firstTile` is the number of a board's top left tile. */
export const resultHint = (game: string, firstTile = 0): string | undefined =>
  isGameId(game) ? t(`gameHint${pascalCase(game)}`, firstTile) : undefined;

/** A game that we have no word for keeps the site's own name. */
export function gameName(game: string): string {
  if (isGameId(game)) return t(`gameName${pascalCase(game)}`);
  return game ? game.charAt(0).toUpperCase() + game.slice(1) : t('gameUnknown');
}

const RANKS = ['2', '3', '4', '5', '6', '7', '8', '9', '10', 'J', 'Q', 'K', 'A'];
export const SUITS = ['♦', '♥', '♠', '♣'];

export const rankOf = (card: number) => RANKS[Math.floor(card / 4)] ?? '?';
export const cardName = (card: number): string =>
  card < 52 ? `${rankOf(card)}${SUITS[card % 4]}` : String(card);

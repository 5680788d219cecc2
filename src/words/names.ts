import { DECK, FACE_DOWN, NUMBERED, rankIn } from '../core/card-codes.ts';
import { GAMES, isGameId } from '../core/games/catalogue.ts';
import { pascalCase } from './keys.ts';
import { isMessageKey, t } from './t.ts';

/** How to type a game's result. `firstTile` is the number of a board's top left tile. */
export function resultHint(game: string, firstTile = 0): string | undefined {
  if (!isGameId(game)) return undefined;
  const hint = t(`gameHint${pascalCase(game)}`, firstTile);
  const { result, alsoShows } = GAMES.get(game) ?? {};
  return result !== 'multiplier' && alsoShows?.includes('multiplier') ? t('gameOrPays', hint) : hint;
}

function ifWorded(key: string): string | undefined {
  return isMessageKey(key) ? t(key) : undefined;
}

/** How to type a setting, where its label is not enough for this game. */
export const settingHint = (game: string, setting: string): string | undefined =>
  ifWorded(`gameSetting${pascalCase(game)}${pascalCase(setting)}`);

/** How a game turns its numbers into a result, where the method alone does not say. */
export const howDealt = (game: string): string | undefined => ifWorded(`workingOf${pascalCase(game)}`);

/** A game that we have no word for keeps the site's own name. */
export function gameName(game: string): string {
  if (isGameId(game)) return t(`gameName${pascalCase(game)}`);
  return game ? game.charAt(0).toUpperCase() + game.slice(1) : t('gameUnknown');
}

/** Games with their names, in the order of the alphabet. */
export const namedGames = (games: Iterable<string>): [game: string, name: string][] =>
  Array.from(games, (game): [string, string] => [game, gameName(game)]).sort(([, a], [, b]) =>
    a.localeCompare(b),
  );

const RANKS = ['2', '3', '4', '5', '6', '7', '8', '9', '10', 'J', 'Q', 'K', 'A'];
const SUITS = ['♦', '♥', '♠', '♣'];

/** A card whose face we do not know goes by the site's own number. */
export function rankOf(card: number): string {
  const rank = rankIn(card);
  return rank === undefined ? (card === FACE_DOWN ? '?' : `#${card - NUMBERED}`) : (RANKS[rank] ?? '?');
}

export const suitOf = (card: number): string => (card < DECK && SUITS[card % 4]) || '';

export const cardName = (card: number): string => rankOf(card) + suitOf(card);

/** 37 stands for the second zero of a wheel that has one. */
export const pocketName = (pocket: number): string => (pocket === 37 ? '00' : String(pocket));

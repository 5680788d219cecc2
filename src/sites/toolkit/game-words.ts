// How sites spell the names of games. Every text here is lower-case words, as `wordsOf` gives them.
import { wordsOf } from '../../core/key-words.ts';

export const SPELLINGS = {
  dice: '[a-z]*dice',
  limbo: 'limbo',
  mines: 'mines|minesweeper',
  plinko: 'plinkoo?',
  keno: 'keno',
  wheel: 'wheel',
  roulette: 'roulette',
  blackjack: 'black ?jack',
  hilo: 'hi ?lo|high(?:er)? ?low(?:er)?',
  baccarat: 'baccarat',
  'video-poker': 'video ?poker',
  tower: '(?:dragon)?towers?',
  coinflip: 'coin ?(?:flip|toss)',
  slots: 'slots',
  crash: '[a-z]*crash|aviator',
};

export const patternOf = (spellings: Record<string, string>) =>
  new RegExp(`\\b(?:(${Object.values(spellings).join(')|(')}))\\b`);

export const GAMES = patternOf(SPELLINGS);

export function nameIn(words: string, pattern = GAMES, spellings: object = SPELLINGS): string | undefined {
  const [, ...groups] = pattern.exec(words) ?? [];
  return Object.keys(spellings)[groups.findIndex(Boolean)];
}

/** Every spelling of a game that is recorded under this name. */
export function spellingsOf(game: string): RegExp {
  const own = wordsOf(game);
  const known = Object.entries(SPELLINGS).find(([name]) => name === nameIn(own));
  return new RegExp(`\\b(?:${known?.[1] ?? own}|${own})\\b`, 'g');
}

/** `this` if the words name the game, `other` if they name only other games, and `none` if they name no game. */
export function gameIn(words: string, game: string): 'this' | 'other' | 'none' {
  return words.match(spellingsOf(game)) ? 'this' : GAMES.test(words) ? 'other' : 'none';
}

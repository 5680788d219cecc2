import { baccarat } from './baccarat.ts';
import { blackjack } from './blackjack.ts';
import { singleDeck } from './cards.ts';
import { dice } from './dice.ts';
import type { Game } from './game.ts';
import { hilo } from './hilo.ts';
import { keno } from './keno.ts';
import { limbo } from './limbo.ts';
import { mines } from './mines.ts';
import { plinko } from './plinko.ts';
import { tower } from './tower.ts';
import { roulette, wheel } from './wheels.ts';

/** Every game that some rule can deal, by its name in a rounds file. */
export const GAMES: ReadonlyMap<string, Game> = new Map<string, Game>([
  ['dice', dice],
  ['hash-dice', dice],
  ['limbo', limbo],
  ['mines', mines],
  ['keno', keno],
  ['plinko', plinko],
  ['wheel', wheel],
  ['roulette', roulette],
  ['blackjack', blackjack],
  ['hilo', hilo],
  ['baccarat', baccarat],
  ['video-poker', singleDeck],
  ['tower', tower],
]);

/** These are dealt to all players at once from a chain of hashes, not from a player's seed pair. */
export function isHashChainGame(game: string): boolean {
  return game === 'crash' || game === 'slide';
}

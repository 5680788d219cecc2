import type { Outcome } from '../play.ts';
import { baccarat } from './baccarat.ts';
import { bars } from './bars.ts';
import { blackjack } from './blackjack.ts';
import { blueSamurai } from './blue-samurai.ts';
import { cases } from './cases.ts';
import { chicken } from './chicken.ts';
import { crash } from './crash.ts';
import { darts } from './darts.ts';
import { diamonds } from './diamonds.ts';
import { dice, hashDice } from './dice.ts';
import { drill } from './drill.ts';
import { flip } from './flip.ts';
import type { Game } from './game.ts';
import { hilo } from './hilo.ts';
import { keno } from './keno.ts';
import { limbo } from './limbo.ts';
import { mines } from './mines.ts';
import { moles } from './moles.ts';
import { packs } from './packs.ts';
import { plinko } from './plinko.ts';
import { primeDice } from './prime-dice.ts';
import { pump } from './pump.ts';
import { rockPaperScissors } from './rock-paper-scissors.ts';
import { roulette } from './roulette.ts';
import { scarabSpin } from './scarab-spin.ts';
import { snakes } from './snakes.ts';
import { tarot } from './tarot.ts';
import { tower } from './tower.ts';
import { videoPoker } from './video-poker.ts';
import { wheel } from './wheel.ts';

/** These are the same game at any site that has one of that name. */
const COMMON = {
  dice,
  'hash-dice': hashDice,
  limbo,
  mines,
  keno,
  plinko,
  wheel,
  roulette,
  blackjack,
  hilo,
  baccarat,
  'video-poker': videoPoker,
  tower,
};

/** Every game, by its name in a rounds file. The compiler asks for each one's drawing and words. */
const CATALOGUE = {
  ...COMMON,
  diamonds,
  flip,
  'rock-paper-scissors': rockPaperScissors,
  pump,
  chicken,
  cases,
  bars,
  darts,
  snakes,
  tarot,
  packs,
  'prime-dice': primeDice,
  drill,
  moles,
  'scarab-spin': scarabSpin,
  'tome-of-life': scarabSpin,
  'blue-samurai': blueSamurai,
  /** Crash for one player, dealt from their own seeds. */
  'solo-crash': limbo,
  crash,
  slide: crash,
};

export type GameId = keyof typeof CATALOGUE;

export const GAMES: ReadonlyMap<string, Game> = new Map<string, Game>(Object.entries(CATALOGUE));

export const isGameId = (name: string): name is GameId => GAMES.has(name);

/** Dice is dice everywhere, but another site's Diamonds or Flip need not be the game that we know. */
export const isCommonGame = (name: string): boolean => Object.hasOwn(COMMON, name);

/** The game whose result this is. An unlisted site may have its own name for it, such as "minesweeper". */
export function gameShowing(name: string, outcome: Outcome): GameId | undefined {
  return [name, ...GAMES.keys()].filter(isGameId).find((id) => GAMES.get(id)?.shows(outcome));
}

/** A result as plain text, which the import and the verifier read back. */
export function resultText(name: string, outcome: Outcome = {}): string | undefined {
  const written = GAMES.get(name)?.notation.write(outcome);
  return written ?? GAMES.get(gameShowing(name, outcome) ?? '')?.notation.write(outcome);
}

/** These are dealt to all players at once from a chain of hashes, not from a player's seed pair. */
export function isHashChainGame(game: string): boolean {
  return game === 'crash' || game === 'slide';
}

// One name for each game, however a site spells it, so that its rounds are searched and judged together.

import { madeOf, wordsOf } from '../../core/key-words.ts';
import { findLeaf, hasLeaf } from '../toolkit/flat-json.ts';
import { nameIn, patternOf, SPELLINGS } from '../toolkit/game-words.ts';
import type { ParsedExchange } from './exchange.ts';
import { mineCountIn } from './mines.ts';

/** These name a game only in what is known to be a bet: `/coin/buy` has an amount too. */
const LOOSE_SPELLINGS = { mines: 'mine', coinflip: 'coin|flip|toss', slots: 'slot' };

const LOOSE_GAMES = patternOf(LOOSE_SPELLINGS);
export const ROLL = /^((dice|final) )?(roll|rolled)( (result|value|number))?$|^dice (result|value)$/;

/** The game that a route names beyond doubt. */
export const gameNamedIn = (route: string): string | undefined => nameIn(route);

/** Whether a round of it takes several requests as a rule. */
export const hasSteps = (game: string | undefined): boolean =>
  /^(mines|tower|hilo|blackjack|video-poker|crash)$/.test(game ?? '');

/** Whether it is a game that is not known here by any spelling. */
export const isOtherGame = (game: string): boolean => !Object.hasOwn(SPELLINGS, game);

const isRouting = madeOf(`api play place bet bets start new create round spin roll deal draw action solo
  instant originals casino wager game`);

/** `twist`, from `/games/twist/play`, `/twist/start` or `{ game: "twist" }`. */
function ownNameOf({ route, request }: ParsedExchange): string | undefined {
  const words =
    findLeaf(request, /^game( type)?$/, (value) => wordsOf(String(value))) ??
    /\bgames? (.*)/.exec(route)?.[1] ??
    /(\S+) start$/.exec(route)?.[1] ??
    '';
  const name = words.split(' ').filter((word) => /^[a-z]{3,16}$/.test(word) && !isRouting(word));
  return name.slice(0, 2).join('-') || undefined;
}

export function gameOf(exchange: ParsedExchange): string {
  const { route, reply } = exchange;
  const named = nameIn(route) ?? findLeaf(reply, /^game( type)?$/, (value) => nameIn(wordsOf(String(value))));
  if (named) return named;
  if (mineCountIn(exchange) !== undefined) return 'mines';
  const loose = nameIn(route, LOOSE_GAMES, LOOSE_SPELLINGS);
  if (loose) return loose;
  return /\broll\b/.test(route) || hasLeaf(reply, ROLL) ? 'dice' : (ownNameOf(exchange) ?? 'unknown');
}

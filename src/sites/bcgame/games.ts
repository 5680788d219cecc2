import type { Params } from '../../core/play.ts';
import { type GameState, minesState, resultOf, slugOf } from '../toolkit/game-state.ts';
import { some, wholes, word } from '../toolkit/json.ts';
import type { ProtoMessage } from './wire.ts';

const TILES = 25;

/** Each game under its names in namespaces, in seed requests and in the addresses of pages. */
const NAMES = new Map(
  Object.entries({
    mines: ['mines'],
    limbo: ['l', 'limbo'],
    dice: ['cd', 'classic-dice'],
    keno: ['kenos', 'keno-single', 'keno'],
    plinko: ['p', 'plinko'],
    'video-poker': ['vp', 'video-poker'],
  }).flatMap(([game, names]) => names.map((name) => [name, game] as const)),
);

export const knownGame = (name: string | undefined): string | undefined =>
  NAMES.get(slugOf(name?.replace(/\d+$/, '') ?? ''));

/** A namespace such as `/g/mines/98` ends in the return rate, which has changed over time. */
export function readNamespace(namespace: string): { game: string; edge?: number } | undefined {
  const [, name, rate] = /^\/g\/([\w-]{1,40})(?:\/(\d+))?/.exec(namespace) ?? [];
  if (!name) return undefined;
  const percent = Number(rate);
  return { game: knownGame(name) ?? name, edge: percent >= 90 && percent <= 100 ? 100 - percent : undefined };
}

const numbersIn = (text: string | undefined) => (text ? wholes(text.split(',')) : undefined);
const hundredths = (value: number | undefined) => (value === undefined ? undefined : value / 100);

export function readParams(game: string, bet: ProtoMessage, edge: number | undefined): Params {
  switch (game) {
    case 'mines':
      return { mines: bet.integer(1), edge };
    case 'limbo':
      return { target: hundredths(bet.integer(1)), edge };
    case 'dice': {
      // The wire has the chance, so a bet on "over" wins with that share of the rolls from the top.
      const chance = bet.integer(1);
      if (!bet.integer(2)) return { condition: 'under', target: hundredths(chance), edge };
      return { condition: 'over', target: hundredths(chance && 10_000 - chance), edge };
    }
    case 'keno': {
      const [risk, picks] = bet.text(1)?.split(':') ?? [];
      return { risk: word(risk), picks: numbersIn(picks), edge };
    }
    default:
      return {};
  }
}

/** `cards` is the whole shuffle, sent at the end. Its first entries are the mines. */
export function minesOf(cards: number[] | undefined, count: number | undefined): number[] | undefined {
  return cards?.length === TILES && count ? cards.slice(0, count) : undefined;
}

export type Ending = 'open' | 'won' | 'lost' | 'unknown';

export function readMines(value: ProtoMessage, params: Params, ending: Ending): GameState | undefined {
  const picks = value.integers(2);
  const mines = minesOf(value.integers(3), params.mines);
  if (!params.mines || (ending !== 'open' && !mines)) return undefined;
  const bust = ending === 'lost';
  const safe = ending === 'unknown' ? 0 : picks.length - Number(bust);
  return minesState({ params: { ...params, picks }, mines, safe, bust });
}

/** How the answer to a pick leaves its round: the board is sent only at the end. */
export function endingOfPick(value: ProtoMessage, mines: number): Ending {
  if (value.integers(3).length === 0) return 'open';
  return value.integers(2).length < TILES - mines ? 'lost' : 'unknown';
}

/** Undefined if the game is known and its value cannot be read. */
export function readValue(
  game: string,
  value: ProtoMessage,
  params: Params,
  ending: Ending,
): GameState | undefined {
  switch (game) {
    case 'mines':
      return readMines(value, params, ending === 'lost' ? 'unknown' : ending);
    case 'limbo':
      return resultOf(params, 'result', hundredths(value.integer(1)));
    case 'dice':
      // A roll of zero is left out like any zero. Beside other fields, it may as well have been moved.
      return resultOf(params, 'roll', hundredths(value.tags.length === 0 ? 0 : value.integer(4)));
    case 'keno':
      return resultOf(params, 'drawn', some(numbersIn(value.text(1))));
    default:
      return { params };
  }
}

import type { Params } from '../../core/play.ts';
import { type GameState, minesState, resultOf, slugOf } from '../facts.ts';
import {
  decimal,
  each,
  figure,
  type Json,
  type JsonObject,
  list,
  object,
  some,
  text,
  whole,
  wholes,
  word,
} from '../json.ts';
import { readChips } from './chips.ts';

const RANKS = ['2', '3', '4', '5', '6', '7', '8', '9', '10', 'J', 'Q', 'K', 'A'];
const SUITS = ['D', 'H', 'S', 'C'];
const NAMES = new Map([
  ['dragon-tower', 'tower'],
  ['primedice', 'dice'],
]);
const CONDITIONS = new Map<string | undefined, Params['condition']>([
  ['above', 'over'],
  ['below', 'under'],
]);

export const gameName = (name: string): string => NAMES.get(slugOf(name)) ?? slugOf(name);

function card(value: Json): number | undefined {
  const rank = RANKS.indexOf(text(object(value).rank) ?? '');
  const suit = SUITS.indexOf(text(object(value).suit) ?? '');
  return rank < 0 || suit < 0 ? undefined : rank * SUITS.length + suit;
}

const cards = (value: Json) => each(value, card);
/** Keno travels as 0 to 39 and is shown as 1 to 40. */
const kenoNumbers = (value: Json) => wholes(value)?.map((number) => number + 1);

/** Blackjack's move for any action that takes a card. */
export const DRAW = 'draw';

export const guessOf = (from: Json): string | undefined =>
  word(object(from).guess) && slugOf(text(object(from).guess) ?? '');

/** A bet's settings, from its state or from its request. */
export function readParams(game: string, from: JsonObject): Params {
  switch (game) {
    case 'dice':
      return { target: figure(from.target), condition: CONDITIONS.get(word(from.condition)) };
    case 'limbo':
      return { target: figure(from.multiplierTarget) };
    case 'mines':
      return { mines: whole(from.minesCount), picks: wholes(from.fields) };
    case 'keno':
      return { picks: kenoNumbers(from.selectedNumbers ?? from.numbers), risk: word(from.risk) };
    case 'plinko':
      return { rows: whole(from.rows), risk: word(from.risk) };
    case 'wheel':
      return { segments: whole(from.segments), risk: word(from.risk) };
    case 'tower':
      return { difficulty: word(from.difficulty), picks: wholes(from.tilesSelected ?? from.eggs) };
    case 'roulette':
    case 'baccarat':
      return { chips: readChips(game, from) };
    case 'hilo':
      return { startCard: card(from.startCard) };
    default:
      return {};
  }
}

export interface Progress {
  open: boolean;
  /** All the picks came with the bet, so none had an answer of its own. */
  atOnce: boolean;
}

function mines(state: JsonObject, params: Params, { open, atOnce }: Progress): GameState | undefined {
  const picks = each(state.rounds, (round) => whole(object(round).field));
  const board = some(wholes(state.mines));
  if (!picks || params.mines === undefined || (!open && !board)) return undefined;
  const offered = list(state.rounds).map((round) => decimal(object(round).payoutMultiplier));
  const stop = offered.findIndex((multiplier) => !Number(multiplier));
  const safe = stop < 0 ? picks.length : stop;
  // Among picks made at once, a zero may only mean that the round was lost.
  const isAnswer = !atOnce || picks.length === 1 || board?.includes(picks[safe] ?? -1);
  const bust = Boolean(!open && offered[safe] !== undefined && isAnswer);
  const steps = offered.slice(0, safe).filter((multiplier) => multiplier !== undefined);
  return { ...minesState({ params: { ...params, picks }, mines: board, safe, bust }), steps: some(steps) };
}

function blackjack(state: JsonObject, { open }: Progress): GameState | undefined {
  const handsOf = (side: Json) => some(each(side, (hand) => cards(object(hand).cards)));
  const player = handsOf(state.player);
  const dealer = handsOf(state.dealer);
  if (!player || !dealer) return undefined;
  // While the dealer's second card is face down, the cards in sight are not the first ones dealt.
  const isWhole = !open && dealer.flat().length > 1;
  const [hand] = player.length === 1 ? player : [];
  return {
    params: { moves: hand?.slice(2).map(() => DRAW) },
    outcome: isWhole ? { hands: [...player, ...dealer], playerHands: player.length } : undefined,
  };
}

/** Undefined if the game is known and its state cannot be read. */
export function readState(
  game: string,
  state: JsonObject,
  request: JsonObject,
  progress: Progress,
): GameState | undefined {
  const params = readParams(game, { ...request, ...state });
  switch (game) {
    case 'dice':
      return resultOf(params, 'roll', figure(state.result));
    case 'limbo':
      return resultOf(params, 'result', figure(state.result));
    case 'mines':
      return mines(state, params, progress);
    case 'keno':
      return resultOf(params, 'drawn', some(kenoNumbers(state.drawnNumbers)));
    case 'plinko': {
      const path = each(state.path, (side) => (side === 'L' || side === 'R' ? side : undefined));
      return resultOf({ ...params, rows: params.rows ?? path?.length }, 'path', some(path)?.join(''));
    }
    case 'wheel':
      return resultOf(params, 'segment', whole(state.result));
    case 'roulette':
      return resultOf(params, 'pocket', whole(state.result));
    case 'hilo': {
      // The start card is the page's own choice, so the seeds' cards begin with the first guess.
      const drawn = each(state.rounds, (round) => card(object(round).card));
      const moves = each(state.rounds, guessOf);
      return (
        drawn && { params: { ...params, moves }, outcome: drawn.length > 0 ? { cards: drawn } : undefined }
      );
    }
    case 'blackjack':
      return blackjack(state, progress);
    case 'baccarat': {
      const hands = each([state.playerCards, state.bankerCards], (hand) => some(cards(hand)));
      return hands && { params, outcome: { hands, playerHands: 1 } };
    }
    case 'tower': {
      const rows = some(each(state.rounds, wholes)) ?? some(each(state.playedRounds, wholes));
      return progress.open && !rows ? { params } : resultOf(params, 'rows', rows);
    }
    default:
      return { params };
  }
}

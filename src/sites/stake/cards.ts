import type { Params, Sent } from '../../core/play.ts';
import { blackjackState } from '../toolkit/blackjack.ts';
import { type GameState, slugOf } from '../toolkit/game-state.ts';
import { each, type Json, type JsonObject, list, object, some, text, whole, word } from '../toolkit/json.ts';
import type { Progress } from './game.ts';

const RANKS = ['2', '3', '4', '5', '6', '7', '8', '9', '10', 'J', 'Q', 'K', 'A'];
const SUITS = ['D', 'H', 'S', 'C'];
const HAND = 5;

/** `{ rank: '2', suit: 'H' }` is card 1. */
export function card(value: Json): number | undefined {
  const rank = RANKS.indexOf(text(object(value).rank) ?? '');
  const suit = SUITS.indexOf(text(object(value).suit) ?? '');
  return rank < 0 || suit < 0 ? undefined : rank * SUITS.length + suit;
}

export const cards = (value: Json): number[] | undefined => each(value, card);

const guessOf = (from: Json): string | undefined =>
  word(object(from).guess) && slugOf(text(object(from).guess) ?? '');

/** The start card is the page's own choice, so the seeds' cards begin with the first guess. */
export function readHilo(state: JsonObject, params: Params): GameState | undefined {
  const drawn = each(state.rounds, (round) => card(object(round).card));
  const moves = each(state.rounds, guessOf);
  return drawn && { params: { ...params, moves }, outcome: drawn.length > 0 ? { cards: drawn } : undefined };
}

export function hiloStep(request: JsonObject): Omit<Sent, 'game'> {
  const guess = guessOf(request);
  return { step: 'choice', params: { moves: guess === undefined ? undefined : [guess] } };
}

export function readBlackjack(state: JsonObject, _: Params, { open }: Progress): GameState | undefined {
  const handsOf = (side: Json) => some(each(side, (hand) => cards(object(hand).cards)));
  const player = handsOf(state.player);
  const dealer = handsOf(state.dealer);
  return player && dealer && blackjackState(player, dealer, open);
}

export function readBaccarat(state: JsonObject, params: Params): GameState | undefined {
  const hands = each([state.playerCards, state.bankerCards], (hand) => some(cards(hand)));
  return hands && { params, outcome: { hands, playerHands: 1 } };
}

const pokerHand = (value: Json): number[] | undefined =>
  list(value).length === HAND ? cards(value) : undefined;

/** A card that is held may be named by itself or by its place, from 0. */
export function videoPokerStep({ held }: JsonObject, { initialHand }: JsonObject): Omit<Sent, 'game'> {
  const placeOf = (item: Json) => whole(item) ?? pokerHand(initialHand)?.indexOf(card(item) ?? -1);
  const places = each(held, placeOf);
  const isHold = places && places.length <= HAND && places.every((place) => place >= 0);
  return { step: 'choice', params: { held: isHold ? places : undefined } };
}

/** The first hand lies in the order dealt. In which order the new cards fill the gaps is not known. */
export function readVideoPoker(state: JsonObject, params: Params, { open, archived }: Progress): GameState {
  const last = pokerHand(state.playerHand);
  const first = pokerHand(state.initialHand) ?? (open ? last : undefined);
  if (open) return { params, outcome: first && { cards: first } };
  // Without the cards that were asked to be held, the casino could have chosen them.
  if (!first || !last || !(params.held || archived)) return { params };
  const held = first.flatMap((dealt, place) => (last.includes(dealt) ? place : []));
  const drawn = last.filter((dealt) => !first.includes(dealt));
  return { params: { held }, outcome: { cards: first, hands: [first, drawn] } };
}

import { returnPricing } from '../payouts/pricing.ts';
import type { DrawOf } from '../schemes/spec.ts';
import type { Game } from './game.ts';
import { anyDeck, type CardField, type Cards, isSameCards, rankOf, seatsOf } from './shapes/cards.ts';

const hardTotalOf = (hand: number[]): number =>
  hand.reduce((sum, card) => sum + Math.min(10, rankOf(card)), 0);

function totalOf(hand: number[]): number {
  const hard = hardTotalOf(hand);
  return hard <= 11 && hand.some((card) => rankOf(card) === 1) ? hard + 10 : hard;
}

const isNatural = (hand: number[]): boolean => hand.length === 2 && totalOf(hand) === 21;

/** The dealer draws below 17 and stands above it. Tables differ on a 17 that counts an ace as 11. */
function isDealerByRules(house: number[], player: number[][]): boolean {
  const mayDraw = (hand: number[]): boolean => totalOf(hand) <= 17 && hardTotalOf(hand) < 17;
  const isDecided = player.every((hand) => totalOf(hand) > 21 || isNatural(hand));
  const hasDrawnRightly = house.every((_, drawn) => drawn < 2 || mayDraw(house.slice(0, drawn)));
  return hasDrawnRightly && (isDecided || totalOf(house) >= 17);
}

/** Nobody stands on a hand that no card can bust, and only a dealer's blackjack ends it there. */
export const standsTooSoon = ({ player, house }: { player: number[][]; house: number[] }): boolean =>
  player.length === 1 && totalOf(player.flat()) < 12 && !isNatural(house);

/** The least that a round returns for each unit staked under the usual rules. A double can only raise it. */
function leastReturn(outcome: Cards): number | undefined {
  const seats = seatsOf(outcome);
  if (!seats || seats.player.length === 0) return undefined;
  const { player, house } = seats;
  const returnOf = (hand: number[]): number => {
    if (player.length === 1 && isNatural(hand)) return isNatural(house) ? 1 : 2.5;
    if (totalOf(hand) > 21 || isNatural(house)) return 0;
    return totalOf(house) > 21 ? 2 : Math.sign(totalOf(hand) - totalOf(house)) + 1;
  };
  return player.reduce((sum, hand) => sum + returnOf(hand), 0) / player.length;
}

/**
 * Two cards to the player, two to the dealer, the player's draws, then the dealer's: the order of Stake's published
 * bets. Which hand of a split gets which card is not known.
 */
export const blackjack = {
  ...anyDeck,
  fits(dealt, shown, draw, terms) {
    const seats = seatsOf(shown);
    if (!anyDeck.fits(dealt, shown, draw, terms)) return false;
    if (!seats) return true;
    const { player, house } = seats;
    const { cards = [] } = dealt;
    const dealerDraws = cards.slice(player.flat().length + 2);
    const isHouseDealt =
      isSameCards(house.slice(0, 2), cards.slice(2, 4)) && house.slice(2).join() === dealerDraws.join();
    const [only] = player.length === 1 ? player : [];
    const isHandDealt = !only || isSameCards(only.slice(0, 2), cards.slice(0, 2));
    return isHouseDealt && isHandDealt && isDealerByRules(house, player);
  },
  wins(_terms, outcome) {
    const paid = leastReturn(outcome);
    return paid === 0 ? false : (paid !== undefined && paid > 1) || undefined;
  },
  choices: { term: 'moves', followCards: true },
  pricing: returnPricing((_terms, outcome) => leastReturn(outcome)),
} satisfies Game<'moves', CardField, DrawOf<'each' | 'sample'>>;

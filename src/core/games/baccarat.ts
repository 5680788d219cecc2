import { returnPricing } from '../payouts/pricing.ts';
import type { DrawOf } from '../schemes/spec.ts';
import type { Game, Terms } from './game.ts';
import { anyDeck, type CardField, type Cards, isSameCards, rankOf, seatsOf } from './shapes/cards.ts';

/** By the worth of the player's third card: the highest total on which the banker draws. */
const BANKER_DRAWS_TO = [3, 3, 4, 4, 5, 5, 6, 6, 2, 3];
/** The usual prizes, stake included. */
const PRIZES = { player: 2, banker: 1.95, tie: 9 };

const worthOf = (card: number): number => Math.min(10, rankOf(card)) % 10;
const totalOf = (hand: number[]): number => hand.reduce((sum, card) => sum + worthOf(card), 0) % 10;

/** Two cards to the player, two to the banker, then the thirds. Undefined if the cards run out first. */
function dealHands(cards: readonly number[]): { player: number[]; house: number[] } | undefined {
  const left = [...cards];
  const [player, house] = [left.splice(0, 2), left.splice(0, 2)];
  const draw = (hand: number[]): boolean => hand.push(...left.splice(0, 1)) === 3;
  if (house.length < 2) return undefined;
  if (totalOf(player) >= 8 || totalOf(house) >= 8) return { player, house };
  if (totalOf(player) <= 5 && !draw(player)) return undefined;
  const limit = player[2] === undefined ? 5 : (BANKER_DRAWS_TO[worthOf(player[2])] ?? 0);
  return totalOf(house) > limit || draw(house) ? { player, house } : undefined;
}

function winnerOf(outcome: Cards): keyof typeof PRIZES | undefined {
  const seats = seatsOf(outcome);
  const hands = seats ? { ...seats, player: seats.player.flat() } : dealHands(outcome.cards ?? []);
  if (!hands) return undefined;
  const lead = totalOf(hands.player) - totalOf(hands.house);
  return lead === 0 ? 'tie' : lead > 0 ? 'player' : 'banker';
}

/** What the chips return for each unit staked under the usual rules, in which a tie gives the others back. */
function leastReturn({ chips }: Terms<'chips'>, outcome: Cards): number | undefined {
  const winner = chips && winnerOf(outcome);
  if (!chips || !winner) return undefined;
  const share = chips[winner] ?? 0;
  return share * PRIZES[winner] + (winner === 'tie' ? 1 - share : 0);
}

/** In the order of Stake's published bets, the only one under which they have as many cards as the rules deal. */
export const baccarat = {
  ...anyDeck,
  fits(dealt, shown, draw, terms) {
    const seats = seatsOf(shown);
    if (!anyDeck.fits(dealt, shown, draw, terms)) return false;
    if (!seats) return true;
    const due = dealHands(dealt.cards ?? []);
    return !!due && isSameCards(due.player, seats.player.flat()) && isSameCards(due.house, seats.house);
  },
  wins({ chips }, outcome) {
    const winner = chips && winnerOf(outcome);
    if (!chips || !winner) return undefined;
    return (chips[winner] ?? 0) > 0 || (winner === 'tie' && undefined);
  },
  pricing: returnPricing(leastReturn),
} satisfies Game<'chips', CardField, DrawOf<'each' | 'sample'>>;

import { returnPricing } from '../payouts/pricing.ts';
import type { DrawOf } from '../schemes/spec.ts';
import type { Game, Terms } from './game.ts';
import { type CardField, type Cards, dealtBy } from './shapes/cards.ts';
import { areBetween, countDistinct } from './shapes/counting.ts';

const HAND = 5;
/** Ranks count from 0 for the twos. */
const [TEN, JACK, ACE] = [8, 9, 12];

/** By how many cards there are of each rank, the most first: `32` is a full house. As third-party clients have it. */
const PRIZES: Record<string, number> = { 41: 22, 32: 9, 311: 3, 221: 2 };

function prizeOf(hand: readonly number[]): number {
  const ranks = hand.map((card) => Math.floor(card / 4)).sort((a, b) => a - b);
  const copies = (rank: number) => ranks.filter((each) => each === rank).length;
  const shape = [...new Set(ranks)].map(copies).sort().reverse().join('');
  if (shape === '2111') return Number(ranks.some((rank) => rank >= JACK && copies(rank) === 2));
  if (shape !== '11111') return PRIZES[shape] ?? 0;
  const [lowest = 0, , , fourth = 0, highest = 0] = ranks;
  const isStraight = highest - lowest === 4 || (highest === ACE && fourth === 3);
  const isFlush = new Set(hand.map((card) => card % 4)).size === 1;
  if (isStraight && isFlush) return lowest === TEN ? 800 : 60;
  return isFlush ? 6 : isStraight ? 4 : 0;
}

const isHold = (held: readonly number[]): boolean =>
  countDistinct(held) === held.length && areBetween(held, 0, HAND - 1);

/** The cards kept, and those that took the place of the others. `hands` has these where their order is not known. */
function finalHand({ held }: Terms<'held'>, { cards = [], hands = [] }: Cards): number[] | undefined {
  if (!held || !isHold(held) || cards.length < HAND) return undefined;
  const first = cards.slice(0, HAND);
  const drawn =
    cards.length > HAND
      ? cards.slice(HAND, 2 * HAND - held.length)
      : hands.flat().filter((card) => !first.includes(card));
  const hand = [...first.filter((_card, place) => held.includes(place)), ...drawn];
  return hand.length === HAND ? hand : undefined;
}

function prize(terms: Terms<'held'>, result: Cards): number | undefined {
  const hand = finalHand(terms, result);
  return hand && prizeOf(hand);
}

/** Five cards are dealt, and the next ones replace those that the player does not hold. */
export const videoPoker = {
  ...dealtBy('sample'),
  settings: [{ name: 'held', kind: 'list', decides: 'payout' }],
  problem: ({ held = [] }) => (isHold(held) ? undefined : 'held'),
  wins(terms, result) {
    const paid = prize(terms, result);
    return paid === undefined ? undefined : paid > 0;
  },
  pricing: returnPricing(prize),
} satisfies Game<'held', CardField, DrawOf<'sample'>>;

import { type Pricing, returnPricing } from '../payouts/pricing.ts';
import type { DrawOf } from '../schemes/spec.ts';
import type { Game, Result, Terms } from './game.ts';
import { type CardField, type Cards, dealtBy, isSameCards } from './shapes/cards.ts';
import { areBetween, countDistinct, repeat } from './shapes/counting.ts';

type Hand = Result<CardField | 'final'>;

const HAND = 5;
/** Ranks count from 0 for the twos. */
const [TEN, JACK, ACE] = [8, 9, 12];

/** What each hand pays, from one that wins nothing and jacks or better up to the royal flush. */
export type PokerPays = readonly number[];

/** As third-party clients have it. */
export const PAYS_99: PokerPays = [0, 1, 2, 3, 4, 6, 9, 22, 60, 800];

const [STRAIGHT, FLUSH, STRAIGHT_FLUSH, ROYAL_FLUSH] = [4, 5, 8, 9];
/** By how many cards there are of each rank, the most first: `32` is a full house. */
const PLACES: Record<string, number> = { 221: 2, 311: 3, 32: 6, 41: 7 };

/** Its place in a pay table. */
function placeOf(hand: readonly number[]): number {
  const ranks = hand.map((card) => Math.floor(card / 4)).sort((a, b) => a - b);
  const copies = (rank: number) => ranks.filter((each) => each === rank).length;
  const shape = [...new Set(ranks)].map(copies).sort().reverse().join('');
  if (shape === '2111') return Number(ranks.some((rank) => rank >= JACK && copies(rank) === 2));
  if (shape !== '11111') return PLACES[shape] ?? 0;
  const [lowest = 0, , , fourth = 0, highest = 0] = ranks;
  const isStraight = highest - lowest === 4 || (highest === ACE && fourth === 3);
  const isFlush = new Set(hand.map((card) => card % 4)).size === 1;
  if (isStraight && isFlush) return lowest === TEN ? ROYAL_FLUSH : STRAIGHT_FLUSH;
  return isFlush ? FLUSH : isStraight ? STRAIGHT : 0;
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

function placeWon(terms: Terms<'held'>, result: Hand): number | undefined {
  const hand = result.final?.length === HAND ? result.final : finalHand(terms, result);
  return hand && placeOf(hand);
}

/** `paysAt`: the table that takes this edge, where it is known. */
export function pokerPricing(paysAt: (edge: number) => PokerPays | undefined): Pricing {
  return returnPricing((terms, result, edge) => paysAt(edge)?.[placeWon(terms, result) ?? -1]);
}

/** Where the bet does not say which cards were kept, the last hand does. */
function fitsFinal(terms: Terms<'held'>, { cards = [] }: Cards, final: readonly number[]): boolean {
  const held =
    terms.held ?? repeat(HAND, (place) => place).filter((place) => final.includes(cards[place] ?? -1));
  return isSameCards(finalHand({ held }, { cards }) ?? [], final);
}

const deck = dealtBy('sample');

/** Five cards are dealt, and the next ones replace those that the player does not hold. */
export const videoPoker = {
  ...deck,
  alsoShows: ['hands', 'playerHands', 'final'],
  settings: [{ name: 'held', kind: 'list', decides: 'payout' }],
  problem: ({ held = [] }) => (isHold(held) ? undefined : 'held'),
  deal: (stream, draw, terms, shown) => deck.deal(stream, draw, terms, shown?.final ? undefined : shown),
  fits: (dealt, shown, draw, terms) =>
    deck.fits(dealt, shown, draw, terms) && (!shown.final || fitsFinal(terms, dealt, shown.final)),
  canGive: (shown, terms, draw) =>
    deck.canGive(shown, terms, draw) &&
    (!shown.final || (shown.final.length === HAND && deck.canGive({ cards: shown.final }, terms, draw))),
  wins(terms, result) {
    const place = placeWon(terms, result);
    return place === undefined ? undefined : place > 0;
  },
  pricing: pokerPricing(() => PAYS_99),
} satisfies Game<'held', CardField | 'final', DrawOf<'sample'>>;

import { combine, lazily, tidy } from '../payouts/prizes.ts';
import type { DrawOf } from '../schemes/spec.ts';
import { alike, join, listOf, printList } from './shapes/code.ts';
import { areBetween, hasItems, productOf, repeat, sumOf } from './shapes/counting.ts';
import { asWholes } from './shapes/notation.ts';
import { type Pay, withPay } from './shapes/pay.ts';
import { WeightedTable } from './shapes/weighted.ts';

const CARDS = 240;
const PACK = 5;

/** Runs of cards that are alike: the last one's id, each one's chance in percent, and its pay. From Kyran121/provably-fair-verifierform-stake. */
// biome-ignore format: a table
const RUNS: readonly (readonly [last: number, percent: number, pay: number])[] = [
  [1, 0.00001, 10000], [3, 0.000245, 1000], [5, 0.0005, 650], [10, 0.0003, 500], [15, 0.001, 150],
  [20, 0.0024, 75], [25, 0.006, 50], [30, 0.02, 15], [35, 0.02, 12], [40, 0.02, 10],
  [45, 0.03, 8], [50, 0.06, 4], [55, 0.06, 3], [60, 0.06, 2], [70, 0.03, 1.2],
  [80, 0.03, 1], [90, 0.2, 0.8], [100, 0.2, 0.5], [110, 0.2, 0.3], [120, 0.3, 0.2],
  [130, 0.3, 0.15], [140, 0.3, 0.1], [160, 0.5, 0.04], [190, 0.5, 0.03], [210, 1.1, 0.02],
  [240, 1.2, 0.01],
];

const runOf = (card: number) => RUNS.find(([last]) => card >= 1 && card <= last) ?? [0, 0, 0];

/** The lowest floats give the highest ids. */
const DECK = new WeightedTable(repeat(CARDS, (place) => [CARDS - place, runOf(CARDS - place)[1]] as const));

export const payOfCard = (card: number): number => runOf(card)[2];

function payBy(worth: (card: number) => number): Pay<never, 'cardIds'> {
  const prizes = lazily(() => {
    const card = combine([[[0, 1]], DECK.rows.map(([id, chance]) => [worth(id), chance])], (a, b) => a + b);
    return combine(
      repeat(PACK, () => card),
      (a, b) => a + b,
    );
  });
  return {
    prize: (_terms, { cardIds }) => (cardIds?.length === PACK ? tidy(sumOf(cardIds.map(worth))) : undefined),
    prizes: () => prizes(),
  };
}

/** Five cards, in any order, which pay their sum. A card can come twice. */
export const packs = withPay<never, 'cardIds', DrawOf<'each'>>(
  {
    draws: ['each'],
    result: 'cardIds',
    settings: [],
    deal: (stream, draw) => ({ cardIds: repeat(PACK, () => DECK.pick(stream, draw)) }),
    shows: ({ cardIds }) => hasItems(cardIds),
    fits({ cardIds: dealt = [] }, { cardIds: shown = [] }) {
      const copies = (cards: number[], card: number) => cards.filter((each) => each === card).length;
      return shown.every((card) => copies(shown, card) <= copies(dealt, card));
    },
    canGive: ({ cardIds = [] }) => cardIds.length <= PACK && areBetween(cardIds, 1, CARDS),
    // Each card shown may be any of those that are left in the pack.
    falseFitChance: ({ cardIds = [] }) =>
      productOf(cardIds.map((card, place) => Math.max(1, PACK - place) * DECK.chanceOf((id) => id === card))),
    notation: asWholes('cardIds'),
    program: (_terms, draw) =>
      join('\n\n', DECK.code('pick', draw), printList('cardIds', listOf(PACK, alike('pick()')))),
  },
  payBy(payOfCard),
  // The source gives card 31 a pay of 32, with which the game would keep no edge. With 12 it keeps its 2%.
  payBy((card) => (card === 31 ? 32 : payOfCard(card))),
);

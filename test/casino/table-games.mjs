// Games in which the stake is spread over several places.
import { dealCard, RANKS } from './deal.mjs';
import { demand } from './refusal.mjs';

const RED = [1, 3, 5, 7, 9, 12, 14, 16, 18, 19, 21, 23, 25, 27, 30, 32, 34, 36];
const NUMBERS = Array.from({ length: 36 }, (_, index) => index + 1);
const CHIP_LISTS = ['numbers', 'colors', 'parities', 'ranges', 'rows'];

/** The pockets that each chip covers. */
const COVERS = new Map([
  ...[0, ...NUMBERS].map((number) => [`number${number}`, [number]]),
  ['colorRed', RED],
  ['colorBlack', NUMBERS.filter((number) => !RED.includes(number))],
  ['parityEven', NUMBERS.filter((number) => number % 2 === 0)],
  ['parityOdd', NUMBERS.filter((number) => number % 2 === 1)],
  ...['0112', '1324', '2536', '0118', '1936'].map((ends) => [
    `range${ends}`,
    NUMBERS.slice(ends.slice(0, 2) - 1, ends.slice(2)),
  ]),
  ...[1, 2, 3].map((row) => [`row${row}`, NUMBERS.filter((number) => number % 3 === row % 3)]),
]);

/** The stake of a request that names only its chips. */
export function stakeOf(game, request) {
  if (game === 'baccarat') return (request.player ?? 0) + (request.banker ?? 0) + (request.tie ?? 0);
  if (game !== 'roulette') return undefined;
  return CHIP_LISTS.flatMap((list) => request[list] ?? []).reduce((sum, { amount }) => sum + amount, 0);
}

/** The multiplier of the whole stake. `chips` are pairs of an amount and what it is multiplied by. */
function payChips(chips) {
  const stake = chips.reduce((sum, [amount]) => sum + amount, 0);
  demand(stake > 0 && chips.every(([amount]) => amount >= 0), 'Place a chip.');
  return chips.reduce((sum, [amount, pays]) => sum + amount * pays, 0) / stake;
}

export function roulette(float, request) {
  const result = Math.floor(float() * 37);
  const lists = Object.fromEntries(CHIP_LISTS.map((list) => [list, request[list] ?? []]));
  const chips = Object.values(lists).flatMap((list) =>
    list.map(({ value, amount }) => {
      const covered = COVERS.get(value);
      demand(covered, 'There is no such place on the table.');
      return [amount, covered.includes(result) ? 36 / covered.length : 0];
    }),
  );
  return { state: { result, ...lists }, multiplier: payChips(chips) };
}

const worth = ({ rank }) => (rank === 'A' ? 1 : Math.min(10, RANKS.indexOf(rank) + 2) % 10);
const total = (cards) => cards.reduce((sum, card) => sum + worth(card), 0) % 10;

export function settleBaccarat({ playerCards, bankerCards, player = 0, banker = 0, tie = 0 }) {
  const lead = Math.sign(total(playerCards) - total(bankerCards)) + 1;
  const result = ['banker', 'tie', 'player'][lead];
  const chips = [
    [player, [0, 1, 2][lead]],
    [banker, [1.95, 1, 0][lead]],
    [tie, [0, 9, 0][lead]],
  ];
  return { state: { playerCards, bankerCards, result, player, banker, tie }, multiplier: payChips(chips) };
}

export function baccarat(float, request) {
  const playerCards = [dealCard(float), dealCard(float)];
  const bankerCards = [dealCard(float), dealCard(float)];
  if (total(playerCards) < 8 && total(bankerCards) < 8) {
    if (total(playerCards) < 6) playerCards.push(dealCard(float));
    const bankerDrawsTo = playerCards[2] ? [3, 3, 4, 4, 5, 5, 6, 6, 2, 3][worth(playerCards[2])] : 5;
    if (total(bankerCards) <= bankerDrawsTo) bankerCards.push(dealCard(float));
  }
  return settleBaccarat({ ...request, playerCards, bankerCards });
}

// Stake's other Originals, one level of each. The tables are those of Kyran121/provably-fair-verifierform-stake.
// `play` deals a bet's floats on its terms so far. In a game of steps, `step` adds one to them.
import { RANKS } from '../casino/deal.mjs';
import { cut, draw, range } from './deal.ts';

const pickOf = (float, items) => items[Math.floor(float() * items.length)];
const sum = (numbers) => numbers.reduce((a, b) => a + b, 0);
const product = (numbers) => numbers.reduce((a, b) => a * b, 1);
const repeated = (runs) => runs.flatMap(([times, value]) => Array(times).fill(value));
const shapeOf = (items) =>
  [...new Set(items)]
    .map((item) => items.filter((other) => other === item).length)
    .sort((a, b) => b - a)
    .join('');

/** The chances are percentages. */
export function weighted(float, values, chances) {
  let left = float() * 100;
  return values[
    chances.findIndex((chance) => {
      left -= chance;
      return left < 0;
    })
  ];
}

const GEMS = ['green', 'purple', 'yellow', 'red', 'cyan', 'orange', 'blue'];
const THROWS = ['rock', 'paper', 'scissors'];
// biome-ignore format: tables
export const [CARD_CHANCES, CARD_PAYS] = [
  [[30, 1.2], [20, 1.1], [50, 0.5], [30, 0.3], [30, 0.2], [20, 0.03], [15, 0.06], [5, 0.03], [15, 0.02], [5, 0.006], [5, 0.0024], [5, 0.001], [5, 0.0003], [2, 0.0005], [2, 0.000245], [1, 0.00001]],
  [[1, 10000], [2, 1000], [2, 650], [5, 500], [5, 150], [5, 75], [5, 50], [5, 15], [5, 12], [5, 10], [5, 8], [5, 4], [5, 3], [5, 2], [10, 1.2], [10, 1], [10, 0.8], [10, 0.5], [10, 0.3], [10, 0.2], [10, 0.15], [10, 0.1], [20, 0.04], [30, 0.03], [20, 0.02], [30, 0.01]],
].map(repeated);

const path = (name, places) => ({
  route: `${name}/bet`,
  request: { difficulty: 'hard', round: 2 },
  opening: { difficulty: 'hard' },
  step: () => ({}),
  add: (terms) => ({ ...terms, round: (terms.round ?? 0) + 1 }),
  play(float, { difficulty, round = 0 }) {
    const hazards = { easy: 1, medium: 3, hard: 5, expert: 10 }[difficulty];
    const first = Math.min(...draw(float, hazards, places));
    const odds = product(range(round).map((taken) => (places - taken) / (places - hazards - taken)));
    const state =
      name === 'pump' ? { difficulty, round, _popPoint: first + 1 } : { difficulty, _deathPoint: first };
    return { state, multiplier: round <= first ? 0.98 * odds : 0 };
  },
});

const SCATTERS = [12, 19, 29, 18, 14];
const STOPS = [30, 30, 30, 30, 41];

const reels = (name) => ({
  route: `${name}/bet`,
  request: { lines: 20 },
  play(float, { lines }) {
    const rounds = [];
    for (let left = 1; left > 0 && rounds.length <= 180; left--) {
      const offsets = STOPS.map((stops) => Math.floor(float() * stops));
      const inSight = offsets.filter((stop, reel) =>
        [-1, 0, 1].some((row) => (stop + row + STOPS[reel]) % STOPS[reel] === SCATTERS[reel]),
      );
      if (inSight.length >= 3) left += 15;
      rounds.push({ offsets, paylines: [], bonusRemaining: left - 1 });
    }
    return { state: { lines, rounds }, multiplier: rounds[0].offsets[0] % 3 };
  },
});

export const SYMBOLS = [...range(9, 1).map((number) => `s${number}`), 'samurai', 'scatter', 'wild'];
export const OUTER = [7.5, 7.5, 8, 8, 8, 8, 8, 8, 15, 17, 0, 5];
export const INNER = [9, 9, 7, 6, 9, 8, 8, 6.5, 15, 12, 4, 6.5];

const cardOf = (index) => ({ rank: RANKS[index >> 2], suit: 'DHSC'[index % 4] });

function pokerPrize(hand) {
  const ranks = hand.map(({ rank }) => RANKS.indexOf(rank)).sort((a, b) => a - b);
  const isFlush = shapeOf(hand.map(({ suit }) => suit)) === '5';
  const isStraight = ranks.every((rank, place) => rank === ranks[0] + place) || ranks.join() === '0,1,2,3,12';
  if (isFlush || isStraight) return isFlush && isStraight ? (ranks[0] === 8 ? 800 : 60) : isFlush ? 6 : 4;
  const hasHighPair = ranks.some((rank, place) => rank >= 9 && rank === ranks[place + 1]);
  return { 41: 22, 32: 9, 311: 3, 221: 2 }[shapeOf(ranks)] ?? Number(hasHighPair);
}

export const ORIGINALS = {
  diamonds: {
    route: 'diamonds/bet',
    play(float) {
      const hand = range(5).map(() => pickOf(float, GEMS));
      const multiplier = { 2111: 0.1, 221: 2, 311: 3, 32: 4, 41: 5, 5: 50 }[shapeOf(hand)] ?? 0;
      return { state: { hand }, multiplier };
    },
  },
  flip: {
    route: 'flip/bet',
    isGraphql: true,
    request: { guesses: ['heads', 'tails'] },
    opening: {},
    step: (turn) => ({ condition: turn % 2 ? 'tails' : 'heads' }),
    add: ({ guesses = [] }, { condition }) => ({ guesses: [...guesses, condition] }),
    play(float, { guesses = [] }) {
      const flips = guesses.map(() => (float() <= 0.5 ? 'tails' : 'heads'));
      const multiplier = flips.join() === guesses.join() ? 0.98 * 2 ** guesses.length : 0;
      return { state: { currentRound: guesses.length, flips }, multiplier };
    },
  },
  'rock-paper-scissors': {
    route: 'rock-paper-scissors/bet',
    request: { guesses: ['rock'] },
    opening: {},
    step: (turn) => ({ guesses: [THROWS[turn % 3]] }),
    add: ({ guesses = [] }, step) => ({ guesses: [...guesses, ...step.guesses] }),
    play(float, { guesses = [] }) {
      const turns = guesses.map(
        (guess) => [1, 2, 0][(THROWS.indexOf(guess) + 3 - Math.floor(float() * 3)) % 3],
      );
      return { state: {}, multiplier: 0.98 * product(turns) };
    },
  },
  pump: path('pump', 25),
  chicken: path('chicken', 20),
  cases: {
    route: 'cases/bet',
    request: { difficulty: 'easy' },
    play(float, { difficulty }) {
      const result = weighted(float, [0.1, 0.4, 1.09, 2, 3, 10, 23], [41, 35, 10, 7, 4, 2, 1]);
      return { state: { difficulty, result }, multiplier: result };
    },
  },
  bars: {
    route: 'bars/bet',
    request: { difficulty: 'easy', tiles: [3, 29] },
    play(float, { difficulty, tiles }) {
      const rows = range(30).map(() => weighted(float, [0.4, 0.6, 1.2, 1.5, 3, 9], [35, 35, 15, 8, 5, 2]));
      return {
        state: { difficulty, tiles },
        multiplier: sum(tiles.map((tile) => rows[tile])) / tiles.length,
      };
    },
  },
  darts: {
    route: 'darts/bet',
    request: { difficulty: 'easy' },
    play(float, { difficulty, ringEnd = 450 }) {
      const wedge = Math.floor(float() * 18);
      const radius = Math.sqrt(float()) * 500;
      const ring = [1, 5, 9, 13, 15].includes(wedge) ? 1.5 : [3, 7, 11, 17].includes(wedge) ? 2.7 : 1.2;
      const zone = [62.5, 275, 375, ringEnd, 500].findIndex((end) => radius <= end);
      return { state: { difficulty }, multiplier: [8.5, 0.5, 0.8, ring, 0.5][zone] };
    },
  },
  snakes: {
    route: 'snakes/bet',
    request: { difficulty: 'medium', rollCount: 1 },
    opening: { difficulty: 'medium' },
    step: () => ({}),
    add: (terms) => ({ ...terms, rollCount: (terms.rollCount ?? 0) + 1 }),
    play(float, { difficulty, rollCount = 0 }) {
      const die = () => Math.floor(float() * 6) + 1;
      const tiles = range(rollCount).map(
        (roll) => [0, 0, roll ? 1.2 : 1.11, 1.4, 2.5, 4][Math.abs(die() + die() - 7)],
      );
      const rounds = tiles.map((payoutMultiplier) => ({ payoutMultiplier }));
      return { state: { difficulty, rounds }, multiplier: product(tiles) };
    },
  },
  tarot: {
    route: 'tarot/bet',
    request: { difficulty: 'easy' },
    play(float, { difficulty }) {
      const minor = () => weighted(float, [0, 0.4, 1.1, 1.5, 2], [10, 60, 10, 10, 10]);
      const cards = [minor(), weighted(float, [1, 2, 3, 4, 5], [51, 22, 10, 10, 7]), minor()];
      return { state: { difficulty }, multiplier: product(cards) };
    },
  },
  packs: {
    route: 'packs/bet',
    play(float) {
      const ids = range(5).map(() => weighted(float, range(240, 1).reverse(), CARD_CHANCES));
      const cards = ids.map((id) => ({ id, isNew: false, multiplier: CARD_PAYS[id - 1] }));
      return { state: { cards }, multiplier: sum(cards.map(({ multiplier }) => multiplier)) };
    },
  },
  'prime-dice': {
    route: 'primedice-x/bet',
    request: { condition: 'rollBetween', target1: 25, target2: 75, target3: 80, target4: 90 },
    play(float, { condition, target1, target2, target3, target4 }) {
      const result = Math.floor(float() * 10001) / 100;
      const ranges = {
        rollBetween: [[target1, target2]],
        rollOutside: [
          [0, target1],
          [target2, 100],
        ],
        rollBetweenTwo: [
          [target1, target2],
          [target3, target4],
        ],
      }[condition];
      const won = ranges.some(([from, to]) => result > from && result < to);
      const multiplier = won ? 99 / sum(ranges.map(([from, to]) => to - from)) : 0;
      return { state: { result, condition, target1, target2, target3, target4 }, multiplier };
    },
  },
  drill: {
    route: 'drill/bet',
    request: { target: 2, pick: 2 },
    play(float, { target, pick }) {
      const depths = range(3).map(() => Math.max(1, cut(0.98 / (1 - float()), 2)));
      const drillResults = depths.map((multiplier) => ({ multiplier }));
      return { state: { target, pick, drillResults }, multiplier: depths[pick - 1] >= target ? target : 0 };
    },
  },
  moles: {
    route: 'moles/autobet',
    request: { molesCount: 5, picks: [0, 6] },
    opening: { molesCount: 5 },
    step: (turn) => ({ picks: [turn] }),
    add: (terms, { picks }) => ({ ...terms, picks: [...(terms.picks ?? []), ...picks] }),
    play(float, { molesCount, picks = [] }) {
      const rounds = picks.map((hole) => ({ hit: draw(float, molesCount, 7).includes(hole) }));
      const multiplier = rounds.every(({ hit }) => hit) ? 0.98 * (7 / molesCount) ** picks.length : 0;
      return { state: { molesCount, rounds }, multiplier };
    },
  },
  'scarab-spin': reels('slots'),
  'tome-of-life': reels('slots-tome-of-life'),
  'blue-samurai': {
    route: 'slots-samurai/bet',
    step: () => ({}),
    add: ({ spins = 1 }) => ({ spins: spins + 1 }),
    play(float, { spins = 1 }) {
      const reel = (tiles) => range(tiles).map(() => weighted(float, SYMBOLS, tiles === 3 ? OUTER : INNER));
      const views = range(spins).map(() => [3, 4, 4, 4, 3].map(reel));
      const bonuses = views.filter((view) => view.flat().filter((tile) => tile === 'scatter').length >= 3);
      const bonusSpinsRemaining = 1 + 10 * bonuses.length - spins;
      const state = {
        nextSpinType: bonusSpinsRemaining > 0 ? 'bonus' : 'complete',
        bonusSpinsRemaining,
        rounds: views.map((view) => ({ data: { view } })),
      };
      return { state, multiplier: spins / 2, goesOn: bonusSpinsRemaining > 0 };
    },
  },
  'video-poker': {
    route: 'video-poker/bet',
    step: (_, { initialHand }) => ({ held: initialHand.filter(({ rank }) => RANKS.indexOf(rank) >= 9) }),
    add: (_, { held }) => ({ held }),
    play(float, { held }) {
      const deck = draw(float, 10, 52).map(cardOf);
      const initialHand = deck.splice(0, 5);
      const isHeld = (card) =>
        !held || held.some(({ rank, suit }) => rank === card.rank && suit === card.suit);
      const playerHand = initialHand.map((card) => (isHeld(card) ? card : deck.shift()));
      return { state: { initialHand, playerHand }, multiplier: pokerPrize(playerHand), goesOn: !held };
    },
  },
  dice: {
    route: 'dice/roll',
    request: { target: 50, condition: 'below' },
    play(float, { target, condition }) {
      const result = Math.floor(float() * 10001) / 100;
      return { state: { result, target, condition }, multiplier: result < target ? 99 / target : 0 };
    },
  },
};

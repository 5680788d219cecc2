// Stake's other Originals at every level, from their published descriptions. It shares no code with src.
// The tables are those of Kyran121/provably-fair-verifierform-stake, as `multiplier:percent`.
import { draw, range } from '../houses/deal.ts';
import { CARD_CHANCES, INNER, ORIGINALS, OUTER, SYMBOLS, weighted } from '../houses/originals.ts';

const TABLES = {
  cases: {
    easy: '0.1:41 0.4:35 1.09:10 2:7 3:4 10:2 23:1',
    medium: '0:30 0.2:27 0.4:18 1.5:13 2:6 3.5:3 7.5:1.5 10:0.85 15:0.4 41:0.15 115:0.1',
    hard: '0:35 0.2:25 0.4:12 0.8:10 1.5:10 3:5 8:2 10:0.4 15:0.3 35:0.2 50:0.04 100:0.03 250:0.015 495:0.01 1000:0.005',
    expert:
      '0:35.39 0.15:20 0.3:15 0.7:15 1.5:8 5:3 7:2 10:0.8 15:0.5 20:0.2 50:0.04 75:0.03 100:0.02 250:0.01 460:0.005 850:0.003 1500:0.0012 3500:0.0006 10000:0.0002',
  },
  bars: {
    easy: '0.4:35 0.6:35 1.2:15 1.5:8 3:5 9:2',
    medium: '0.3:35 0.6:35 1.2:15 1.4:10 3:3 6:1.5 33:0.5',
    hard: '0.1:47 0.3:31 1.2:12 2.4:6 6:3 12:0.8 75:0.18 705:0.02',
    expert: '0:50 0.2:40 1.5:6 6:2.5 9:1 30:0.4 150:0.08 1200:0.015 3000:0.005',
  },
  tarotMinor: {
    easy: '0:10 0.4:60 1.1:10 1.5:10 2:10',
    medium: '0:19 0.3:50 0.6:15 2:9 4:7',
    hard: '0:26 0.15:40 0.55:20 2:9 7:5',
    expert: '0:47 0.15:20 0.35:20 3:10 10:3',
  },
  tarotMajor: {
    easy: '1:51 2:22 3:10 4:10 5:7',
    medium: '1:55 2:23 3:13 5:6 10:3',
    hard: '1:60 2:26 4:10 8:3 24:1',
    expert: '1:60 2:30 5:8 10:1.5 50:0.5',
  },
};

function rowOf(float, table) {
  const rows = table.split(' ').map((row) => row.split(':').map(Number));
  return weighted(
    float,
    rows.map(([value]) => value),
    rows.map(([, percent]) => percent),
  );
}

/** Where each zone ends, what the green, dark, light, yellow, orange and red pay, and each wedge's colour. */
// biome-ignore format: a table
const DARTS = {
  easy: [[62.5, 275, 375, 450], [8.5, 0.5, 0.8, 1.2, 1.5, 2.7], 'yoyryoyryoyryoyoyr'],
  medium: [[50, 225, 350, 400], [16, 0.4, 0.6, 1.3, 3.1, 6], 'yoyryoyryoyryoyoyr'],
  hard: [[30, 200, 330, 375], [63, 0.2, 0.5, 2.5, 3.6, 8.8], 'yoyoyryoyoyryoyoyr'],
  expert: [[10, 250, 355, 375], [500, 0.1, 0.5, 4.8, 9.6, 42], 'yoyyryyoyyoyyryyoy'],
};

const among = (float, count, words) => range(count).map(() => words[Math.floor(float() * words.length)]);
const path =
  (places) =>
  (float, { difficulty }) => ({
    safeSteps: Math.min(...draw(float, { easy: 1, medium: 3, hard: 5, expert: 10 }[difficulty], places)),
  });
const reels = (float) => ({
  spins: ORIGINALS['scarab-spin'].play(float, {}).state.rounds.map(({ offsets }) => offsets),
});

/** By game: (the round's floats, its settings) → outcome. */
export const ORIGINALS_ORACLE = {
  diamonds: (float) => ({
    gems: among(float, 5, ['green', 'purple', 'yellow', 'red', 'cyan', 'pink', 'blue']),
  }),
  flip: (float) => ({ flips: range(20).map(() => (float() <= 0.5 ? 'tails' : 'heads')) }),
  'rock-paper-scissors': (float) => ({ throws: among(float, 20, ['rock', 'paper', 'scissors']) }),
  pump: path(25),
  chicken: path(20),
  cases: (float, { difficulty }) => ({ multiplier: rowOf(float, TABLES.cases[difficulty]) }),
  bars: (float, { difficulty, tileCount }) => ({
    multipliers: range(30).map(
      () => Math.floor((rowOf(float, TABLES.bars[difficulty]) / tileCount) * 100) / 100,
    ),
  }),
  darts(float, { difficulty }) {
    const [rotation, distance] = [float(), float()];
    const [ends, pays, wedges] = DARTS[difficulty];
    const zone = ends.findIndex((end) => (Math.sqrt(distance) / 2) * 1000 <= end);
    const colour =
      zone < 0 ? 1 : zone < 3 ? zone : 3 + 'yor'.indexOf(wedges[Math.floor((rotation * 360) / 20)]);
    return { rotation: +rotation.toFixed(3), distance: +distance.toFixed(3), multiplier: pays[colour] };
  },
  snakes: (float) => ({ totals: range(5).map(() => Math.floor(float() * 6) + Math.floor(float() * 6) + 2) }),
  tarot: (float, { difficulty }) => ({
    multipliers: ['tarotMinor', 'tarotMajor', 'tarotMinor'].map((deck) =>
      rowOf(float, TABLES[deck][difficulty]),
    ),
  }),
  packs: (float) => ({ cardIds: range(5).map(() => weighted(float, range(240, 1).reverse(), CARD_CHANCES)) }),
  'prime-dice': (float) => ({ roll: Math.floor(float() * 10001) / 100 }),
  drill: (float) => ({ multipliers: range(3).map(() => Math.max(1, Math.floor(98 / (1 - float())) / 100)) }),
  moles: (float, { moles }) => ({ holes: range(moles === 1 ? 8 : 9).map(() => draw(float, moles, 7)) }),
  'scarab-spin': reels,
  'tome-of-life': reels,
  'blue-samurai'(float) {
    const symbols = [];
    for (let left = 1; left > 0; left--) {
      const spin = range(18).map((tile) => weighted(float, SYMBOLS, tile < 3 || tile > 14 ? OUTER : INNER));
      symbols.push(...spin);
      if (/^(samurai,){3}|(,samurai){3}$/.test(spin.join())) break;
      if (spin.filter((symbol) => symbol === 'scatter').length >= 3) left += 10;
    }
    return { symbols };
  },
};

import { describe, expect, it } from 'vitest';
import { LuckTally, SITE_RULES } from '../../src/index.ts';

const { games } = SITE_RULES.stake;

function report(plays) {
  const tally = new LuckTally();
  for (const play of plays) tally.add(games[play.game], play);
  return tally.report();
}

const evenDice = (won, more = {}) => ({
  game: 'dice',
  params: { condition: 'over', target: 50 },
  outcome: { roll: won ? 75 : 25 },
  amount: '1',
  payout: won ? '1.98' : '0',
  ...more,
});

it('gives the binomial range of tables: 37 to 63 of 100 at even odds', () => {
  const session = (wins) => report(Array.from({ length: 100 }, (_, i) => evenDice(i < wins)));
  expect(session(37).wins).toMatchObject([
    { game: 'dice', unit: 'bets', trials: 100, actual: 37, low: 37, high: 63, standing: 'within' },
  ]);
  expect(session(36).wins[0].standing).toBe('below');
  expect(session(64).wins[0].standing).toBe('above');
  expect(session(20).returns).toMatchObject([
    { staked: 100, actual: expect.closeTo(39.6), expected: expect.closeTo(99, 1), standing: 'below' },
  ]);
});

it('finds nothing unusual in one round, and keeps its range to what is possible', () => {
  const { wins, returns } = report([evenDice(true)]);
  expect(wins).toMatchObject([{ low: 0, high: 1 }]);
  expect(returns).toMatchObject([{ low: 0, high: expect.closeTo(1.98), standing: 'within' }]);
});

it('keeps currencies apart, and counts the rounds whose odds it does not know', () => {
  const { returns, counted, uncounted } = report([
    evenDice(true, { currency: 'btc' }),
    evenDice(false, { currency: 'doge', amount: '500' }),
    evenDice(false, { amount: '0' }),
    evenDice(false, { outcome: undefined }),
    { game: 'roulette', params: {}, outcome: { pocket: 0 } },
  ]);
  expect(returns.map(({ currency, staked }) => [currency, staked])).toEqual([
    ['btc', 1],
    ['doge', 500],
  ]);
  expect([counted, uncounted]).toEqual([3, 2]);
});

describe('honest sessions', () => {
  let state = 1;
  const random = () => {
    state = (state * 48271) % 2147483647;
    return state / 2147483647;
  };

  function mines(count, stopsAfter) {
    const outcome = { safe: [], hit: [] };
    do {
      const tile = outcome.safe.length;
      outcome[random() < count / (25 - tile) ? 'hit' : 'safe'].push(tile);
    } while (
      outcome.hit.length === 0 &&
      outcome.safe.length < 25 - count &&
      !stopsAfter(outcome.safe.length)
    );
    return { game: 'mines', params: { mines: count }, outcome, amount: '1' };
  }

  const PLAYERS = {
    'mines, cashing out on a whim': () => mines(3, () => random() < 0.25),
    'mines, always going for eight': () => mines(5, (safe) => safe === 8),
    'mines, one pick among 24': () => mines(24, () => true),
    'long shots at limbo': () => ({
      game: 'limbo',
      params: { target: 200 },
      outcome: { result: 0.99 / random() },
      amount: '1',
    }),
    'dice at mixed stakes': () => ({
      ...evenDice(random() < 0.5),
      amount: String(2 ** Math.floor(random() * 8)),
      payout: undefined,
    }),
  };

  it.each(
    Object.keys(PLAYERS).flatMap((name) => [
      [name, 5],
      [name, 60],
    ]),
  )('%s, %d rounds: rarely leave the range', (name, rounds) => {
    const reports = Array.from({ length: 1000 }, () => report(Array.from({ length: rounds }, PLAYERS[name])));
    for (const part of ['wins', 'returns']) {
      expect(reports.filter((luck) => luck[part][0].standing !== 'within').length).toBeLessThanOrEqual(20);
    }
    const surplus = reports.reduce((sum, { wins }) => sum + wins[0].actual - wins[0].expected, 0);
    const trials = reports.reduce((sum, { wins }) => sum + wins[0].trials, 0);
    expect(Math.abs(surplus)).toBeLessThan(2 * Math.sqrt(trials));
  });
});

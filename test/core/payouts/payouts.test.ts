import { describe, expect, it } from 'vitest';
import { SITE_RULES } from '../../../src/sites/rules.ts';
import { KENO_TABLES, PLINKO_TABLES, WHEEL_TABLES } from '../../../src/sites/stake/pay-tables.ts';

const check = (site, game, play) => SITE_RULES[site].games[game].payout.check({ game, ...play });
const safePicks = (mines, picks, more = {}) => {
  const safe = Array.from({ length: picks }, (_, i) => i + 1);
  return { params: { mines, picks: safe, ...more }, outcome: { safe } };
};
const paid = (amount, payout) => ({ amount, payout });
const roll = (condition, target, roll) => ({ params: { condition, target }, outcome: { roll } });
const DRAWN = { drawn: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10] };

it.each([
  // Figures of a real Stake archive, in obiwankenobi05/WagerLens.
  [
    'stake',
    'mines',
    { ...safePicks(3, 3), ...paid('0.1', '0.14785714285714283'), multiplier: '1.4785714' },
    'match',
  ],
  ['stake', 'mines', { ...safePicks(3, 2), ...paid('1', '1.28571428') }, 'match'],
  ['stake', 'mines', { ...safePicks(3, 2), ...paid('2.1758e-05', '2.797457e-5') }, 'match'],
  ['stake', 'mines', { ...safePicks(3, 2), ...paid('1', '1.2857') }, 'short'],
  ['stake', 'mines', { ...safePicks(3, 2), ...paid('1', '1.3') }, 'over'],
  ['stake', 'mines', { ...safePicks(3, 1), ...paid('0', '0'), multiplier: '1.13' }, 'match'],
  ['stake', 'mines', { ...safePicks(3, 1), ...paid('0', '0'), multiplier: '1.1' }, 'short'],
  ['stake', 'mines', { ...safePicks(3, 1), ...paid('1', '0'), multiplier: '0', open: true }, 'not-checked'],
  ['stake', 'mines', { ...safePicks(3, 1), multiplier: '0' }, 'not-checked'],
  [
    'stake',
    'mines',
    { params: { mines: 1, picks: [4] }, outcome: { mines: [4] }, ...paid('1', '0'), multiplier: '1.3' },
    'match',
  ],
  ['stake', 'mines', { params: { mines: 1 }, outcome: { mines: [4] }, ...paid('1', '0') }, 'not-checked'],
  [
    'stake',
    'mines',
    { params: { mines: 1, picks: [1, 1] }, outcome: { mines: [4] }, ...paid('1', '1.03125') },
    'not-checked',
  ],
  [
    'stake',
    'mines',
    { params: { mines: 1, picks: [1, 2] }, outcome: { safe: [1] }, ...paid('1', '0') },
    'not-checked',
  ],
  ['stake', 'dice', { ...roll('over', 50.5, 70), ...paid('1', '2') }, 'match'],
  ['stake', 'dice', { ...roll('under', 33.33, 1), ...paid('10', '29.703') }, 'match'],
  ['stake', 'dice', { ...roll('under', 49.5, 1), ...paid('1', '0') }, 'short'],
  ['stake', 'dice', { ...roll('under', 49.5, 60), ...paid('1', '2') }, 'over'],
  ['stake', 'dice', { ...roll('under', 49.5, 49.5), ...paid('1', '0') }, 'not-checked'],
  ['stake', 'dice', { ...roll('under', 0, 49.5), ...paid('1', '0') }, 'not-checked'],
  ['stake', 'dice', { ...roll('under', 49.5, 1), ...paid('1e999', '0') }, 'not-checked'],
  ['stake', 'limbo', { params: { target: 2 }, outcome: { result: 3 }, ...paid('1', '1') }, 'not-checked'],
  [
    'stake',
    'plinko',
    { params: { rows: 16, risk: 'high' }, outcome: { slot: 2 }, ...paid('1', '26') },
    'match',
  ],
  [
    'stake',
    'plinko',
    { params: { rows: 9, risk: 'low' }, outcome: { path: 'RRRRRLLLL' }, ...paid('1', '0.7') },
    'match',
  ],
  [
    'stake',
    'plinko',
    { params: { rows: 9, risk: 'wild' }, outcome: { slot: 0 }, ...paid('1', '0') },
    'not-checked',
  ],
  [
    'stake',
    'wheel',
    { params: { segments: 30, risk: 'high' }, outcome: { segment: 29 }, ...paid('1', '29.7') },
    'match',
  ],
  [
    'stake',
    'keno',
    { params: { risk: 'classic', picks: [1, 2, 40] }, outcome: DRAWN, ...paid('1', '3.1') },
    'match',
  ],
  [
    'stake',
    'tower',
    { params: { difficulty: 'easy', picks: [0] }, outcome: { rows: [[0]] }, ...paid('1', '1.31') },
    'match',
  ],
  [
    'stake',
    'tower',
    { params: { difficulty: 'easy', picks: [3] }, outcome: { rows: [[0]] }, ...paid('1', '0') },
    'not-checked',
  ],
  [
    'stake',
    'tower',
    { params: { difficulty: 'hard', picks: [1, 1] }, outcome: { rows: [[1], [1]] }, ...paid('1', '3.8') },
    'short',
  ],
  ['duel', 'dice', { ...roll('over', 46.14, 46.14), ...paid('1', '0') }, 'match'],
  ['duel', 'dice', { ...roll('under', 50, 1), ...paid('1', '1') }, 'not-checked'],
  ['duel', 'dice', { ...roll('over', 50, 60), ...paid('1', '1.99') }, 'not-checked'],
  ['duel', 'dice', { ...roll('over', 50, 60), ...paid('1', '1.94') }, 'short'],
  // The wallet and the display of a LIQD win, in ProvablyFair-org/liqd-mines.
  ['liqd', 'mines', { ...safePicks(1, 2), ...paid('0.07085468', '0.07624579') }, 'match'],
  ['liqd', 'mines', { ...safePicks(1, 2), ...paid('0.1', '0.1') }, 'match'],
  ['liqd', 'mines', { ...safePicks(1, 2), ...paid('0.1', '0.09') }, 'short'],
  ['liqd', 'mines', { ...safePicks(3, 1), ...paid('0.32', '0.35') }, 'short'],
  [
    'liqd',
    'dice',
    { params: { lower: 0, upper: 99, inverted: true }, outcome: { roll: 99 }, ...paid('1', '99') },
    'match',
  ],
  ['bcgame', 'mines', { ...safePicks(3, 1, { edge: 2 }), ...paid('10', '11.137') }, 'match'],
  ['bcgame', 'mines', { ...safePicks(3, 1, { edge: 2 }), ...paid('10', '10.909') }, 'short'],
  ['bcgame', 'mines', { ...safePicks(3, 1), ...paid('10', '10.909') }, 'match'],
  ['bcgame', 'mines', { ...safePicks(3, 1), ...paid('10', '10.8') }, 'short'],
])('%s %s %j is %s', (site, game, play, status) => {
  expect(check(site, game, play).status).toBe(status);
});

it("takes the Wizard of Odds' figures rounded either way, in coins or satoshi, but not its slip", () => {
  const statuses = (payouts, toAmount) =>
    payouts.map(
      (payout, i) =>
        check('cryptogames', 'mines', { ...safePicks(3, i + 1), ...paid(toAmount(1000), toAmount(payout)) })
          .status,
    );
  for (const toAmount of [String, (satoshi) => (satoshi / 1e8).toFixed(8)]) {
    expect(statuses([1076, 1286, 1479, 1712, 1997, 2350, 2790], toAmount)).toEqual([
      'short',
      ...Array(6).fill('match'),
    ]);
    expect(statuses([1125, 1285, 1478, 1712, 1997, 2349], toAmount)).toEqual(Array(6).fill('match'));
  }
});

it('says how short a payout is, exactly, and names a borrowed table', () => {
  expect(
    check('stake', 'keno', {
      params: { risk: 'high', picks: [1] },
      outcome: DRAWN,
      ...paid('0.1', '0.38412'),
    }),
  ).toEqual({
    status: 'short',
    subject: 'payout',
    shown: '0.38412',
    expected: '0.396',
    difference: '0.01188',
    impliedReturn: 96.03,
    table: 'poky1084/xBot',
  });
});

describe('steps', () => {
  const open = (steps) => check('stake', 'mines', { ...safePicks(3, 3), steps, open: true });

  it('match as unrounded doubles and as 32-bit floats', () => {
    expect(open(['1.1249999999999998', '1.2857143', '1.4785714']).status).toBe('match');
  });

  it('show an edge that is taken at every step, before any payout', () => {
    const steps = [1.125, 1.2857142857 * 0.99, 1.4785714286 * 0.99 ** 2].map(String);
    expect(open(steps)).toMatchObject({ status: 'short', subject: 'step', step: 3, impliedReturn: 97.03 });
  });

  it('are not judged at the pick that lost', () => {
    const lost = { params: { mines: 3, picks: [1, 2] }, outcome: { safe: [1], hit: [2] }, ...paid('1', '0') };
    for (const last of ['0', '1.125'])
      expect(check('stake', 'mines', { ...lost, steps: ['1.125', last] }).status).toBe('match');
  });
});

it("returns about the advertised 99% from each of Stake's tables", () => {
  const { plinko, keno, wheel } = SITE_RULES.stake.games;
  const means = (tables, odds) =>
    Object.entries(tables).flatMap(([risk, sizes]) =>
      Object.keys(sizes).map((size) => [risk, size, odds(risk, Number(size)).mean]),
    );
  const all = [
    ...means(PLINKO_TABLES, (risk, rows) => plinko.payout.odds({ risk, rows }, { slot: 0 })),
    ...means(KENO_TABLES, (risk, count) =>
      keno.payout.odds({ risk, picks: DRAWN.drawn.slice(0, count) }, DRAWN),
    ),
    ...means(WHEEL_TABLES, (risk, segments) => wheel.payout.odds({ risk, segments }, { segment: 0 })),
  ];
  expect(all).toHaveLength(36 + 40 + 15);
  expect(all.filter(([, , mean]) => Math.abs(mean - 0.99) > 0.004)).toEqual([]);
});

import { createHash } from 'node:crypto';
import { expect, it } from 'vitest';
import { explainRound, SITE_RULES } from '../../src/index.ts';
import { quoted } from '../sites/published.ts';

const explain = (round) => explainRound(SITE_RULES[round.site], { params: {}, ...round });

it('works through the example of a published guide to mines myths', () => {
  const { hash, working } = explain({
    site: 'float-stream',
    game: 'mines',
    serverSeed: 'grid-desk-example-seed-7d41c0',
    serverSeedHash: 'F07F03B130201CDF401DB74EDECEEABF7F5F7B6A8FC00D9FC7EC4F97FCE0A59A',
    clientSeed: 'grid-reader-01',
    nonce: 3,
    params: { mines: 3 },
  });
  expect(hash).toMatchObject({ of: 'text', fits: true });
  expect(working.digests).toMatchObject([
    {
      message: 'grid-reader-01:3:0',
      digest: 'c95f69878de7a402c51065b8cd9988c7f38eaefa50aabe2e403ae2a0e30eb8ca',
    },
  ]);
  expect(working.draws.map(({ float }) => float.toFixed(6))).toEqual(['0.786612', '0.554316', '0.769781']);
  expect(working.draws).toMatchObject([
    { bytes: [0xc9, 0x5f, 0x69, 0x87], range: 25, index: 19, gives: 19, row: 4, column: 5 },
    { range: 24, index: 13, gives: 13, row: 3, column: 4 },
    { range: 23, index: 17, gives: 18, row: 4, column: 4 },
  ]);
});

// The seeds of the Wizard of Odds' "Minesweeper (Encrypted Version)".
const MINESWEEPER = {
  site: 'cryptogames',
  game: 'mines',
  serverSeed: 'nG1QqpFtZFoqJLMl0fE55olfP6KbptpKOInScVh9',
  clientSeed: 'lKB0F28tMdLhrEn6nZ6aJGm9FSZB3bwehn47NhUk',
};

it('shows the second digest and the repeated tiles of a 24-mine board', () => {
  const { working } = explain({ ...MINESWEEPER, params: { mines: 24 } });
  const second = createHash('sha512')
    .update(`${MINESWEEPER.serverSeed}1${MINESWEEPER.clientSeed}`)
    .digest('hex');
  expect(working.digests.map(({ digest }) => digest)).toEqual([expect.any(String), second]);
  expect(new Set(working.outcome.mines).size).toBe(24);
  expect(working.outcome.mines).not.toContain(21);
  expect(working.draws.filter(({ skipped }) => skipped === 'repeat')).toHaveLength(working.draws.length - 24);
});

it('shows the variant that fits', () => {
  const { check, method, working } = explain({ ...MINESWEEPER, outcome: { mines: [24, 22, 11] } });
  expect([check.verdict, check.variant, method]).toEqual(['match', 'three-characters', 'three-characters']);
  expect(working.draws.map(({ hex }) => hex)).toEqual(['4fa', '15b', 'c8b']);
});

it('shows a rejected word', () => {
  const { working } = explain({ ...quoted('duel', 'dice'), nonce: 43503 });
  expect(working.draws).toMatchObject([
    { value: 4294962943, skipped: 'rejected' },
    { index: 936, gives: 9.36 },
  ]);
});

it.each([
  ['float', 'first', [9, 20, 19]],
  ['float', 'last', [3, 11, 5]],
  ['unbiased', 'first', [6, 18, 23]],
  ['unbiased', 'last', [5, 14, 7]],
])('shuffles the labelled stream by %s and takes the %s', (draw, end, mines) => {
  const seeds = { serverSeed: 'labelled-example-server-seed', clientSeed: 'example-client', nonce: 0 };
  const { working } = explain({
    site: 'labelled-stream',
    game: 'mines',
    ...seeds,
    params: { mines: 3, draw, end },
  });
  expect(working.tiles.map(({ tile }) => tile)).toEqual(mines);
  expect(working.draws.map(({ swap }) => swap[0])).toEqual(Array.from({ length: 24 }, (_, i) => 24 - i));
});

it('sets each mines step beside 1 ÷ P', () => {
  const { ladder } = explain({
    site: 'stake',
    game: 'mines',
    params: { mines: 3 },
    steps: ['1.125', '1.2728571'],
  });
  expect(ladder).toHaveLength(22);
  expect(ladder[0].chance).toBeCloseTo(22 / 25, 12);
  expect(ladder.slice(0, 3).map(({ impliedReturn }) => impliedReturn.toFixed(2))).toEqual([
    '99.00',
    '98.01',
    '99.00',
  ]);
  expect(ladder[21].evenMultiplier).toBeCloseTo(2300, 6);
  expect(ladder[21].multiplier).toBeCloseTo(2277, 6);
});

it.each([
  ['mines', { mines: 24 }, 25],
  ['tower', { difficulty: 'hard' }, 2],
])('gives the steps of %s for a rule that a program built without a ladder', (game, params, first) => {
  const { ladder: _, ...own } = SITE_RULES.stake.games[game];
  const { ladder } = explainRound(
    { ...SITE_RULES.stake, games: { own } },
    { site: 'mine', game: 'own', params },
  );
  expect(ladder[0].evenMultiplier).toBe(first);
});

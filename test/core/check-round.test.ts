import { createHash } from 'node:crypto';
import { describe, expect, it } from 'vitest';
import { verifyRound } from '../../src/index.ts';
import { quoted } from '../sites/published.ts';

// The vector of lucasholder/fair's tests: dice 74.67, and mines 18, 15, 5.
const SEEDS = { site: 'stake', serverSeed: 'server seed', clientSeed: 'client seed', nonce: 1, params: {} };
const HASH = createHash('sha256').update('server seed').digest('hex');
const DICE = { ...SEEDS, game: 'dice', outcome: { roll: 74.67 } };

it.each([
  [{}, 'match', 'match'],
  [{ serverSeedHash: HASH.toUpperCase() }, 'match', 'match'],
  [{ outcome: { roll: Math.fround(74.67) } }, 'match', 'match'],
  [{ outcome: { roll: 74.671 } }, 'mismatch', 'mismatch'],
  [{ serverSeed: undefined }, 'waiting', 'waiting'],
  [{ serverSeed: HASH, serverSeedHash: HASH }, 'waiting', 'waiting'],
  [{ serverSeed: 'other', serverSeedHash: HASH }, 'mismatch', 'seed-mismatch'],
  [{ serverSeed: 'other', serverSeedHash: HASH, game: 'pinball' }, 'mismatch', 'seed-mismatch'],
  [{ site: 'wolfbet', serverSeedHash: 'a'.repeat(64) }, 'unchecked', 'method-unconfirmed'],
  [{ site: 'constructor' }, 'unchecked', 'unknown-site'],
  [{ game: 'constructor' }, 'unchecked', 'unknown-game'],
  [{ site: 'shuffle', game: 'crash' }, 'unchecked', 'hash-chain'],
  [{ outcome: undefined }, 'unchecked', 'outcome-not-seen'],
  [{ outcome: { pocket: 3 } }, 'unchecked', 'outcome-not-seen'],
  [{ nonce: undefined }, 'unchecked', 'nonce-undecidable'],
  [{ clientSeed: undefined }, 'unchecked', 'client-seed-unknown'],
  [{ game: 'mines', params: { mines: 25 }, outcome: { mines: [1] } }, 'unchecked', 'unknown-settings'],
  [{ site: 'duel' }, 'unchecked', 'unknown-settings'],
  [{ game: 'mines', outcome: { mines: [5, 15, 18] } }, 'match', 'match'],
  [
    { serverSeed: undefined, params: { target: 50, condition: 'over' }, amount: '1', payout: '0' },
    'mismatch',
    'waiting',
  ],
])('judges %j as %s (%s)', (change, verdict, state) => {
  expect(verifyRound({ ...DICE, ...change })).toMatchObject({ verdict, state });
});

describe('limbo', () => {
  // Stake's three formulas on the seeds of lucasholder/fair's commit 3c81d4b.
  const round = {
    ...SEEDS,
    game: 'limbo',
    serverSeed: 'e8df2cc3b9ccb583ce5ea92336842387',
    clientSeed: '83e27f682128eb1852b048203dfd6931',
    nonce: 1942124,
  };

  it.each([
    [3321888.76, 'match', undefined],
    [3940702.15, 'match', 'documented'],
    [3807692.3, 'match', 'calculator-2020'],
    [3940706.3, 'mismatch', undefined],
  ])('takes %d as a %s under %s', (result, verdict, variant) => {
    expect(verifyRound({ ...round, outcome: { result } })).toMatchObject({ verdict, variant });
  });

  it("tries BC.Game's other edges only where a round names none", () => {
    const dealtAtOne = quoted('bcgame', 'limbo');
    expect(verifyRound({ ...dealtAtOne, params: {} })).toMatchObject({ verdict: 'match', variant: 'edge-1' });
    expect(verifyRound({ ...dealtAtOne, params: { edge: 2 } }).verdict).toBe('mismatch');
  });
});

it("tries BC.Game's old dice only where a round names no version", () => {
  const old = quoted('bcgame', 'dice', ({ params }) => params.version === 'old');
  expect(verifyRound({ ...old, params: {} })).toMatchObject({ verdict: 'match', variant: 'old' });
  expect(verifyRound({ ...old, params: { version: 'new' } }).verdict).toBe('mismatch');
});

it("accepts Stake's dice at Primedice as a variant", () => {
  expect(verifyRound({ ...DICE, site: 'primedice' })).toMatchObject({
    verdict: 'match',
    variant: 'float-stream',
  });
});

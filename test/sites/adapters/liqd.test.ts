import { beforeEach, expect, test } from 'vitest';
import { createLiqdAdapter } from '../../../src/sites/liqd/adapter.ts';
import { HASH, NEXT, sessionOf, UNREADABLE } from './session.ts';

const MINES = 'POST /api/v1/fast-games/mine-game';
const ok = (data) => ({ data, errors: [] });

let liqd;
beforeEach(() => {
  liqd = sessionOf(createLiqdAdapter());
});

test('the seed in a rotation belongs to the pair before, not to the hash beside it', () => {
  const revealedServerSeed = '10104891d66ecab004068c1b25eddda9';
  const reply = {
    revealedServerSeed,
    activeServerSeedHash: HASH,
    nextServerSeedHash: NEXT,
    clientSeed: 'new',
    nonce: 0,
  };
  expect(liqd.call('POST /api/v1/fast-games/provably-fair/rotate', { clientSeed: 'new' }, reply)).toEqual([
    { kind: 'rotation', hash: HASH, sentClientSeed: 'new' },
    { kind: 'pair', hash: HASH, nextHash: NEXT, clientSeed: 'new', counter: 0 },
    { kind: 'reveal', serverSeed: revealedServerSeed },
  ]);
});

test("a mines round gets its nonce when it settles, and the wallet's amounts", () => {
  const placed = { id: 'r', userId: 'u', mineCount: 1, betAmount: 0.1, clientSeed: 'mine' };
  expect(liqd.call(`${MINES}/place-bet`, { clientSeed: 'mine', mineCount: 1 }, ok(placed))).toEqual([
    {
      kind: 'round',
      id: 'r',
      game: 'mines',
      sent: { game: 'mines', params: { mines: 1 } },
      params: { mines: 1 },
      amount: '0.1',
      clientSeed: 'mine',
      sentClientSeed: 'mine',
      open: true,
    },
  ]);
  expect(liqd.call(`${MINES}/open-tile`, { tile: 2 }, ok({ mineTile: false }))).toEqual([]);
  const settled = {
    ...placed,
    mineTiles: [4],
    openTiles: [2, 8],
    selectedTiles: null,
    winningAmount: 0.1,
    result: 'won',
    nonce: 0,
    betAmountWallet: 0.1,
    winningAmountWallet: '0.10760869',
    multiplier: 1.07,
  };
  expect(liqd.call(`${MINES}/cash-out-bet`, { currencyCode: 'USDT' }, ok(settled))).toMatchObject([
    {
      id: 'r',
      nonce: 0,
      continued: true,
      payout: '0.10760869',
      outcome: { mines: [4], safe: [2, 8] },
      sent: { step: 'cash-out', params: { picks: [2] } },
    },
  ]);
  const lost = { ...settled, openTiles: [2, 4], result: 'lost', mineTile: true };
  expect(liqd.call(`${MINES}/open-tile`, { tile: 4 }, ok(lost))[0].outcome).toEqual({
    mines: [4],
    safe: [2],
    hit: [4],
  });
});

// The envelope is described in ProvablyFair-org/liqd-dice, capture/capture-dice.reference.mjs.
test('dice is found however it is nested', () => {
  const params = { lower: 0, upper: 2, inverted: false };
  const wager = {
    stake: '0.10',
    result: 'lost',
    winningAmount: '0',
    params,
    outcome: { roll: 97.67, multiplier: 0 },
  };
  const nested = {
    consumedNonce: 3,
    provablyFair: { serverSeedHash: HASH, clientSeed: 'mine' },
    round: { betId: 'd', wagers: [wager] },
  };
  const flat = {
    id: 'd',
    nonce: 3,
    serverSeedHash: HASH,
    clientSeed: 'mine',
    betAmount: '0.10',
    winningAmount: 0,
    multiplier: 0,
    roll: 97.67,
  };
  for (const data of [nested, flat]) {
    expect(liqd.call('POST /api/v1/originals/dice/place-bet', { params }, ok(data))).toEqual([
      {
        kind: 'round',
        id: 'd',
        game: 'dice',
        sent: { game: 'dice', params },
        nonce: 3,
        hash: HASH,
        clientSeed: 'mine',
        params,
        outcome: { roll: 97.67 },
        amount: '0.10',
        payout: '0',
        multiplier: '0',
      },
    ]);
  }
});

test('a refusal is kept, and a reply of another shape is a gap', () => {
  const bet = { kind: 'unanswered', game: 'mines', params: {} };
  expect(liqd.call(`${MINES}/place-bet`, {}, { data: {}, errors: [{ errorCode: 1 }] })).toEqual([
    { ...bet, answer: 'refusal' },
  ]);
  expect(liqd.call(`${MINES}/place-bet`, {}, ok({ ticket: 5 }))).toEqual([
    { ...bet, answer: 'no-bet' },
    UNREADABLE,
  ]);
});

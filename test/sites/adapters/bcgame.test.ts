import { beforeEach, expect, test } from 'vitest';
import { createBcGameAdapter } from '../../../src/sites/bcgame/adapter.ts';
import { replyFrame, requestFrame } from '../../casino/bcgame-wire.ts';
import { HASH, NEXT, SEED, sessionOf, UNREADABLE } from './session.ts';

const MINES = '/g/mines/98';
/** A real reply to `seed-change`, captured in ProvablyFair-org/bcgame-videopoker. */
const REAL_REPLY = Buffer.from(
  'BIMAAAAJCC9nL3ZwLzk4ABpiCNrJtKLVs6WeNBJAOGZiMTAzODg4NjgwMzQxZDcyNDM4MzE4YWRhMTA4N2U2NzVkYzI3ZjlmNDJhZmJlNzA4NTEwYTM4YTcyOTZlZBoUcGZiY3ZwMTNub3YyMDI2cGFpcjE=',
  'base64',
);
/** A mines value with odds 1.1667 and tile 12, from limbowin100mc/fastbet. */
const REAL_PICK = Buffer.from('0926e4839ecdaaf23f120118', 'hex');

let site;
let ack;
beforeEach(() => {
  site = sessionOf(createBcGameAdapter());
  ack = 0;
});
function ask(namespace, event, request, reply, code = 0) {
  site.frame(true, requestFrame(++ack, namespace, event, request));
  return site.frame(false, replyFrame(ack, namespace, reply, code));
}
const askChange = () =>
  site.frame(
    true,
    requestFrame(9, '/g/vp/98', 'seed-change', { 1: 'VideoPoker98', 2: 'pfbcvp13nov2026pair1' }),
  );

test('a real seed change', () => {
  const hash = '8fb103888680341d72438318ada1087e675dc27f9f42afbe708510a38a7296ed';
  askChange();
  expect(site.frame(false, REAL_REPLY)).toEqual([
    { kind: 'rotation', scope: 'video-poker', hash, sentClientSeed: 'pfbcvp13nov2026pair1' },
    { kind: 'pair', scope: 'video-poker', hash, clientSeed: 'pfbcvp13nov2026pair1', counter: 0 },
  ]);
});

test('the same frame, cut anywhere after its namespace, leaves the change unanswered', () => {
  const lost = {
    kind: 'gap',
    reason: 'not-recording',
    cause: 'unanswered-rotation',
    scope: 'video-poker',
    sentClientSeed: 'pfbcvp13nov2026pair1',
  };
  for (let length = 15; length < REAL_REPLY.length; length++) {
    site = sessionOf(createBcGameAdapter());
    askChange();
    const read = site.frame(false, REAL_REPLY.subarray(0, length));
    const left = site.recorded(() => site.recorder.leave());
    expect([...read, ...left]).toEqual(expect.arrayContaining([lost, UNREADABLE]));
    expect(read.length + left.length).toBe(2);
  }
});

test("a pair is its game's", () => {
  expect(
    ask(
      '/g/cd/98',
      'seed-next-hash',
      { 1: 'ClassicDice98' },
      { 1: { 1: 5, 2: HASH, 3: 'mine', 4: 7 }, 2: { 2: NEXT } },
    ),
  ).toEqual([{ kind: 'pair', scope: 'dice', hash: HASH, nextHash: NEXT, clientSeed: 'mine', counter: 7 }]);
});

test.each([
  ['/g/l/96', { 1: 200 }, { 1: 119 }, 'limbo', { target: 2, edge: 4 }, { result: 1.19 }],
  [
    '/g/cd/98',
    { 1: 4900 },
    { 4: 6344 },
    'dice',
    { condition: 'under', target: 49, edge: 2 },
    { roll: 63.44 },
  ],
  ['/g/cd/98', { 1: 4900 }, {}, 'dice', { condition: 'under', target: 49, edge: 2 }, { roll: 0 }],
  [
    '/g/kenos/98',
    { 1: 'low:1,40' },
    { 1: '31,18' },
    'keno',
    { risk: 'low', picks: [1, 40], edge: 2 },
    { drawn: [31, 18] },
  ],
  ['/g/p/98', { 1: 8 }, { 1: 3 }, 'plinko', {}, undefined],
])('a bet at %s, whose absent nonce is 0', (namespace, settings, value, game, params, outcome) => {
  expect(
    ask(
      namespace,
      'bet',
      { 3: settings },
      { 1: '18446744073709551615', 2: 2, 5: value, 7: 'USDT', 8: '0.1', 9: '0', 11: settings },
    ),
  ).toEqual([
    {
      kind: 'round',
      id: '18446744073709551615',
      game,
      scope: game,
      nonce: 0,
      sent: { game, params },
      params,
      outcome,
      amount: '0.1',
      payout: '0',
      currency: 'usdt',
    },
  ]);
});

test('a lost mines round ends without a bet result', () => {
  const cards = Array.from({ length: 25 }, (_, index) => 25 - index);
  expect(ask(MINES, 'bet', { 3: { 1: 2 } }, { 1: 'm', 4: 3, 8: '1', 11: { 1: 2 } })).toMatchObject([
    { id: 'm', nonce: 3, open: true },
  ]);
  expect(ask(MINES, 'next', { 1: [12] }, REAL_PICK)).toMatchObject([
    { id: 'm', open: true, continued: true, outcome: { safe: [12] } },
  ]);
  const [lost] = ask(MINES, 'next', { 1: [24] }, { 2: [12, 24], 3: cards });
  expect([lost.open, lost.payout, lost.outcome]).toEqual([
    undefined,
    '0',
    { mines: [25, 24], safe: [12], hit: [24] },
  ]);
});

test('a dice bet names its chance, and writes "not over" out', () => {
  const paramsOf = (hex) =>
    ask('/g/cd/98', 'bet', { 3: Buffer.from(hex, 'hex') }, { 1: hex, 2: 2 })[0].params;
  // The first is "50% under" in the tests of limbowin100mc/fastbet.
  expect(paramsOf('08904e1000')).toEqual({ condition: 'under', target: 50, edge: 2 });
  expect(paramsOf('08a01f1001')).toEqual({ condition: 'over', target: 80, edge: 2 });
});

test('a refusal is kept, and a socket that closes leaves its bet unanswered', () => {
  expect(ask(MINES, 'bet', { 3: { 1: 2 } }, undefined, 4001)).toEqual([
    { kind: 'unanswered', game: 'mines', scope: 'mines', params: { mines: 2, edge: 2 }, answer: 'refusal' },
  ]);
  site.frame(true, requestFrame(50, MINES, 'bet', { 1: 'USDT', 2: '0.5', 3: { 1: 2 } }));
  expect(site.recorded(() => site.recorder.traffic({ type: 'closed', socket: 1 }))).toEqual([
    {
      kind: 'unanswered',
      game: 'mines',
      scope: 'mines',
      params: { mines: 2, edge: 2 },
      amount: '0.5',
      currency: 'usdt',
    },
  ]);
});

test("a bet's record reveals its seed", () => {
  const data = {
    betLog: { nonce: 0, distributeId: 'm' },
    seedHistory: { serverSeed: SEED, serverSeedHash: HASH, clientSeed: 'mine', maxNonce: 32 },
  };
  expect(site.call('GET /api/game/bet/v2/bet/m', undefined, { code: 0, data })).toEqual([
    { kind: 'detail', id: 'm', nonce: 0, hash: HASH, clientSeed: 'mine', serverSeed: SEED },
    { kind: 'reveal', hash: HASH, serverSeed: SEED },
  ]);
});

/** Frames 40 to 44 and 175 to 182 of ProvablyFair-org/bcgame-videopoker's capture: a bet, its reply, a draw, its reply. */
const REAL_HANDS = {
  lost: `BIIAAAALCC9nL3ZwLzk4A2JldAoEVVNEVBIGMC4xMDAwGgIIACAAeNTPytYLgAEC
    BIMAAAALCC9nL3ZwLzk4ABpcChMxODgyMDIzOTczNTY2MTk5MTkxKhUIAiIK+ALYAooD4gKqAyoFAAAAAgAw5MjqyrxoOgRVU0RUQgMwLjFKATBSEzE4ODIwMjM5NzM1NjYxOTkxOTFiATBqATA=
    BIIAAAAMCC9nL3ZwLzk4BGRlYWx41M/K1gs=
    BIMAAAAMCC9nL3ZwLzk4ABp8ChMxODgyMDIzOTczNTY2MTk5MTkxEAIqJAgEGhT4AtgCigPiAqoDzgKYA/YC5gLSAiIKzgKYA/YC5gLSAjCOyerKvGg6BFVTRFRCAzAuMUoBMFITMTg4MjAyMzk3MzU2NjE5OTE5MWITMTg4MjAyMzk3MzU2NjE5OTE5MQ==`,
  won: `BIIAAAAdCC9nL3ZwLzk4A2JldAoEVVNEVBIGMC4xMDAwGgIIACAAeObPytYLgAEC
    BIMAAAAdCC9nL3ZwLzk4ABpeChMxODgyMDI0Mjg0NDQxNzIwOTE2IBIqFQgCIgr0AqoDqAOUA+QCKgUAAgIAAjCY4Y7LvGg6BFVTRFRCAzAuMUoBMFITMTg4MjAyNDI4NDQ0MTcyMDkxNmIBMGoBMA==
    BIIAAAAeCC9nL3ZwLzk4BGRlYWwKBPQClAN45s/K1gs=
    BIMAAAAeCC9nL3ZwLzk4ABqMAQoTMTg4MjAyNDI4NzAzMzgwMzUwMBACGMDtGiASKiwIBBAOGhT0AqoDqAOUA+QC1ALIArQDmgOiAyIK9ALUAsgClAO0AyoE9AKUAzDA4Y7LvGg6BFVTRFRCAzAuMUoDMi4yUhMxODgyMDI0Mjg3MDMzODAzNTAwYhMxODgyMDI0Mjg3MDMzODAzNTAw`,
};
const playReal = (hand) =>
  REAL_HANDS[hand]
    .split(/\s+/)
    .flatMap((text, index) => site.frame(index % 2 === 0, Buffer.from(text, 'base64')));

test("a pair's first real hand has nonce 0, and ends with nothing paid", () => {
  const hand = { kind: 'round', id: '1882023973566199191', game: 'video-poker', nonce: 0, amount: '0.1' };
  const [dealt, drawn, ...rest] = playReal('lost');
  expect([dealt, drawn]).toMatchObject([
    { ...hand, open: true },
    { ...hand, continued: true, payout: '0' },
  ]);
  expect([drawn.open, drawn.multiplier, rest]).toEqual([undefined, undefined, []]);
});

test('a real win comes back under a new id, by which its record is then found', () => {
  const [id, otherId] = ['1882024284441720916', '1882024287033803500'];
  const [dealt, drawn] = playReal('won');
  expect([dealt, drawn]).toMatchObject([
    { id, nonce: 9, open: true },
    { id, otherId, nonce: 9, continued: true, payout: '2.2', multiplier: '22', currency: 'usdt' },
  ]);
  expect(drawn.open).toBeUndefined();
  const data = { betLog: { nonce: 9, distributeId: otherId }, seedHistory: { serverSeedHash: HASH } };
  expect(site.call(`GET /api/game/bet/v2/bet/${otherId}`, undefined, { data })).toEqual([
    { kind: 'detail', id, nonce: 9, hash: HASH },
  ]);
});

test('a cash-out is joined by its nonce, also to a round that was resumed without its settings', () => {
  ask(MINES, 'join', {}, { 1: 'first', 4: 3 });
  expect(ask(MINES, 'cashout', {}, { 1: 'later', 2: 1, 4: 3, 9: '2' })[0]).toMatchObject({
    id: 'first',
    payout: '2',
  });
  ask(MINES, 'bet', { 3: { 1: 2 } }, { 1: 'second', 4: 4 });
  expect(ask(MINES, 'cashout', {}, { 1: 'other', 2: 1, 4: 5 })[0].id).toBe('other');
});

test.each([
  ['repeats them all', [1, 24, 3]],
  ['stops at the mine', [1, 24]],
])('of tiles that were sent at once none is called safe, if the reply %s', (_, answered) => {
  const cards = Array.from({ length: 25 }, (_, index) => 25 - index);
  ask(MINES, 'bet', { 3: { 1: 2 } }, { 1: 'm', 4: 3 });
  const [lost] = ask(MINES, 'next', { 1: [1, 24, 3] }, { 2: answered, 3: cards });
  expect([lost.open, lost.payout, lost.outcome]).toEqual([undefined, '0', { mines: [25, 24] }]);
});

test('a shared bet has its record under gameData', () => {
  const gameData = {
    betLog: { nonce: 15, distributeId: 'm', bv: null },
    seedHistory: { serverSeed: SEED, serverSeedHash: HASH, clientSeed: 'mine', maxNonce: 16 },
  };
  expect(
    site.call('GET /api/game/support/share-v3/info/detail/A1/', undefined, { data: { gameData } }),
  ).toEqual([
    { kind: 'detail', id: 'm', nonce: 15, hash: HASH, clientSeed: 'mine', serverSeed: SEED },
    { kind: 'reveal', hash: HASH, serverSeed: SEED },
  ]);
});

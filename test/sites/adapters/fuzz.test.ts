import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readTapEvent } from '../../../src/content/tap-client.ts';
import { createBcGameAdapter } from '../../../src/sites/bcgame/adapter.ts';
import { createCryptoGamesAdapter } from '../../../src/sites/cryptogames/adapter.ts';
import { createDuelAdapter } from '../../../src/sites/duel/adapter.ts';
import { createHouseBetsAdapter } from '../../../src/sites/housebets/adapter.ts';
import { createLiqdAdapter } from '../../../src/sites/liqd/adapter.ts';
import { createShuffleAdapter } from '../../../src/sites/shuffle/adapter.ts';
import { createStakeAdapter } from '../../../src/sites/stake/adapter.ts';
import { meaningOf } from '../../../src/sites/toolkit/labels/label-text.ts';
import { replyFrame, requestFrame } from '../../casino/bcgame-wire.ts';
import { HASH, SEED, sessionOf } from './session.ts';

const RUNS = { seed: 20_261_225, numRuns: Number(process.env.FUZZ_RUNS ?? 500) };
const SECRET = 'Tok3nTok3nTok3nTok3nTok3nTok3n00';
const private_ = { token: SECRET, name: SECRET };

const SAMPLES = [
  [
    'Stake',
    createStakeAdapter,
    'POST /_api/casino/mines/next',
    {
      minesNext: {
        id: 'b',
        active: false,
        game: 'mines',
        amount: 1,
        payout: 0,
        user: { id: 'u', ...private_ },
        state: { minesCount: 1, mines: [3], rounds: [{ field: 3, payoutMultiplier: 0 }] },
      },
    },
  ],
  [
    'Stake',
    createStakeAdapter,
    'POST /_api/graphql',
    {
      data: {
        user: {
          id: 'u',
          ...private_,
          activeServerSeed: { seedHash: HASH, nonce: 1 },
          houseBetList: [
            {
              bet: {
                id: 'b',
                game: 'hilo',
                state: { rounds: [{ card: { rank: 'A', suit: 'D' } }] },
                serverSeed: { seed: SEED, seedHash: HASH },
              },
            },
          ],
        },
      },
    },
  ],
  [
    'Shuffle',
    createShuffleAdapter,
    'POST /graphql',
    {
      data: {
        currentGameSeeds: [{ status: 'ACTIVE', hashedSeed: HASH, ...private_ }],
        minesNext: {
          id: 'b',
          shuffleOriginalActions: [
            {
              createdAt: '2026-01-01',
              action: { mines: { minesCount: 1, selected: [1], minesResult: [1] } },
            },
          ],
        },
      },
    },
  ],
  [
    'Duel',
    createDuelAdapter,
    'POST /api/v2/mines/reveal',
    {
      data: {
        ...private_,
        round: {
          id: 1,
          status: 2,
          mines_count: 1,
          revealed_positions: [1],
          mines_positions: [1],
          transaction_id: 2,
        },
      },
    },
  ],
  [
    'LIQD',
    createLiqdAdapter,
    'POST /api/v1/fast-games/mine-game/auto-bet',
    {
      data: { id: 'r', ...private_, mineCount: 1, mineTiles: [4], openTiles: [4], result: 'lost', nonce: 0 },
    },
  ],
  [
    'HouseBets',
    createHouseBetsAdapter,
    'POST /housegames/mines2/bet',
    {
      ...private_,
      game: {
        roundId: 'r',
        grid: 25,
        mines: 1,
        opened: [],
        hit: 9,
        field: [9],
        fairness: { hashedServerSeed: HASH, nonce: 5 },
      },
    },
  ],
  [
    'CryptoGames',
    createCryptoGamesAdapter,
    'POST /bet',
    {
      d: {
        id: 1,
        roll: 2.5,
        longid: SECRET,
        PreviousServerSeed: SEED,
        PreviousServerSeedSHA256: HASH,
        NextServerSeedSHA256: HASH,
      },
    },
  ],
];

function pathsOf(value, path = []) {
  const inner =
    typeof value === 'object' && value
      ? Object.keys(value).flatMap((key) => pathsOf(value[key], [...path, key]))
      : [];
  return [path, ...inner];
}

function replaced(value, [key, ...rest], replacement) {
  if (key === undefined) return replacement;
  if (typeof value !== 'object' || !value) return value;
  return Object.assign(Array.isArray(value) ? [...value] : { ...value }, {
    [key]: replaced(value[key], rest, replacement),
  });
}

const odd = fc.oneof(
  fc.jsonValue({ maxDepth: 2 }),
  fc.constantFrom(undefined, -1, 1e308, 'x'.repeat(5000), Array(500).fill(1), '__proto__', 'constructor'),
);

test.each(SAMPLES)(
  '%s reads any damaged reply without throwing or keeping a secret',
  (_, create, route, sample) => {
    const edits = fc.array(fc.tuple(fc.constantFrom(...pathsOf(sample)), odd), { maxLength: 3 });
    const damaged = fc.tuple(edits, fc.option(fc.nat(400), { freq: 2 })).map(([list, cut]) => {
      const text =
        JSON.stringify(list.reduce((value, [path, other]) => replaced(value, path, other), sample)) ?? '';
      return text.slice(0, cut ?? undefined);
    });
    const holds = fc.property(damaged, (body) => {
      const [method, path] = route.split(' ');
      const request = { method, url: new URL(path, 'https://casino.test'), body };
      const adapter = create();
      adapter.sent(request);
      expect(JSON.stringify(adapter.traffic({ request, status: 200, body }))).not.toContain(SECRET);
    });
    fc.assert(holds, RUNS);
  },
);

test('a damaged BC.Game frame gives at most one round, and a cut one gives none', () => {
  const reply = replyFrame(1, '/g/mines/98', {
    1: 'id',
    2: 1,
    4: 3,
    5: { 2: [1, 2], 3: Array.from({ length: 25 }, (_, tile) => tile + 1) },
    8: '1',
    11: { 1: 3 },
  });
  const holds = fc.property(
    fc.array(fc.tuple(fc.nat(reply.length - 1), fc.nat(255)), { maxLength: 4 }),
    fc.nat(reply.length),
    (edits, length) => {
      const site = sessionOf(createBcGameAdapter());
      const bytes = Buffer.from(reply.subarray(0, edits.length > 0 ? undefined : length));
      for (const [at, byte] of edits) bytes[at] = byte;
      site.frame(true, requestFrame(1, '/g/mines/98', 'bet', { 3: { 1: 3 } }));
      const rounds = site.frame(false, bytes).filter(({ kind }) => kind === 'round');
      expect(rounds.length).toBeLessThanOrEqual(bytes.length < reply.length ? 0 : 1);
    },
  );
  fc.assert(holds, RUNS);
});

test('arbitrary text is neither a label nor an event of the tap', () => {
  const holds = fc.property(fc.oneof(fc.string({ unit: 'binary' }), fc.json()), (text) => {
    expect([meaningOf(text), readTapEvent(text)]).toEqual([undefined, undefined]);
  });
  fc.assert(holds, RUNS);
});

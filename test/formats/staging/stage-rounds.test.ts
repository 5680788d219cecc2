import { createHash } from 'node:crypto';
import * as v from 'valibot';
import { expect, it } from 'vitest';
import { possibleSeeds } from '../../../src/formats/pasted/seed-list.ts';
import { readInput } from '../../../src/formats/read-input.ts';
import { stageRounds } from '../../../src/formats/staging/stage-rounds.ts';
import { StagedSchema } from '../../../src/platform/messages.ts';
import { CSV, EXAMPLE, inChunks, ROUNDS } from '../saved-files.ts';

const sha256 = (text: string) => createHash('sha256').update(text).digest('hex');
const HEADER = 'Site,Game,Bet ID,Server Seed,Client Seed,Nonce,Result\n';

async function stage(text: string, options = {}) {
  const totals = { rounds: 0, skipped: 0 };
  const staging = { undated: 1, findRecorded: async () => new Map(), totals, ...options };
  const parts = [];
  for await (const some of stageRounds((await readInput(inChunks(text))).rounds, staging)) {
    parts.push(...some.map((part) => v.parse(StagedSchema, part)));
  }
  const items = parts.flatMap(({ batches }) => batches.flatMap(({ items }) => items));
  return { parts, totals, items, rounds: items.filter(({ kind }) => kind === 'round') };
}

it('files rounds under their hash, or the hash of their seed, and marks them as imported', async () => {
  const { parts, items } = await stage(CSV);
  expect(parts.map(({ hash }) => hash)).toEqual([EXAMPLE.hash, sha256('server seed')]);
  expect(new Set(items.map(({ source }) => source))).toEqual(new Set(['imported']));
  expect(items.filter(({ kind }) => kind === 'reveal').map(({ serverSeed }) => serverSeed)).toEqual([
    EXAMPLE.seed,
    'server seed',
  ]);
});

it('gives a bet without an id the same one from any file, and another to each other bet', async () => {
  const idsOf = async (text: string) => (await stage(text)).rounds.map(({ id }) => id);
  const ids = await idsOf(CSV);
  expect(new Set(ids).size).toBe(4);
  expect(ids).toEqual(expect.arrayContaining(await idsOf(ROUNDS)));
});

it('names a batch by its rounds, not by when the file was saved', async () => {
  const recorderOf = async (text: string, undated: number) =>
    (await stage(text, { undated })).parts[0].batches[0].recorder;
  expect(await recorderOf(CSV, 2)).toBe(await recorderOf(CSV, 1));
  expect(await recorderOf(CSV.replace('19 13 18', '19 13 17'), 1)).not.toBe(await recorderOf(CSV, 1));
});

it('loses no round at the border of a batch', async () => {
  const rows = Array.from({ length: 2500 }, (_, nonce) => `stake,dice,,s,c,${nonce},1\n`);
  expect((await stage(HEADER + rows.join(''))).rounds.map(({ nonce }) => nonce)).toEqual([...rows.keys()]);
});

it('makes one session of bets that each have their own seed, unless they were recorded', async () => {
  const file = `${HEADER}cryptogames,dice,1,a,c,,1\ncryptogames,dice,2,b,c,,1\ncryptogames,dice,3,c,c,,1\n`;
  const recorded = { site: 'cryptogames', key: 'recorded' };
  const { parts } = await stage(file, { findRecorded: async () => new Map([['3', recorded]]) });
  expect(parts).toMatchObject([
    {
      hash: sha256('a'),
      batches: [{ items: [{ serverSeed: 'a' }, { serverSeed: 'b', hash: undefined }] }],
    },
    { ...recorded, batches: [{ items: [{ id: '3' }] }] },
  ]);
});

it('cuts a long run of such bets every 10,000', async () => {
  const rows = Array.from({ length: 10_001 }, (_, bet) => `cryptogames,dice,,seed${bet},c,,1\n`);
  const { parts, rounds } = await stage(HEADER + rows.join(''));
  expect([...new Set(parts.map(({ hash }) => hash))]).toEqual([sha256('seed0'), sha256('seed10000')]);
  expect(rounds).toHaveLength(10_001);
});

it("asks for the seed of a round that names no pair, and does not take another site's bet for it", async () => {
  const file = `${HEADER}stake,dice,1,,c,1,1\n`;
  const findRecorded = async () => new Map([['1', { site: 'duel', key: 'other' }]]);
  await expect(stage(file, { findRecorded })).rejects.toMatchObject({ line: 2, lacks: 'serverSeed' });
  expect((await stage(file, { skipUnplaced: true })).totals).toEqual({ rounds: 0, skipped: 1 });
});

it('finds seeds in lines, lists, JSON and links', () => {
  const seeds = possibleSeeds(
    ' two words \r\na, b\n{"seed":"c"}\nhttps://example.test/?serverSeed=d&nonce=1',
  );
  expect(seeds).toEqual(expect.arrayContaining(['two words', 'a', 'b', 'c', 'd']));
});

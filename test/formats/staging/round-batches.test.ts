import fc from 'fast-check';
import * as v from 'valibot';
import { expect, it } from 'vitest';
import { BatchSchema, HashSchema } from '../../../src/core/observation.ts';
import { InputError } from '../../../src/formats/input-error.ts';
import { readInput } from '../../../src/formats/read-input.ts';
import { stageRounds } from '../../../src/formats/staging/stage-rounds.ts';
import { ARCHIVED_MINES, CSV, inChunks } from '../saved-files.ts';
import { HOSTILE_FILES } from './hostile-rows.ts';

const numRuns = Number(process.env.FUZZ_RUNS ?? 300);

async function partsOf(text: string, undated = 1) {
  const staging = { undated, findRecorded: async () => new Map(), totals: { rounds: 0, skipped: 0 } };
  const parts = [];
  for await (const some of stageRounds((await readInput(inChunks(text))).rounds, staging))
    parts.push(...some);
  return parts;
}

it.each(Object.entries(HOSTILE_FILES))(
  'a hostile %s is refused, or gives only what the schemas take and keep whole',
  async (_, files) => {
    let taken = 0;
    const property = fc.asyncProperty(files, fc.constantFrom(1, -1), async (text, undated) => {
      const parts = await partsOf(text, undated).catch((error) => {
        if (!(error instanceof InputError)) throw error;
        return [];
      });
      for (const { site, hash, batches } of parts) {
        v.assert(HashSchema, hash);
        for (const batch of batches) expect(v.parse(BatchSchema, batch)).toEqual({ ...batch, site });
      }
      if (parts.length > 0) taken++;
    });
    await fc.assert(property, { seed: 12, numRuns });
    expect(taken).toBeGreaterThan(numRuns / 10);
  },
  numRuns * 100,
);

const GROWS = 'İ'.repeat(40);
const row = (site: string, game: string) =>
  `Site,Game,Server Seed,Client Seed,Nonce\n${site},${game},s,c,1\n`;
const archive = (gameName: string, state: object) =>
  JSON.stringify([{ ...ARCHIVED_MINES, gameName, stateMines: undefined, state }]);

it.each([
  ['Line 2: The site "" is blank.', row('"="" """', 'dice')],
  ['The site "i̇', row(GROWS.repeat(4), 'dice')],
  ['The game "i̇', row('stake', GROWS)],
])('refuses a name that the log cannot hold: %s', async (message, text) => {
  await expect(partsOf(text)).rejects.toThrow(message);
});

it.each([
  ['risk', archive('plinko', { path: ['L'], rows: 8, risk: GROWS })],
  ['difficulty', archive('tower', { difficulty: GROWS, _rounds: [] })],
])('keeps an unknown %s as a name that the log can hold', async (setting, text) => {
  const items = (await partsOf(text)).flatMap(({ batches }) => batches.flatMap((batch) => batch.items));
  expect(items.find(({ kind }) => kind === 'round').params[setting]).toBe('-'.repeat(40));
});

it('names bets, and a batch that has its hash, as the first release did, so that they count once', async () => {
  const batches = (await partsOf(CSV)).flatMap((part) => part.batches);
  const ids = batches.flatMap(({ items }) => items.flatMap(({ id }) => id ?? []));
  // As the build of 0950eb1 gives them.
  expect(batches[0].recorder).toBe('import-42cdc7ce04dd93f5734924ecb4b2ae48');
  expect(ids).toEqual(['~3-i8k5z0', '~1234-11tsw25', '~1-3t0se2', '~2-1vfyrc8']);
});

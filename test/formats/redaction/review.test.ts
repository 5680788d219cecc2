import fc from 'fast-check';
import { expect, test } from 'vitest';
import { writeEvidence } from '../../../src/formats/evidence/write.ts';
import { disclose } from '../../../src/formats/redaction/disclose.ts';
import { presuming, review } from '../../../src/formats/redaction/review.ts';
import { auditBatches } from '../../../src/formats/session-file.ts';
import { evidenceText, textOf } from '../exported.ts';
import {
  diceRound,
  HASH,
  NEXT_HASH,
  NEXT_SEED,
  playedFacts,
  SEED,
  START,
  sessionFile,
  sha256,
} from '../sample-session.ts';
import { randomRecords } from './random-records.ts';

const auditOf = (file) => auditBatches(file, file.read());
const written = async (full) =>
  textOf(writeEvidence(await disclose(full, { betIds: false, amounts: false }, 'salt'), START + 3_600_000));

function counted(file) {
  const counting = {
    ...file,
    passes: 0,
    read() {
      counting.passes++;
      return file.read();
    },
  };
  return counting;
}

test('with a stored audit, a review reads the record once, and so does a whole export', async () => {
  const file = sessionFile(playedFacts());
  const [stored, expected] = [await auditOf(file), await evidenceText(file)];
  const [reviewed, exported] = [counted(file), counted(file)];
  const full = await review(reviewed, undefined, stored);
  expect(reviewed.passes).toBe(1);
  expect(await written(full)).toBe(expected);
  expect(await presuming(exported, stored, written)).toBe(expected);
  expect(exported.passes).toBe(1);
});

test('a record that was damaged after its audit claims only the rounds that are left', async () => {
  const facts = [...playedFacts({ rounds: 12 })];
  const stored = await auditOf(sessionFile(facts));
  const damaged = sessionFile(facts.with(5, { kind: 'gap', reason: 'damaged' }));
  expect(await presuming(damaged, stored, written)).toBeUndefined();
  const { claimed } = JSON.parse(await written(await review(damaged, undefined, stored)));
  expect(claimed.counts.match).toBe(11);
});

test('a draft whose maker stopped short of the end is not trusted', async () => {
  const file = sessionFile(playedFacts());
  const firstBatch = async (presumed) => {
    for await (const batch of presumed.file.read()) return batch;
  };
  expect(await presuming(file, await auditOf(file), firstBatch)).toBeUndefined();
});

test('a stored audit changes no byte of the export of a random record', async () => {
  let drafts = 0;
  for (const file of randomRecords(150)) {
    const [stored, afresh] = [await auditOf(file), await evidenceText(file)];
    expect(await written(await review(file, undefined, stored))).toBe(afresh);
    const draft = await presuming(file, stored, written);
    expect(draft ?? afresh).toBe(afresh);
    if (draft) drafts++;
  }
  expect(drafts).toBeGreaterThan(50);
});

test('among the bets and seeds of neighbouring pairs, only the seed of the last pair stays out', async () => {
  const EARLIER_SEED = sha256('the pair before');
  const seeds = [EARLIER_SEED, SEED, NEXT_SEED];
  const shown = fc.record({
    serverSeed: fc.constantFrom(...seeds),
    kind: fc.constantFrom('reveal', 'detail'),
    namesHash: fc.boolean(),
  });
  const property = fc.asyncProperty(fc.array(shown, { maxLength: 4 }), fc.boolean(), async (all, isRead) => {
    // A neighbour is named by a reading, or only by its own bet.
    const neighbour = (id, hash) => [
      ...(isRead ? [{ kind: 'pair', hash }] : []),
      { ...diceRound('other', 1), id, hash: isRead ? undefined : hash },
    ];
    const file = sessionFile([
      ...neighbour('before', sha256(EARLIER_SEED)),
      { kind: 'pair', hash: HASH, clientSeed: 'lucky', counter: 0 },
      diceRound('lucky', 1),
      ...neighbour('after', NEXT_HASH),
      ...all.map(({ kind, serverSeed, namesHash }) => ({
        kind,
        id: kind === 'detail' ? ['before', 'bet-7000001', 'after'][seeds.indexOf(serverSeed)] : undefined,
        serverSeed,
        hash: namesHash ? sha256(serverSeed) : undefined,
      })),
    ]);
    const stored = await auditOf(file);
    const text = await written(await review(file, undefined, stored));
    const wasShown = (seed) => all.some(({ serverSeed }) => serverSeed === seed);
    expect(seeds.map((seed) => text.includes(seed))).toEqual([wasShown(EARLIER_SEED), wasShown(SEED), false]);
    expect(JSON.parse(text).redacted.liveSeeds).toBe(wasShown(NEXT_SEED));
    expect(await presuming(file, stored, written)).toBe(wasShown(NEXT_SEED) ? undefined : text);
  });
  await fc.assert(property, { seed: 1, numRuns: 100 });
});

import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { Audit } from '../../src/core/audit/audit.ts';
import { rulesFor } from '../../src/sites/rules.ts';
import { House } from '../core/audit/support/house.ts';
import { readReleased } from './released.ts';
import { fakeBrowser, round, stamper, startBackground } from './support.ts';

const FIXTURES = new URL('fixtures/', import.meta.url);

// Each fixture holds the same play: an honest pair, one with a moved mine, and one in use with two bets.
test.each(readdirSync(FIXTURES))('%s opens whole, and its waiting session goes on', async (file) => {
  globalThis.indexedDB = (await readReleased(new URL(file, FIXTURES))).disk;
  const background = await startBackground(fakeBrowser(), { isNewProfile: false });
  await background.ask('wake', {});
  const house = new House('release-1');
  const [honest, rigged, inUse] = [1, 2, 3].map(() => house.rotate('my seed'));

  for (const [pair, counts] of [
    [honest, { match: 3, mismatch: 0 }],
    [rigged, { match: 2, mismatch: 1 }],
    [inUse, { waiting: 2 }],
  ]) {
    const session = await background.audited(pair.hash);
    const audit = new Audit(session, () => rulesFor('stake'));
    for await (const batch of background.readBatches(session.key)) audit.add(batch);
    expect([session.report.counts, audit.finish().report.counts]).toMatchObject([counts, counts]);
  }
  const stored = await background.audited(rigged.hash);
  const rounds = await background.readRounds(stored, await background.readTable(stored.key), [0, 1, 2]);
  expect(rounds.map(({ nonce, verdict }) => [nonce, verdict])).toEqual([
    [1, 'match'],
    [2, 'mismatch'],
    [3, 'match'],
  ]);
  expect((await background.listSessions({ limit: 9 })).map(({ hash }) => hash)).toEqual(
    [rigged, inUse, honest].map(({ hash }) => hash),
  );

  inUse.counter = 2;
  await background.record('later tab', stamper(Date.UTC(2025, 5, 1))(round({ ...house.bet(), id: 'later' })));
  await background.ask('paste-seeds', { seeds: [inUse.serverSeed] });
  expect((await background.audited(inUse.hash)).report).toMatchObject({ verdict: 'match', rounds: 3 });
});

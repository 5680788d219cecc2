import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readBackup } from '../../../src/formats/backup/read.ts';
import { writeBackup } from '../../../src/formats/backup/write.ts';
import { auditBatches } from '../../../src/formats/session-file.ts';
import { collect, textOf } from '../exported.ts';
import { ACCOUNT, diceRound, HASH, NEXT_HASH, playedFacts, SEED, sessionFile } from '../sample-session.ts';

const head = { savedAt: 1, salt: 'salt', settings: { pausedSites: ['duel'] }, siteAccess: [] };

async function opened(content) {
  const backup = await readBackup([Buffer.from(content)]);
  return { head: backup.head, parts: await collect(backup.parts) };
}

test('a backup gives back each session with its head and every observation', async () => {
  const judged = { ...sessionFile(playedFacts(), 1000), seen: true };
  const hashless = { ...sessionFile([diceRound('x', 1)]), key: 'no hash', hash: undefined, scope: 'dice' };
  const text = await textOf(writeBackup(head, [judged, hashless]));
  expect(await opened(text)).toEqual({
    head,
    parts: [
      {
        site: 'stake',
        key: judged.key,
        hash: HASH,
        account: ACCOUNT,
        seen: true,
        batches: [...judged.read()],
      },
      { site: 'stake', key: 'no hash', account: ACCOUNT, scope: 'dice', batches: [...hashless.read()] },
    ],
  });
});

test('an empty log, which has no salt yet, can be backed up', async () => {
  const unsalted = { ...head, salt: undefined };
  expect(await opened(await textOf(writeBackup(unsalted, [])))).toEqual({ head: unsalted, parts: [] });
});

test('a backup holds no seed that is still in use', async () => {
  const pair = { kind: 'pair', hash: HASH, clientSeed: 'x', counter: 0 };
  const facts = [
    pair,
    { kind: 'reveal', hash: HASH, serverSeed: SEED },
    diceRound('x', 1),
    { ...pair, counter: 1 },
  ];
  expect(await textOf(writeBackup(head, [sessionFile(facts)]))).not.toContain(SEED);
});

// The fixture is a promise to every file in the world: it is never written again.
test('version 1 still opens, and its sessions give what they gave', async () => {
  const { head, parts } = await opened(readFileSync(new URL('../fixtures/backup-v1.json', import.meta.url)));
  const verdictOf = async (hash) => {
    const batches = parts.filter((part) => part.hash === hash).flatMap((part) => part.batches);
    const { report } = await auditBatches({ site: 'stake', hash }, batches);
    return [report.verdict, report.rounds];
  };
  expect(head.settings).toEqual({ pausedSites: ['duel'], accountNames: { [ACCOUNT]: 'Main' } });
  expect(await verdictOf(HASH)).toEqual(['mismatch', 5]);
  expect(await verdictOf(NEXT_HASH)).toEqual(['waiting', 1]);
});

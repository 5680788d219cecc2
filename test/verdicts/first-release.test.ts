// The fixtures are one browser profile of version 1.0.0: its database, its backup, each session's evidence, and the
// verdicts that it gave. It played every practice game, the other seven sites' mocks and two unlisted casinos.
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { command } from '../cli/command.ts';
import { Rig } from '../rig/rig.ts';
import { readReleased } from '../store/released.ts';

const FIXTURES = new URL('fixtures/first-release/', import.meta.url);
const read = (name: string) => readFileSync(new URL(name, FIXTURES), 'utf8');
const SESSIONS = JSON.parse(read('verdicts.json'));

async function restored() {
  const rig = await Rig.start();
  await rig.clock.runUntil(rig.pages.restoreBackup(new Blob([read('backup.json')])));
  return rig;
}

const updated = async () => Rig.startOn(await readReleased(new URL('profile.json', FIXTURES)));

describe.each([
  ['its log, after an update', updated],
  ['its backup, restored', restored],
])('%s', (_, open) => {
  test('has every session with the verdict that it had', async () => {
    const rig = await open();
    expect(await rig.sessions()).toHaveLength(SESSIONS.length);
    for (const { name, hash, verdict, findings, counts } of SESSIONS) {
      expect.soft(await rig.session(hash), name).toMatchObject({ verdict, findings, report: { counts } });
      expect
        .soft(await rig.recheck(hash), name)
        .toMatchObject({ claimHolds: true, result: { report: { verdict } } });
    }
  });

  test('does not claim that its bets were held against what was sent', async () => {
    const rig = await open();
    for (const { name, hash, rounds } of SESSIONS) {
      expect.soft((await rig.session(hash)).report.leftOut?.terms, name).toBe(rounds);
    }
  });

  test('has a waiting session that matches once its seed is given', async () => {
    const rig = await open();
    const { hash, serverSeed, rounds } = SESSIONS.find(({ verdict }) => verdict === 'waiting');
    rig.clock.now = JSON.parse(read('backup.json')).savedAt + 60_000;
    const tab = await rig.open('https://stake.com/casino/games/dice');
    const request = { query: 'query { serverSeedByHash(hash: $hash) { seed } }', variables: { hash } };
    await tab.call('POST /_api/graphql', request, { data: { serverSeedByHash: { seed: serverSeed } } });
    expect((await rig.session(hash)).report.counts.match).toBe(rounds);
  });
});

test.for(SESSIONS)(
  'the command gives $name’s evidence the verdicts that it had',
  async ({ name, counts, exitCode }) => {
    const { code, json } = await command(['verify', '-', '--json'], read(`evidence/${name}.json`));
    expect([code, json().counts]).toEqual([exitCode, counts]);
  },
);

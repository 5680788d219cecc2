import { describe, expect, test } from 'vitest';
import { diceSession } from '../e2e/ui/stock.mjs';
import { ARCHIVED_MINES, enveloped } from '../formats/saved-files.ts';
import { Rig } from '../rig/rig.ts';
import { testAtTable } from './table/at-table.ts';

const atTable = await testAtTable();

/** The hash and the round, from 0, of each bet that is found. */
async function search(rig, text: string) {
  await rig.audited();
  const found = await rig.pages.findSessions(text);
  return found.filter(({ round }) => round !== undefined).map(({ session, round }) => [session.hash, round]);
}

describe('at the practice casino', () => {
  atTable('a bet is found by each id that its list of bets shows, however it is typed', async ({ table }) => {
    const { rig, account } = table;
    const hash = await table.begin();
    await table.player.betMany('dice', 60);
    const { id, iid } = [...account.bets.values()][55];
    expect(await search(rig, iid)).toEqual([]);
    const { length } = await rig.session(hash);

    await table.player.ask('listBets');
    const number = iid.replace('house:', '');
    const spellings = [iid, number, ` #${number} `, `HOUSE: ${number}`, id, `# ${id.toUpperCase()}`];
    for (const text of spellings) expect(await search(rig, text), text).toEqual([[hash, 55]]);
    for (const text of [`casino:${number}`, `${iid}0`, '#'])
      expect(await search(rig, text), text).toEqual([]);
    expect((await rig.session(hash)).length).toBe(length);

    await rig.restartBackground();
    await table.player.bet('dice');
    expect(await search(rig, number)).toEqual([[hash, 55]]);
    await rig.ask('rebuild');
    expect(await search(rig, number)).toEqual([[hash, 55]]);
  });

  atTable("the socket gives the player's own ids, and no stranger's is kept", async ({ table }) => {
    const hash = await table.begin();
    await table.switchOn('echo-bets', 'public-feed');
    await table.player.betMany('dice', 3);
    for (const [round, { iid }] of [...table.account.bets.values()].entries())
      expect(await search(table.rig, iid)).toEqual([[hash, round]]);
    const [other] = table.casino.account('stranger').bets.values();
    await table.player.openBet(other.id);
    expect(await table.storedText()).not.toContain(other.iid);
  });

  atTable(
    'a second id is in the backup, is hidden with the first, and goes with its session',
    async ({ table }) => {
      const { rig, account } = table;
      const hash = await table.begin();
      await table.player.betMany('dice', 4);
      await table.reveal();
      const { iid } = [...account.bets.values()][3];
      expect(await rig.evidence(hash)).toContain(iid);
      expect(await rig.evidence(hash, { betIds: true })).not.toContain('house:');
      expect((await rig.recheck(hash, { betIds: true })).result.report.verdict).toBe('match');

      const other = await Rig.start();
      await other.restore(await rig.backup());
      expect(await search(other, iid)).toEqual([[hash, 3]]);
      await rig.ask('delete', { what: 'session', session: `${hash}@stake` });
      expect(await search(rig, iid)).toEqual([]);
      expect(await table.storedText()).not.toContain(iid);
    },
  );
});

test.each(['before', 'after'])("the socket may tell of a bet %s the bet's reply", async (order) => {
  const rig = await Rig.start();
  const tab = await rig.open('https://stake.com/casino/games/dice');
  const terms = { target: 50.5, condition: 'above' };
  const houseBets = { iid: 'house:77', bet: { __typename: 'CasinoBet', id: 'b', game: 'dice', amount: 1 } };
  const push = async () => {
    await tab.socket.receive({ id: '1', type: 'next', payload: { data: { houseBets } } });
    await rig.advance(1000);
  };
  if (order === 'before') await push();
  const diceRoll = { id: 'b', game: 'dice', amount: 1, payout: 0, state: { result: 1, ...terms } };
  await tab.call('POST /_api/casino/dice/roll', { amount: 1, ...terms }, { diceRoll });
  await rig.advance(1000);
  if (order === 'after') await push();
  expect(await search(rig, '77')).toEqual([[undefined, 0]]);
  const [{ key }] = await rig.sessions();
  expect(await rig.observations(key)).toMatchObject([{ kind: 'round', id: 'b', otherId: 'house:77' }]);
});

test("an archive's bet is found by the id that Stake shows", async () => {
  const rig = await Rig.start();
  await rig.import(JSON.stringify([enveloped({ ...ARCHIVED_MINES, iid: 'house:123' })]));
  expect(await search(rig, '#123')).toEqual([[ARCHIVED_MINES.serverSeedHash, 0]]);
});

test('ids that differ only by case are two bets, and the one typed exactly is found', async () => {
  const rig = await Rig.start();
  const ids = ['aBc', 'AbC', 'other'];
  const { serverSeed: _, ...part } = diceSession('cases', { change: (index) => ({ id: ids[index] }) });
  const upload = crypto.randomUUID();
  await rig.ask('stage', { upload, parts: [part] });
  await rig.clock.runUntil(rig.ask('commit-staged', { upload }));
  expect((await rig.session(part.hash)).report).toMatchObject({ verdict: 'match', rounds: 3 });
  expect(await search(rig, 'AbC')).toEqual([[part.hash, 1]]);
  expect(await search(rig, 'aBc')).toEqual([[part.hash, 0]]);
  expect(await search(rig, 'ABC')).toHaveLength(1);
});

import { expect } from 'vitest';
import { RULES_VERSION } from '../../src/sites/rules.ts';
import { answerOf, earlyWarningOf } from '../../src/ui/sessions/answer.ts';
import { testAtTable } from './table/at-table.ts';

const test = await testAtTable();

test('a replaced pair with no rounds warns, and leaves the request for the last seed standing', async ({
  table,
}) => {
  const { rig, account } = table;
  const played = await table.begin();
  await table.player.betMany('dice', 3);
  await table.switchOn('replace-pair');
  while (account.switches.has('replace-pair')) await table.player.bet('dice');
  await table.readFairness();
  await rig.audited();

  const current = await rig.pages.currentSession('stake');
  expect([current.hash, current.report.rounds]).toEqual([account.hash, 0]);
  expect([earlyWarningOf(current).code, answerOf(current).kind]).toEqual([
    'pair-changed-unasked',
    'unplayed',
  ]);
  expect(await rig.pages.siteState('stake', RULES_VERSION)).toMatchObject({
    kind: 'awaiting-seed',
    session: { hash: played },
  });
});

// "Was it just bad luck?", for play at the practice casino. The chances are worked by hand.
import { expect } from 'vitest';
import { FINDING_LEVELS } from '../../src/core/verdict.ts';
import { losingRunText, luckAnswer } from '../../src/words/luck.ts';
import { floatsOf } from '../casino/deal.mjs';
import { testAtTable } from './table/at-table.ts';

const test = await testAtTable();

// Each bet loses with a chance of 0.505, so 30 losses in a row take (0.505⁻³⁰ − 1) ÷ 0.495 bets on average.
const ONE_IN = 'about once in 1.6 billion bets.';

async function luckOf({ rig, witness }, hash: string) {
  await witness.sessions();
  const { key, verdict, findings } = await rig.session(hash);
  const lines = await rig.pages.readBooks(key);
  const warnings = findings.filter((code) => FINDING_LEVELS[code] === 'warning');
  const answer = luckAnswer(lines, { hasMismatch: verdict === 'mismatch', warnings });
  return { verdict, warnings, answer, run: losingRunText(lines) };
}

/** Peeks at the next roll, and takes the side that gives this end. One near 50 loses on both. */
async function rollTo(end: 'win' | 'lose', { account: { pair }, player }) {
  const isHigh = floatsOf({ ...pair, nonce: pair.nonce + 1 })() > 0.5;
  const side =
    isHigh === (end === 'win') ? { condition: 'above', target: 50.5 } : { condition: 'below', target: 49.5 };
  return (await player.bet('dice', side)).payout > 0;
}

/** 300 rolls, of which `lose` plays 30 that lie between two wins. */
async function playWithRun(table, lose: () => Promise<unknown>) {
  const hash = await table.begin();
  await table.player.betMany('dice', 130);
  while (!(await rollTo('win', table)));
  for (let count = 0; count < 30; count++) await lose();
  table.account.switches.clear();
  expect(await rollTo('win', table)).toBe(true);
  await table.player.betMany('dice', 300 - table.account.bets.size);
  await table.reveal();
  return luckOf(table, hash);
}

const riggedBy = (table, cheat: string) => () => {
  table.account.switches.add(cheat);
  return table.player.bet('dice');
};

test('30 losses by altered results are no luck', async ({ table }) => {
  expect(await playWithRun(table, riggedBy(table, 'alter-result'))).toMatchObject({
    verdict: 'mismatch',
    answer: "No: luck doesn't explain a mismatch.",
    run: `The longest losing run was 30 of 300 bets. Chance gives such a run ${ONE_IN}`,
  });
});

test('30 losses by skipped wins are hardly luck', async ({ table }) => {
  expect(await playWithRun(table, riggedBy(table, 'skip-wins'))).toMatchObject({
    verdict: 'warning',
    answer: expect.stringMatching(/^Probably not: wins went missing/),
    run: expect.stringContaining(`30 of 300 bets. Chance gives such a run ${ONE_IN}`),
  });
});

test('30 honest losses are bad luck, once they are checked', async ({ table }) => {
  const hash = await table.begin();
  for (let count = 0; count < 30; count++) await rollTo('lose', table);
  expect((await luckOf(table, hash)).answer).toBe("It's too early to say: 30 rounds aren't checked yet.");
  await table.reveal();
  expect(await luckOf(table, hash)).toMatchObject({
    verdict: 'match',
    answer: 'Yes: this much bad luck is rare, but every result matches the seeds.',
    run: expect.stringContaining(`30 of 30 bets. Chance gives such a run ${ONE_IN}`),
  });
});

test.for([
  ['win', 3, /^There was no loss, and every result/, /^There was no loss, and the results match/],
  ['lose', 3, /^Yes: every result matches/, /^It looks like it: .* can't show that the seeds were fixed/],
  ['lose', 30, /^Yes: this much/, /^We can't be sure: this much bad luck is rare, and the record can't show/],
] as const)(
  'to %s %i times, watched and then imported',
  async ([end, count, watched, imported], { table }) => {
    const { rig, account } = table;
    const hash = await table.begin();
    const { serverSeed, clientSeed } = account.pair;
    for (let played = 0; played < count; played++) await rollTo(end, table);
    await table.reveal();
    expect((await luckOf(table, hash)).answer).toMatch(watched);

    const rows = (await rig.session(hash)).rounds.map(
      ({ nonce, round: { params, outcome, amount, payout } }) =>
        [
          'stake,dice',
          serverSeed,
          hash,
          clientSeed,
          nonce,
          params.target,
          params.condition,
          outcome.roll,
          amount,
          payout,
        ].join(),
    );
    await rig.ask('delete', { what: 'site', site: 'stake' });
    const head =
      'Site,Game,Server Seed,Server Seed Hash,Client Seed,Nonce,Target,Condition,Result,Amount,Payout';
    await rig.import([head, ...rows].join('\n'));
    expect(await luckOf(table, hash)).toMatchObject({
      warnings: ['no-prior-commitment'],
      answer: expect.stringMatching(imported),
    });
  },
);

test('no rounds are never said to match', () => {
  expect(luckAnswer([], { hasMismatch: false, warnings: [] })).toBe('There are no rounds to go by.');
});

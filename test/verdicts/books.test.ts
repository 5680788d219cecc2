import Big from 'big.js';
import { expect } from 'vitest';
import { testAtTable } from './table/at-table.ts';

const test = await testAtTable();

const GAMES = [
  'dice',
  'limbo',
  'keno',
  'plinko',
  'wheel',
  'roulette',
  'mines',
  'hilo',
  'blackjack',
  'dragonTower',
];
const DAY = 24 * 3_600_000;

function sumBy(entries: [name: string, staked: Big.BigSource, paid: Big.BigSource][]) {
  const sums = {};
  for (const [name, ...amounts] of entries)
    sums[name] = amounts.map((amount, at) =>
      Big(sums[name]?.[at] ?? 0)
        .plus(amount)
        .toFixed(),
    );
  return sums;
}

const casinoBooks = (bets) =>
  sumBy(bets.map((bet) => [bet.currency, bet.amount * bet.amountMultiplier, bet.payout]));

async function ourLines({ rig, witness }) {
  await witness.sessions();
  return rig.pages.readDays();
}

const ourBooks = async (table) =>
  sumBy((await ourLines(table)).map((line) => [line.currency, line.staked, line.paid]));

test("the totals are the casino's own, through a rebuild, a deletion and a restore", async ({ table }) => {
  const { rig, account } = table;
  const hashes = [];
  for (const [day, currency] of ['usdt', 'btc', 'usdt'].entries()) {
    hashes.push(await table.begin(`day ${day}`));
    for (const [index, game] of GAMES.entries())
      await table.player.bet(game, { currency, ...(!/roulette/.test(game) && { amount: 0.1 + index / 7 }) });
    if (day === 0) rig.clock.now += DAY;
  }
  const bets = [...account.bets.values()];
  const lines = await ourLines(table);
  expect(new Set(lines.map(({ day }) => day)).size).toBe(2);
  expect(await ourBooks(table)).toEqual(casinoBooks(bets));

  await rig.ask('rebuild');
  expect(await ourLines(table)).toEqual(lines);

  const backup = await rig.backup();
  await rig.ask('delete', { what: 'session', session: (await rig.session(hashes[2])).key });
  expect(await ourBooks(table)).toEqual(casinoBooks(bets.slice(0, 20)));
  await rig.ask('delete', { what: 'site', site: 'stake' });
  expect(await ourLines(table)).toEqual([]);
  await rig.restore(backup);
  expect(await ourBooks(table)).toEqual(casinoBooks(bets));
});

test("a round without its payout is counted and not summed, and someone's evidence is neither", async ({
  table,
}) => {
  const { rig, account } = table;
  const hash = await table.begin();
  await table.switchOn('omit-payout');
  while (account.switches.has('omit-payout')) await table.player.bet('dice');
  await table.reveal();
  const lines = await ourLines(table);
  expect(lines).toMatchObject([{ unpriced: 1, staked: String(account.bets.size - 1), paid: '0' }]);

  const evidence = await rig.evidence(hash);
  await rig.ask('delete', { what: 'site', site: 'stake' });
  await rig.import(evidence);
  expect([(await rig.sessions()).length, await ourLines(table)]).toEqual([1, []]);
});

import { expect, test } from 'vitest';
import { siteTrust } from '../../src/formats/site-trust.ts';
import { range } from '../houses/deal.ts';

/** How many rounds of a Minesweeper session that has no readable board are searched for one. */
async function searchedOf(rounds: number) {
  const report = {
    rounds,
    imported: 0,
    isSeedPerBet: true,
    games: { mines: rounds },
    counts: { match: 0, mismatch: 0, waiting: 0, unchecked: rounds },
    findings: [],
  };
  const session = { report, record: async () => new Map([['mines', range(rounds)]]) };
  let searched = 0;
  const earn = async (_site, scheme, _game, { length }) => {
    searched = length;
    return { scheme };
  };
  for await (const _ of siteTrust('cryptogames', [session], undefined, undefined, earn));
  return searched;
}

test('a record that grows with each bet is searched whole at first, and then in a few steps', async () => {
  const searched = await Promise.all(range(400).map((round) => searchedOf(round + 1)));
  expect(searched.slice(0, 40)).toEqual(range(40).map((round) => round + 1));
  expect(new Set(searched.slice(40)).size).toBeLessThan(12);
  expect(searched.at(-1)).toBeGreaterThan(300);
});

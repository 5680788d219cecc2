import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { playTabs, shape, steps, withPauses } from './support/tab-play.ts';

describe.each(['nonce', 'nonce, bare seed'] as const)('where a site names no account (%s)', (shape) => {
  test.each([
    ["an old tab's bet may be the new pair's last", 'b0 p0 p0 o0 b1 x0 R1', 'A0 waiting 4, A2 warning 3'],
    ['and the old seed does not settle it', 'b0 p0 p0 o0 b1 x0 R1 h1', 'A0 incomplete 4, A2 warning 3'],
    ['bets that start again go to the new pair', 'b0 p0 p0 o0 b0 R1 h1', 'A0 match 3, A2 match 3'],
    ['an altered round that carries the count on stays', 'b0 o1 b0 x0 p0 h0', 'A0 incomplete 7'],
    ['and is a mismatch after the promised rotation', 'b0 o1 b0 x0 R0', 'A0 mismatch 7'],
    [
      'it stays, too, when the next pair has room for it',
      'b0 x0 p0 b0 b0 r0 h0',
      'A0 mismatch 4, A1 waiting 6',
    ],
    ['a nonce that the next pair has dealt too gives no mismatch', 'b0 p0 e0 b0 r0 h0', 'A0 incomplete 6'],
    ['two accounts match', 'b0 o1 b1 b0 b1 R0 R1', 'A0 match 6, B0 match 6'],
    [
      "one account's stray bets wait for their own pair",
      'b0 o1 p0 b0 b1 h0 r1 R1',
      'A0 match 3, A1 waiting 3, B0 match 3',
    ],
    ['a promise does not bind a rotation after a new hash', 'p0 p0 o0 p0 R0', ''],
    [
      'a tab is left behind by a rotation in an older one',
      'p0 p0 o0 b1 R0 b0 b1 h0',
      'A2 match 3, A3 waiting 6',
    ],
    ['no round fits, and nothing shows the pair in use', 'p0 b0 h0', 'A0 incomplete 3'],
    ['nor does an unpromised rotation', 'p0 w0 b0 h0 R0', 'A0 incomplete 3'],
    ['a later reading does', 'x0 x0 r0 p0 h0', 'A0 mismatch 2'],
    ['so does the promised rotation', 'x0 x0 R0', 'A0 mismatch 2'],
  ])('%s: %s', (_, steps, summary) => {
    expect(playTabs(shape, steps.split(' ')).summary).toBe(summary);
  });
});

test.each(['account', 'nothing'] as const)(
  'a bet that fits neither pair at a change leaves neither a match (%s)',
  (site) => {
    const summaryOf = (plan: string) => playTabs(site, plan.split(' ')).summary;
    expect(summaryOf('b0 p0 x0 o0 b1 R1 h1')).toBe('A0 incomplete 4, A1 warning 3');
    expect(summaryOf('b0 x0 p0 o0 b1 R1 h1'), 'the count has no room for it').toBe(
      'A0 incomplete 4, A1 match 3',
    );
    expect(summaryOf('b0 p0 e0 o0 b1 R1'), 'nothing has failed').toBe('A0 waiting 3, A1 match 3');
  },
);

test('a rotation that gives the seed shows the pair in use, with no promise', () => {
  expect(playTabs('nonce, no next hash', ['x0', 'x0', 'R0']).summary).toBe('A0 mismatch 2');
});

test('a one-mine board of the next pair that fits by luck makes no mismatch of the boards before it', () => {
  const [report] = playTabs('nonce', ['p0', ...Array(30).fill('b0'), 'h0'], 'one-mine').listed;
  expect(report.counts.match).toBeGreaterThan(0);
  expect(report.verdict).toBe('incomplete');
});

const numRuns = Number(process.env.AUDIT_RUNS ?? 300);
const options = { seed: Number(process.env.AUDIT_SEED ?? 20261225), numRuns };
const timeout = Math.max(120_000, numRuns * 100);

function tally(title: string) {
  const counts: Record<string, number> = {};
  const add = (name: string) => {
    counts[name] = (counts[name] ?? 0) + 1;
  };
  return { counts, add, print: () => process.env.AUDIT_RUNS && console.log(title, counts) };
}

test('honest play in several tabs is never a mismatch, and no round is lost', { timeout }, () => {
  const verdicts = tally('honest sessions');
  fc.assert(
    fc.property(shape, steps, (site, plan) => {
      const { listed, bets } = playTabs(site, withPauses(plan));
      expect(listed.filter(({ verdict }) => verdict === 'mismatch').map(({ codes }) => codes)).toEqual([]);
      expect(listed.reduce((sum, { rounds }) => sum + rounds, 0)).toBe(bets);
      for (const { verdict } of listed) verdicts.add(verdict);
    }),
    options,
  );
  verdicts.print();
  expect(verdicts.counts.match).toBeGreaterThan(numRuns / 3);
});

test('neither the session that holds an altered round nor its pair is a match', { timeout }, () => {
  const verdicts = tally('altered sessions');
  fc.assert(
    fc.property(shape, steps, fc.nat(), fc.nat(2), (site, plan, place, tab) => {
      const { listed, victim } = playTabs(
        site,
        withPauses(plan.toSpliced(place % plan.length, 0, `x${tab}`)),
      );
      const holders = listed.filter(({ isHolder }) => isHolder).map(({ verdict }) => verdict);
      expect(holders).toHaveLength(1);
      expect(holders).not.toContain('match');
      verdicts.add(holders[0]);
      if (listed.find(({ isDealer }) => isDealer)?.verdict !== 'match') return;
      // A pair's session begins when it is first shown. Earlier bets are play before recording began.
      expect(victim.wasShown).toBe(false);
      verdicts.add('dealt before its pair was shown, and that pair matches');
    }),
    options,
  );
  verdicts.print();
  expect(verdicts.counts.mismatch).toBeGreaterThan(numRuns / 4);
});

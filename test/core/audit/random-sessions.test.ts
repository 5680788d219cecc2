import fc from 'fast-check';
import { expect, test } from 'vitest';
import { mimicsHonestPlay, play, randomPlay } from './support/random-play.ts';

// AUDIT_RUNS=10000 gives the long run whose counts are in docs/figures.md.
const numRuns = Number(process.env.AUDIT_RUNS ?? (process.env.RELEASE ? 1000 : 200));
const options = { seed: Number(process.env.AUDIT_SEED ?? 20261225), numRuns };
const timeout = Math.max(120_000, numRuns * 100);

function counter(title: string) {
  const counts = {};
  return {
    add(name: string, by = 1) {
      counts[name] = (counts[name] ?? 0) + by;
    },
    print: () => process.env.AUDIT_RUNS && console.log(title, counts),
    counts,
  };
}

test('honest play is never a mismatch, and no round is lost', { timeout }, () => {
  const verdicts = counter('honest sessions');
  fc.assert(
    fc.property(randomPlay, (plan) => {
      const { witness, shown } = play(plan);
      const reports = [...witness.reports().values()];
      expect(reports.filter(({ verdict }) => verdict === 'mismatch').map(({ codes }) => codes)).toEqual([]);
      expect(reports.reduce((sum, { rounds }) => sum + rounds, 0)).toBe(shown.length);
      for (const { verdict, rounds } of reports) if (rounds > 0) verdicts.add(verdict);
      verdicts.add('rounds', shown.length);
    }),
    options,
  );
  verdicts.print();
  expect(verdicts.counts.match).toBeGreaterThan(numRuns / 10);
});

test('the session that holds an altered round is never a match', { timeout }, () => {
  const verdicts = counter('altered sessions');
  fc.assert(
    fc.property(randomPlay, fc.nat(), fc.integer({ min: 1, max: 23 }), (plan, pick, by) => {
      const { checkable } = play(plan);
      fc.pre(checkable > 0);
      const { witness, victim } = play(plan, { round: pick % checkable, by });
      const holders = [...witness.reports()].filter(([, { ids }]) => ids.includes(victim.id));
      expect(holders).toHaveLength(1);
      const { verdict } = holders[0][1];
      if (verdict === 'match' && mimicsHonestPlay(victim)) verdicts.add('same record as honest play');
      else {
        expect(verdict).not.toBe('match');
        verdicts.add(verdict);
      }
    }),
    options,
  );
  verdicts.print();
  expect(verdicts.counts.mismatch).toBeGreaterThan(numRuns / 3);
});

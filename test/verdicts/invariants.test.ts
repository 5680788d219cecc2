import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { EXEMPTIONS } from '../houses/exemptions.ts';
import { Forger } from '../houses/forgeries.ts';
import { mishaps, playMishaps } from '../houses/mishaps.ts';
import { logOf } from '../houses/perform.ts';
import { playRun } from '../houses/run.ts';
import { SITES } from '../houses/sites.ts';
import { scale, seed, tally, timeout } from './runs.ts';

const { counts, count } = tally();

describe('honest play is never a mismatch', () => {
  test.for(Object.keys(SITES))('%s', { timeout }, async (id) => {
    const isNeverAccused = fc.asyncProperty(fc.noBias(mishaps(SITES[id])), async (drawn) => {
      const log = await logOf(playMishaps(SITES[id], drawn));
      const verdicts = log.flatMap(({ verdict, rounds }) => [
        verdict,
        ...rounds.map((round) => round.verdict),
      ]);
      expect(verdicts, `${log.flatMap(({ alarms }) => alarms)}`).not.toContain('mismatch');
      count(id, 'honest runs');
      for (const { report } of log) count(id, 'rounds matched', report.counts.match);
    });
    await fc.assert(isNeverAccused, { seed, numRuns: 5 * scale, endOnFailure: scale === 1 });
    // A log that checked nothing would accuse no one either.
    expect(counts[id]['rounds matched']).toBeGreaterThan(5 * scale);
  });
});

describe('a reply that was altered to the player’s loss leaves the log not all green', () => {
  const isAllGreen = (log) => log.every(({ verdict }) => verdict === 'match');

  test.for(Object.keys(SITES))('%s', { timeout }, async (id) => {
    const site = SITES[id];
    const games = Object.keys(site.games);
    const settings = fc.record({
      game: fc.constantFrom(...games),
      secret: fc.nat(),
      variant: fc.nat(59),
      at: fc.nat(2),
    });
    const picks = fc.noShrink(fc.infiniteStream(fc.noBias(fc.nat())));
    const isNeverGreen = fc.asyncProperty(fc.noBias(settings), picks, async (drawn, stream) => {
      const setting = { site, rounds: 3, ...drawn };
      const honest = playRun(setting);
      // A lost round has little to steal, so most of them are passed over.
      fc.pre(honest.bet.payout > 0 || drawn.secret % 4 === 0);
      expect(await logOf(honest.player), 'the honest run').toMatchObject([{ verdict: 'match' }]);
      count(id, 'green runs');
      const forger = new Forger(honest, setting, () => stream.next().value);
      const forgeries = [forger.single(), forger.careful(), forger.covered(), forger.covered()];
      for (const { script, ...forgery } of forgeries.filter(Boolean)) {
        count(id, 'with a loss');
        if (!isAllGreen(await logOf(honest.player, script))) count(id, 'not green');
        else if (EXEMPTIONS.some(({ applies }) => applies(forgery))) count(id, 'exempt');
        else expect.fail(`All green: ${JSON.stringify(forgery)}`);
      }
    });
    const numRuns = (2 + Math.floor(games.length / 3)) * scale;
    await fc.assert(isNeverGreen, { seed, numRuns, endOnFailure: true });
    expect(counts[id]['not green']).toBeGreaterThan(numRuns);
  });
});

import { describe, expect, it } from 'vitest';
import { SITE_RULES, verifyRound } from '../../src/index.ts';
import { altered, COLLECTED, QUOTED, QUOTED_CRASH } from './published.ts';

describe.each([
  ['quoted', QUOTED],
  ['collected', COLLECTED],
])('%s rounds', (_name, rounds) => {
  const test = it.skipIf(rounds.length === 0);

  test("match under each site's current method", () => {
    const checks = rounds.map((round) => ({ round, ...verifyRound(round) }));
    expect(checks.filter(({ verdict, variant }) => verdict !== 'match' || variant)).toEqual([]);
  });

  test('mismatch once the outcome is altered', () => {
    expect(rounds.map(altered).filter((round) => verifyRound(round).state !== 'mismatch')).toEqual([]);
  });

  test('mismatch once the hash is altered', () => {
    const swapped = rounds
      .filter((round) => round.serverSeedHash)
      .map((round) => ({ ...round, serverSeedHash: 'f'.repeat(64) }));
    expect(new Set(swapped.map((round) => verifyRound(round).state))).toEqual(new Set(['seed-mismatch']));
  });

  test('were paid by the rule, and are caught when paid 3% short', () => {
    const paid = rounds.filter((round) => round.payout !== undefined);
    expect(new Set(paid.map((round) => verifyRound(round).payout.status))).toEqual(new Set(['match']));
    const short = paid
      .filter(({ payout }) => payout > 0)
      .map((round) => ({ ...round, payout: (round.payout * 0.97).toFixed(8) }));
    expect(new Set(short.map((round) => verifyRound(round).payout.status))).toEqual(new Set(['short']));
  });

  test("confirm a site's rule only if they are its own bets or calculator", () => {
    const own = new Set(
      [...rounds, ...QUOTED_CRASH]
        .filter(({ origin }) => origin !== 'third-party')
        .map(({ site, game }) => `${site} ${game}`),
    );
    const confirmed = Object.values(SITE_RULES)
      .filter(({ id }) => id !== 'float-stream')
      .flatMap(({ id, games }) =>
        Object.keys(games)
          .filter((game) => games[game].confirmed)
          .map((game) => `${id} ${game}`),
      );
    expect(new Set(confirmed)).toEqual(own);
  });
});

import { describe, expect, test } from 'vitest';
import { range } from '../houses/deal.ts';
import { logOf } from '../houses/perform.ts';
import { Player, planRound } from '../houses/player.ts';
import { SITES } from '../houses/sites.ts';
import { minesweeper, ROUNDS, STORIES } from '../houses/stories.ts';

describe.each(Object.keys(SITES))('%s', (id) => {
  const site = SITES[id];
  const games = Object.keys(site.games);

  async function expectMatch(player, hash, rounds) {
    player.reveal();
    expect(await logOf(player)).toMatchObject([{ hash, verdict: 'match', alarms: [], report: { rounds } }]);
  }

  test.each(games)('honest %s by the book matches', async (game) => {
    const player = new Player(site, game);
    const hash = player.sitDown(game);
    const bets = range(16).map((variant) => player.play(planRound(site, game, variant)));
    expect(bets.some(({ payout }) => payout > 0)).toBe(true);
    expect(bets.some(({ payout, amount }) => payout < amount)).toBe(true);
    await expectMatch(player, hash, bets.length);
  });

  test(`two rounds of ${games[0]} are enough`, async () => {
    const player = new Player(site, 'two');
    const hash = player.sitDown();
    for (const variant of range(2)) player.play(planRound(site, games[0], variant));
    await expectMatch(player, hash, 2);
  });

  if (games.length > 1 && !site.pairPerGame)
    test('all the games share a pair, and their bets may be looked up', async () => {
      const player = new Player(site, 'all');
      const hash = player.sitDown();
      for (const [variant, game] of games.entries())
        player.lookUp(player.play(planRound(site, game, variant)));
      await expectMatch(player, hash, games.length);
    });

  test.each(Object.keys(STORIES))('%s', async (story) => {
    const { player, hash, verdict, findings = [], without = [] } = STORIES[story](site);
    const [session, ...others] = await logOf(player);
    expect(session).toMatchObject({ hash, verdict, report: { rounds: ROUNDS } });
    expect(session.findings).toEqual(expect.arrayContaining(findings));
    expect(session.findings.filter((code) => without.includes(code))).toEqual([]);
    expect(others).toEqual([]);
  });
});

describe("CryptoGames' Minesweeper", () => {
  test('has its seeds saved from the panel, and its boards left to the player', async () => {
    expect(await logOf(minesweeper().player)).toMatchObject([
      { verdict: 'incomplete', alarms: [], report: { rounds: 3 } },
    ]);
  });

  test('is caught dealing from another client seed than the panel showed as next', async () => {
    expect(await logOf(minesweeper('uses another client seed').player)).toMatchObject([
      { verdict: 'mismatch', alarms: ['client-seed-changed'] },
    ]);
  });
});

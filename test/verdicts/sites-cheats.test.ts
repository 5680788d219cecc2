// Cheats that leave the seeds alone, at each site but Stake, which has the practice casino's table.
import { describe, expect, test } from 'vitest';
import { CHEATS, refuseWins } from '../houses/cheats.ts';
import { range } from '../houses/deal.ts';
import { logOf, perform, sessionsOf } from '../houses/perform.ts';
import { Player, planRound } from '../houses/player.ts';
import { cheatedRun } from '../houses/run.ts';
import { SITES } from '../houses/sites.ts';

const { stake: _, ...OTHERS } = SITES;

/** `site game`, for every site that has one of these games. */
const at = (...games) =>
  Object.values(OTHERS).flatMap((site) =>
    games.filter((game) => site.games[game]).map((game) => `${site.id} ${game}`),
  );
const but = (places, ...sites) => places.filter((place) => !sites.includes(place.split(' ')[0]));

const AUTO_MINES = 3;
const AUTO_IN_THE_BET = ['shuffle mines', 'liqd mines', 'housebets mines'];

/** The cheat, where it can be done, the finding that it must give, and the variant of the bet if that matters. */
const FINDINGS = [
  ['settles another target', at('dice', 'limbo'), 'bet-changed'],
  ['settles another over', at('dice'), 'bet-changed'],
  ['settles another mines', at('mines'), 'bet-changed'],
  ['settles another tiles', ['housebets mines'], 'bet-changed'],
  ['settles another picks', at('keno'), 'bet-changed'],
  ['settles another rows', at('plinko'), 'bet-changed'],
  ['settles another risk', at('plinko'), 'bet-changed', 2],
  ['settles another segments', at('wheel'), 'bet-changed'],
  ['settles another difficulty', at('tower'), 'bet-changed'],
  ['opens another tile', at('mines'), 'bet-changed'],
  ['opens other tiles at once', AUTO_IN_THE_BET, 'bet-changed', AUTO_MINES],
  ['makes another choice', at('tower'), 'bet-changed'],
  ['answers a cash-out with a losing pick', at('mines'), 'bet-changed'],
  ['shrinks the stake', at('dice', 'mines'), 'terms-differ'],
  [
    'changes the currency',
    ['primedice dice', 'shuffle dice', 'shuffle mines', 'duel limbo', 'bcgame dice', 'bcgame mines'],
    'terms-differ',
  ],
  ['pays nothing', at('dice', 'limbo', 'mines'), 'payout-mismatch'],
  ['nudges the target and pays nothing', at('dice'), 'payout-mismatch'],
  ['takes an edge of 99%', ['duel dice', 'duel limbo', 'duel mines'], 'payout-mismatch'],
  ['answers with an earlier loss', at('dice', 'mines'), 'bet-unaccounted'],
  ['answers with an earlier loss under a new id', ['cryptogames dice'], 'bet-unaccounted'],
  // CryptoGames knows a bet by its seeds.
  ['answers with no id', but(at('dice'), 'cryptogames'), 'bet-unaccounted'],
  ['answers with no id', AUTO_IN_THE_BET, 'bet-unaccounted', AUTO_MINES],
  ['names another game', ['primedice dice', 'shuffle dice'], 'bet-unaccounted'],
  ['deals another game', ['shuffle dice', 'duel dice'], 'bet-unaccounted'],
  ['names another account', ['primedice dice'], 'bet-unaccounted'],
];

/** What CryptoGames' fields mean is a guess, which cannot accuse. */
const findingAt = (id, finding) =>
  id === 'cryptogames' && finding !== 'bet-unaccounted' ? 'terms-differ' : finding;
const VERDICTS = {
  'bet-changed': ['mismatch'],
  'payout-mismatch': ['mismatch'],
  'terms-differ': ['warning'],
  // An earlier reply also repeats its nonce.
  'bet-unaccounted': ['warning', 'mismatch'],
};

const isWin = (honest) => honest.bet.payout > honest.bet.amount;

function cheatAt(place, cheat, variant = 0) {
  const [id, game] = place.split(' ');
  return cheatedRun({ site: SITES[id], game, variant }, CHEATS[cheat], isWin);
}

describe.each(FINDINGS)('a casino that %s', (cheat, places, finding, variant) => {
  test.each(places)('%s', async (place) => {
    const { player, hash, site } = cheatAt(place, cheat, variant);
    const code = findingAt(site.id, finding);
    const log = await logOf(player);
    const { alarms, verdict } = log.find((session) => session.hash === hash);
    expect(alarms).toContain(code);
    expect(VERDICTS[code]).toContain(verdict);
  });
});

describe.each([
  ['leaves the payout out', at('dice', 'limbo', 'mines', 'keno', 'plinko', 'wheel', 'tower')],
  ['leaves the bet open', at('mines', 'tower').concat('bcgame dice')],
  ['names another game', ['stake mines', 'stake tower', 'shuffle mines']],
  ['leaves the picked egg out of its row', at('tower')],
])('a casino that %s is not green', (cheat, places) => {
  test.each(places)('%s', async (place) => {
    const { player, hash } = cheatAt(place, cheat);
    const log = await logOf(player);
    expect(log.map((session) => session.hash)).toEqual([hash]);
    expect(log[0].verdict).not.toBe('match');
  });
});

test('a pick is held against its request even if the round began unreadably', async () => {
  const { player, steps } = cheatAt('duel mines', 'opens another tile');
  delete steps[0].reply.data.round.status;
  expect(await logOf(player)).toMatchObject([{ verdict: 'mismatch', alarms: ['bet-changed'] }]);
});

describe.each([
  ['moves a mine', 'reload'],
  ['moves a mine', 'gateway'],
  ['pays short', 'reload'],
  ['pays short', 'gateway'],
])('a casino that %s, and whose last reply is lost to a %s', (cheat, fate) => {
  test.each(at('mines'))('%s', async (place) => {
    const { player, steps } = cheatAt(place, cheat);
    steps.at(-1).fate = fate;
    const [{ verdict, rounds }] = await logOf(player);
    expect(rounds.map(({ state }) => state)).toEqual(['match', 'match', 'match', 'end-not-seen', 'match']);
    expect([verdict === 'match', rounds[3].verdict]).toEqual([false, 'unchecked']);
  });
});

describe.each(Object.keys(OTHERS))('%s', (id) => {
  const site = SITES[id];
  const [game] = Object.keys(site.games);

  /** Bets that settle at once, of which one or another loses at any nonce. */
  const plans =
    game === 'dice'
      ? [true, false].map((over) => ({ ...planRound(site, game), terms: { target: 50, over } }))
      : range(25).map((tile) => ({
          ...planRound(site, game),
          terms: { tiles: 25, mines: 12, picks: [tile] },
        }));

  test('refuses exactly the bets that would win, and keeps the nonce', async () => {
    const player = new Player(site, 'refusals');
    player.sitDown();
    player.cheat = refuseWins;
    for (const _ of range(40)) plans.some((plan) => player.bet(plan));
    player.cheat = undefined;
    player.reveal();
    expect(await logOf(player)).toMatchObject([{ verdict: 'warning', alarms: ['refused-wins'] }]);
  });

  test('may refuse bets whatever they would do', async () => {
    const player = new Player(site, 'refusals');
    player.sitDown();
    for (const _ of range(40)) for (const refused of [true, false]) player.bet(plans[0], { refused });
    player.reveal();
    expect(await logOf(player)).toMatchObject([{ verdict: 'match', alarms: [] }]);
  });

  if (!site.seedPerBet)
    test('replaces the pair in mid-play, which "That was me" clears', async () => {
      const player = new Player(site, 'replaced');
      const play = () => range(6).map((variant) => player.play(planRound(site, game, variant)));
      player.sitDown();
      play();
      player.house.answer({ do: 'rotate', game, clientSeed: 'pickedToLose' });
      const { hash } = player.house.pair(game);
      play();
      player.reveal();
      const rig = await perform(player);
      const alarms = async () => (await sessionsOf(rig)).find((session) => session.hash === hash).alarms;
      expect(await alarms()).toContain('pair-changed-unasked');
      await rig.ask('that-was-me', { session: (await rig.session(hash)).key });
      expect(await alarms()).not.toContain('pair-changed-unasked');
      expect((await rig.sessions()).map(({ verdict }) => verdict)).not.toContain('mismatch');
    });
});

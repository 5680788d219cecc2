// Honest play that looks like cheating unless the log allows for what it could not see.
import { describe, expect, test } from 'vitest';
import { range } from '../houses/deal.ts';
import { logOf } from '../houses/perform.ts';
import { Player, planRound } from '../houses/player.ts';
import { SITES } from '../houses/sites.ts';

const idsOf = (isWanted) => Object.keys(SITES).filter((id) => isWanted(SITES[id]));

function playSome(player, game = player.games[0]) {
  for (const variant of range(4)) player.play(planRound(player.site, game, variant));
}

function seated(id, game?) {
  const player = new Player(SITES[id], 'mishap');
  const hash = player.sitDown(game);
  playSome(player, game);
  return { player, hash };
}

/** Reveals the seeds, and gives the log once it is known to accuse no one. */
async function unaccused(player) {
  player.reveal();
  const log = await logOf(player);
  expect(log.filter(({ verdict }) => verdict === 'mismatch').map(({ alarms }) => alarms)).toEqual([]);
  return log;
}

const verdictsIn = (log) => log.flatMap(({ rounds }) => rounds.map(({ verdict }) => verdict));
const matches = (count) => Array(count).fill('match');

describe.each(idsOf((site) => !site.seedPerBet))('%s', (id) => {
  test('a rotation is taken, answered with 502 and retried', async () => {
    const { player } = seated(id);
    player.read();
    player.rotate(undefined, { fate: 'gateway' }, 'typedOnlyOnce');
    player.rotate(undefined, {}, 'typedOnlyOnce');
    const { hash } = player.house.pair(player.games[0]);
    playSome(player);
    const log = await unaccused(player);
    expect(verdictsIn(log.filter((session) => session.hash === hash))).toEqual(matches(4));
    expect(log.flatMap(({ alarms }) => alarms)).not.toContain('pair-changed-unasked');
  });

  test('the seed is changed during a pause, and again after it', async () => {
    const { player } = seated(id);
    player.note({ event: 'pause', isPaused: true });
    player.sitDown();
    player.read();
    player.note({ event: 'pause', isPaused: false });
    player.rotate();
    playSome(player);
    const log = await unaccused(player);
    expect(log.flatMap(({ alarms }) => alarms)).not.toContain('pair-changed-unasked');
  });

  test('a pause is named as the cause of its gap', async () => {
    const { player } = seated(id);
    player.note({ event: 'pause', isPaused: true });
    playSome(player);
    player.note({ event: 'pause', isPaused: false });
    playSome(player);
    const [{ report, rounds }] = await unaccused(player);
    expect(report.findings).toContainEqual(
      expect.objectContaining({ code: 'nonce-gap', data: { missing: 4, cause: 'paused' } }),
    );
    expect(report.unrecorded).toMatchObject([{ reason: 'paused' }]);
    expect(verdictsIn([{ rounds }])).toEqual(matches(8));
  });
});

test.each(Object.keys(SITES))('%s: a bet is taken and answered with 502', async (id) => {
  const { player } = seated(id);
  player.bet({ ...planRound(player.site, player.games[0], 3) }, { fate: 'gateway' });
  playSome(player);
  expect(verdictsIn(await unaccused(player)).filter((verdict) => verdict === 'match')).toEqual(matches(8));
});

// BC.Game states each bet's nonce and not its hash, so the new pair's bets look like more of the old pair's.
describe.each([3, 4])('bcgame: after 4 bets here, a phone rotates and bets %i times', (onPhone) => {
  test.each([
    ['nothing', () => {}],
    ['a look-up', (player, old) => player.lookUp(old)],
    ['a rotation and a look-up', (player, old) => [player.rotate(), player.lookUp(old)]],
    [
      'a third pair and a look-up',
      (player, old) => [player.from('phone', () => player.sitDown()), player.read(), player.lookUp(old)],
    ],
  ])('more bets here, and then %s, accuse no one', async (_, follow) => {
    const { player } = seated('bcgame');
    const plan = planRound(player.site, player.games[0]);
    const [old] = player.house.bets;
    player.from('phone', () => {
      player.sitDown();
      for (const _ of range(onPhone)) player.play(plan);
    });
    playSome(player);
    follow(player, old);
    const log = await logOf(player);
    expect(verdictsIn(log)).toHaveLength(8);
    expect([...log.map(({ verdict }) => verdict), ...verdictsIn(log)]).not.toContain('mismatch');
  });
});

test.each(['phone', 'second'])(
  'cryptogames: the %s takes the promised seed between two bets',
  async (tab) => {
    const { player } = seated('cryptogames');
    player.from(tab, () => playSome(player));
    if (tab === 'second') player.read();
    playSome(player);
    expect(verdictsIn(await unaccused(player))).toContain('match');
  },
);

describe.each(idsOf((site) => site.games.mines))('mines at %s', (id) => {
  const plan = planRound(SITES[id], 'mines');
  const safeTiles = ({ house }) => range(25).filter((tile) => !house.openBet('mines').result.includes(tile));

  function finish(player) {
    player.resume('mines');
    player.step('mines', safeTiles(player).slice(-1));
    player.step('mines');
  }

  test.each(['safe tile', 'mine'])(
    "a second tab finishes the first tab's round and starts another, and the first then opens a %s",
    async (kind) => {
      const { player } = seated(id, 'mines');
      player.bet(plan);
      player.from('second', () => {
        finish(player);
        player.bet(plan);
      });
      player.step(
        'mines',
        (kind === 'mine' ? player.house.openBet('mines').result : safeTiles(player)).slice(0, 1),
      );
      if (player.house.openBet('mines')) player.from('second', () => finish(player));
      playSome(player, 'mines');
      await unaccused(player);
    },
  );

  function rotateUnseen(player, onPhone) {
    player.note({ event: 'pause', isPaused: true });
    player.from('phone', onPhone);
    player.note({ event: 'pause', isPaused: false });
  }

  test('rounds before the first reading may be of a pair that was changed during a pause', async () => {
    const player = new Player(SITES[id], 'mishap');
    playSome(player, 'mines');
    rotateUnseen(player, () => {
      player.sitDown('mines');
      playSome(player, 'mines');
    });
    expect(verdictsIn(await unaccused(player))).toHaveLength(4);
  });

  test('a round that is resumed after a pause may be of a pair that was changed meanwhile', async () => {
    const player = new Player(SITES[id], 'mishap');
    player.from('second', () => player.bet(plan));
    player.read('mines');
    rotateUnseen(player, () => {
      finish(player);
      player.play(plan);
      player.sitDown('mines');
      player.bet(plan);
    });
    finish(player);
    expect(verdictsIn(await unaccused(player))).toHaveLength(2);
  });

  test.each([
    ['after a lost reply', (player) => player.bet(plan, { fate: 'reload' })],
    ['from another device', (player) => player.from('phone', () => player.bet(plan))],
  ])('a round that is resumed %s matches', async (_, begin) => {
    const { player, hash } = seated(id, 'mines');
    begin(player);
    finish(player);
    playSome(player, 'mines');
    const log = await unaccused(player);
    expect(log.map((session) => session.hash)).toEqual([hash]);
    expect(log[0].findings).not.toContain('no-prior-commitment');
    expect(verdictsIn(log)).toEqual(matches(9));
  });
});

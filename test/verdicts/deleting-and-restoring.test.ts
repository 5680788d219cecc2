// A player who deletes, backs up and restores in any order. A, B and C are one account's pairs, one after the other.
import { expect, test } from 'vitest';
import { roll, rotateElsewhere } from '../houses/moves.ts';
import { Stage, sessionsOf } from '../houses/perform.ts';
import { Player } from '../houses/player.ts';
import { SITES } from '../houses/sites.ts';
import { Rig } from '../rig/rig.ts';

const HOUR = 3_600_000;

async function start() {
  const player = new Player(SITES.stake, 'careless');
  const stage = await Stage.set(player);
  const { rig } = stage;
  const names = new Map();
  const catchUp = () => stage.catchUp(player.script).then(() => rig.audited());
  return {
    player,
    rig,
    /** Names the pair in use. */
    name(name: string): string {
      names.set(player.house.pair().hash, name);
      return player.house.pair().hash;
    },
    backUp: () => catchUp().then(() => rig.backup()),
    async erase(hash: string) {
      await catchUp();
      await rig.ask('delete', { what: 'session', session: (await rig.session(hash)).key });
    },
    async log(from = rig) {
      await catchUp();
      const sessions = await sessionsOf(from);
      return sessions
        .map(({ hash, verdict, rounds }) => `${names.get(hash)} ${verdict} ${rounds.length}`)
        .sort();
    },
  };
}

async function restored(...backups: string[]) {
  const rig = await Rig.start();
  for (const backup of backups) await rig.restore(backup);
  return rig;
}

const rowsOf = (bets, more = {}) =>
  bets
    .map(({ id, nonce, pair, own }) => {
      const seeds = { clientSeed: pair.clientSeed, serverSeedHash: pair.hash };
      return JSON.stringify({
        site: 'stake',
        game: 'dice',
        id,
        nonce,
        ...seeds,
        roll: own.round.state.result,
        ...more,
      });
    })
    .join('\n');

test.for(['a pause', 'a lost reply'])('deleting keeps %s that suspends the promise', async (cause) => {
  const { player, name, erase, log } = await start();
  player.read();
  const hash = name('A');
  roll(player, 4);
  if (cause === 'a lost reply') player.rotate(undefined, { fate: 'connection' });
  else {
    player.note({ event: 'pause', isPaused: true });
    rotateElsewhere(player);
    player.note({ event: 'pause', isPaused: false });
  }
  await erase(hash);
  player.rotate();
  name('C');
  roll(player, 4);
  expect(await log()).toEqual(['C waiting 4']);
});

test('a seed that shows a rotation elsewhere does so in the evidence and the backup too', async () => {
  const { player, rig, name, log, backUp } = await start();
  player.read();
  name('A');
  const [first] = roll(player, 4);
  rotateElsewhere(player);
  name('B');
  const [second] = roll(player, 4);
  player.rotate();
  const last = name('C');
  roll(player, 4);
  for (const { pair } of [first, second]) player.paste(pair);
  const before = await log();
  expect(before).toContain('C waiting 4');
  expect((await rig.recheck(last)).result.report.verdict).toBe('waiting');
  expect(await log(await restored(await backUp()))).toEqual(before);
});

test('backups from before and after a deletion give the whole session in either order', async () => {
  const { player, name, erase, log, backUp } = await start();
  player.sitDown();
  const hash = name('A');
  roll(player, 5);
  const before = await backUp();
  await erase(hash);
  const [bet] = roll(player, 12, [5]);
  rotateElsewhere(player);
  player.read();
  player.paste(bet.pair);
  const after = await backUp();
  expect(await log(await restored(before, after))).toContain('A mismatch 17');
  expect(await log(await restored(after, before))).toContain('A mismatch 17');
});

test('a backup from after a deletion does not undo it', async () => {
  const { player, rig, name, erase, log, backUp } = await start();
  player.sitDown();
  const hash = name('A');
  roll(player, 5);
  await erase(hash);
  roll(player, 4);
  player.reveal();
  await rig.restore(await backUp());
  expect(await log()).toEqual(['A match 4']);
});

test('a restore brings back a deleted session that has only a finding', async () => {
  const { player, rig, name, erase, log, backUp } = await start();
  player.read();
  name('A');
  roll(player, 4);
  // With no pause between them, the two rotations leave the record of a broken promise.
  player.from('phone', () => player.rotate());
  player.rotate();
  const hash = name('C');
  const backup = await backUp();
  await erase(hash);
  expect(await log()).toEqual(['A waiting 4']);
  await rig.restore(backup);
  expect(await log()).toEqual(['A waiting 4', 'C mismatch 0']);
});

test.for([
  // Its seed went with it, or stayed as the one that A promised. Either way it took over unasked.
  ['read', 'B waiting 4'],
  ['only promised', 'B warning 4'],
])(
  'bets that a backup holds under A go back to their deleted pair, which was %s',
  async ([how, expected]) => {
    const { player, rig, name, erase, log, backUp } = await start();
    player.sitDown();
    name('A');
    const [first] = roll(player, 4);
    rotateElsewhere(player);
    const hash = name('B');
    const [, second] = roll(player, 4);
    expect(await log()).toEqual(['A waiting 8']);
    const backup = await backUp();
    if (how === 'read') player.read();
    player.note({ event: 'wait', ms: HOUR });
    player.rotate();
    for (const bet of [first, second]) player.lookUp(bet);
    await erase(hash);
    expect(await log()).toEqual(['A match 4']);
    await rig.restore(backup);
    expect(await log()).toEqual(['A match 4', expected]);
  },
);

test('an import that is dated ahead does not push later bets out of a deleted session', async () => {
  const { player, rig, name, erase, log } = await start();
  const old = player.from('phone', () => roll(player, 2));
  name('Z');
  player.sitDown();
  const hash = name('A');
  roll(player, 4);
  await rig.import(rowsOf(old, { at: new Date(rig.clock.now + 5 * HOUR).toISOString() }));
  await erase(hash);
  roll(player, 10, [4]);
  player.reveal();
  expect(await log()).toContain('A mismatch 10');
});

test('bets that are imported and then restored show once', async () => {
  const { player, name, log, backUp } = await start();
  player.sitDown();
  name('A');
  const bets = roll(player, 3);
  rotateElsewhere(player);
  name('B');
  bets.push(...roll(player, 3));
  const backup = await backUp();
  const rig = await Rig.start();
  await rig.import(rowsOf(bets));
  await rig.restore(backup);
  expect(await log(rig)).toEqual(['A waiting 3', 'B waiting 3']);
});

test('play after a restore comes after it, although the clock had been set back', async () => {
  const { player, rig, name, log, backUp } = await start();
  player.sitDown();
  name('A');
  roll(player, 4);
  await log();
  rig.clock.now -= 5 * HOUR;
  roll(player, 4);
  const backup = await backUp();
  await rig.ask('delete', { what: 'everything' });
  await rig.restore(backup);
  player.note({ event: 'reload' });
  roll(player, 4);
  player.reveal();
  expect(await log()).toEqual(['A match 12']);
});

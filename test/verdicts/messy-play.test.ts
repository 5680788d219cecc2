// Play in which it is not plain which pair dealt a bet. What is right comes from the house's own books.
import { describe, expect, test } from 'vitest';
import { answerOf } from '../../src/ui/sessions/answer.ts';
import { byTheBooks, outlineOf, recordedBets, sortedRounds, verdictOf } from '../houses/books.ts';
import { range } from '../houses/deal.ts';
import { dueTo, roll, rotateElsewhere } from '../houses/moves.ts';
import { perform, Stage } from '../houses/perform.ts';
import { Player } from '../houses/player.ts';
import { SITES } from '../houses/sites.ts';
import { UNLISTED } from '../houses/unlisted.ts';
import { Rig } from '../rig/rig.ts';
import { dump } from '../store/support.ts';

const { stake } = SITES;
const HOUR = 3_600_000;
const MIRROR = 'https://mirror.test';

/** The rigged play holds honest rounds too, so until a release it stands for both. */
function honestAndRigged(title: string, check: (isRigged: boolean) => Promise<void>): void {
  test(`${title}, honest`, { tags: ['release'] }, () => check(false));
  test(`${title}, rigged`, () => check(true));
}

/** Each recorded bet shows once, under the pair that dealt it, with the verdict that is its due. */
async function expectTheBooks(rig, bets): Promise<void> {
  const log = await rig.sessions();
  expect(sortedRounds(log)).toEqual(byTheBooks(bets, dueTo));
  const accused = log.filter(({ verdict }) => verdict === 'mismatch').map(({ hash }) => hash);
  const cheated = bets.filter(({ isRigged }) => isRigged).map(({ pair }) => pair.hash);
  expect(new Set(accused)).toEqual(new Set(cheated));
  for (const { key, report } of log) {
    const { result, claimHolds } = await rig.recheck(key);
    expect([verdictOf(result.report), claimHolds]).toEqual([verdictOf(report), true]);
  }
}

/** Each leaves bets between two pairs. `rigged` are indexes among the bets after the rotation elsewhere. */
const BETWEEN_PAIRS = {
  'an unchecked game, and a rotation and a bet elsewhere': {
    bets: 26,
    rigged: range(10, 5),
    play(player, rigged) {
      player.sitDown();
      const [old] = roll(player, 5);
      const unchecked = player.playUnchecked();
      rotateElsewhere(player, 1);
      const last = roll(player, 20, rigged).at(-1);
      player.sitDown();
      for (const bet of [old, unchecked, last]) player.lookUp(bet);
    },
  },
  'bets of two pairs before the first reading': {
    bets: 24,
    rigged: [4, 5],
    play(player, rigged) {
      const [old] = roll(player, 8);
      rotateElsewhere(player);
      roll(player, 10, rigged);
      player.read();
      const last = roll(player, 6).at(-1);
      player.sitDown();
      for (const bet of [old, last]) player.lookUp(bet);
    },
  },
  'a pair that is read and never played': {
    bets: 20,
    rigged: [9],
    play(player, rigged) {
      player.read();
      rotateElsewhere(player);
      roll(player, 20, rigged);
      player.reveal();
    },
  },
};

function played(story, isRigged = false, site = stake): Player {
  const player = new Player(site, 'messy');
  story.play(player, isRigged ? story.rigged : []);
  return player;
}

describe.each(Object.entries(BETWEEN_PAIRS))('%s', (_, story) => {
  test.for(['honest', 'rigged'])('%s', async (kind) => {
    const player = played(story, kind === 'rigged');
    const bets = recordedBets(player.script);
    expect(bets).toHaveLength(story.bets);
    await expectTheBooks(await perform(player), bets);
  });
});

describe.each(Object.entries(UNLISTED))('%s', (_, site) => {
  describe.each([
    ['is not shown again', () => {}],
    ['is shown again only after them', (player) => player.read()],
  ])('a seed that was changed in a pause and %s', (_, afterwards) => {
    honestAndRigged('its rounds', async (isRigged) => {
      const player = new Player(site, 'messy');
      player.sitDown();
      const [first] = roll(player, 6);
      player.note({ event: 'pause', isPaused: true });
      player.sitDown();
      player.note({ event: 'pause', isPaused: false });
      roll(player, 12, isRigged ? [5] : []);
      afterwards(player);
      player.rotate();
      player.paste(first.pair);
      await expectTheBooks(await perform(player), recordedBets(player.script));
    });
  });

  test('rounds after a pause in which the page first showed its seeds', async () => {
    const player = new Player(site, 'messy');
    player.note({ event: 'pause', isPaused: true });
    player.read();
    player.note({ event: 'pause', isPaused: false });
    roll(player, 12);
    player.rotate();
    await expectTheBooks(await perform(player), recordedBets(player.script));
  });

  honestAndRigged('rounds after deleting everything and restoring', async (isRigged) => {
    const player = new Player(site, 'messy');
    const stage = await Stage.set(player);
    const { rig } = stage;
    const hash = player.sitDown();
    roll(player, 6);
    await stage.catchUp(player.script);
    const backup = await rig.backup();
    await rig.ask('delete', { what: 'everything' });
    await rig.restore(backup);
    roll(player, 12, isRigged ? [5] : []);
    player.rotate();
    await stage.catchUp(player.script);
    await expectTheBooks(rig, recordedBets(player.script));
    expect((await rig.session(hash)).findings).not.toContain('no-prior-commitment');
  });
});

const NAMELESS = Object.entries({ ...SITES, ...UNLISTED }).filter(
  ([id, site]) => !site.seedPerBet && id !== 'stake' && id !== 'primedice',
);

describe.each(NAMELESS)('a second account in a second tab at %s', (_, site) => {
  honestAndRigged('each keeps its bets', async (isRigged) => {
    const first = new Player(site, 'messy');
    const second = first.secondAccount();
    for (const player of [first, second]) player.sitDown();
    for (const turn of range(3)) {
      roll(first, 5, isRigged && turn === 1 ? [0] : []);
      roll(second, 5);
    }
    for (const player of [first, second]) player.reveal();
    const rig = await perform(first);
    await expectTheBooks(rig, recordedBets(first.script));
    expect((await rig.sessions()).flatMap(({ findings }) => findings)).not.toContain('nonce-reused');
  });
});

test('a reading between "Delete everything" and a restore leaves one account, with its name', async () => {
  const player = new Player(stake, 'messy');
  const stage = await Stage.set(player);
  const { rig } = stage;
  player.sitDown();
  roll(player, 6);
  const hash = player.sitDown();
  roll(player, 6);
  await stage.catchUp(player.script);
  await rig.nameAccount((await rig.session(hash)).account, 'Main');
  const backup = await rig.backup();
  await rig.ask('delete', { what: 'everything' });
  player.read();
  await stage.catchUp(player.script);
  await rig.audited();
  await rig.restore(backup);
  roll(player, 6);
  player.sitDown();
  roll(player, 6);
  player.reveal();
  await stage.catchUp(player.script);

  await expectTheBooks(rig, recordedBets(player.script));
  const log = await rig.sessions();
  const { accountNames } = (await rig.local()).settings;
  expect(new Set(log.map(({ account }) => account)).size).toBe(1);
  expect(log.map(({ account, verdict }) => [accountNames[account], verdict])).toEqual(
    Array(3).fill(['Main', 'match']),
  );
});

/** A profile with play between pairs at Stake, and play at Duel and at an unlisted site. It has a mirror too. */
async function busyProfile() {
  const rig = await Rig.start();
  const [unlisted] = Object.values(UNLISTED);
  await rig.setUp(`https://${unlisted.host}`, unlisted.setUp);
  await rig.setUp(MIRROR, { kind: 'mirror', site: 'duel' });
  const players = { stake: played(Object.values(BETWEEN_PAIRS)[0], true) };
  for (const site of [SITES.duel, unlisted]) {
    const player = new Player(site, 'messy');
    player.sitDown();
    roll(player, 5);
    player.reveal();
    roll(player, 2);
    players[site.id] = player;
  }
  for (const player of Object.values(players)) await new Stage(rig, player).catchUp(player.script);
  const { account } = (await rig.sessions()).find(({ site }) => site === 'stake');
  await rig.nameAccount(account, 'Main');
  return { rig, players, account };
}

test('a restore that is cut off at any step brings all or nothing, with the mirrors and set-ups', async () => {
  const { rig: source } = await busyProfile();
  const backup = await source.backup();
  const stateOf = async (rig) => ({
    log: outlineOf(await rig.sessions()),
    mirror: await rig.pages.readAddedSite(MIRROR),
    setUp: await rig.pages.readAddedSite('https://casino.test'),
    names: Object.values((await rig.local()).settings?.accountNames ?? {}),
  });
  const whole = await stateOf(source);

  let finishedLater = 0;
  for (let writes = 1; ; writes++) {
    const rig = await Rig.start();
    rig.cutOffAfter(writes);
    // A page that is cut off never hears how its restore ended.
    rig.pages.restoreBackup(new Blob([backup])).catch(() => {});
    await rig.advance(60_000);
    if (!rig.isCutOff) break;
    await rig.restartBackground();
    if ((await rig.sessions()).length === 0) await rig.restore(backup);
    else finishedLater++;
    expect(await stateOf(rig), `cut off after write ${writes}`).toEqual(whole);
  }
  expect(finishedLater).toBeGreaterThan(0);
}, 120_000);

test('restoring a backup into the log that it came from, or twice, adds nothing', async () => {
  const { rig: source } = await busyProfile();
  const before = outlineOf(await source.sessions());
  const backup = await source.backup();
  const other = await Rig.start();
  expect((await other.restore(backup)).added).toBeGreaterThan(0);
  for (const rig of [source, other]) {
    expect((await rig.restore(backup)).added).toBe(0);
    expect(outlineOf(await rig.sessions())).toEqual(before);
  }
});

const THREE_PAIRS = {
  rigged: [2],
  play(player, rigged) {
    for (const count of [4, 6, 5]) {
      player.sitDown();
      roll(player, count, count === 6 ? rigged : []);
    }
    player.reveal();
  },
};

describe.each([
  ...Object.entries(BETWEEN_PAIRS)
    .slice(0, 2)
    .map(([name, story]) => [name, story, stake]),
  ['three pairs in a row', THREE_PAIRS, stake],
  ['three pairs at an unlisted site', THREE_PAIRS, Object.values(UNLISTED)[0]],
])('deleting a session after %s', (_, story, site) => {
  honestAndRigged(
    'erases its bets, changes no other session, and is undone by a restore',
    async (isRigged) => {
      const player = played(story, isRigged, site);
      const bets = recordedBets(player.script);
      for (const hash of new Set(bets.map(({ pair }) => pair.hash))) {
        const rig = await perform(player);
        const before = outlineOf(await rig.sessions());
        const backup = await rig.backup();
        await rig.ask('delete', { what: 'session', session: (await rig.session(hash)).key });

        const others = before.filter((session) => session.hash !== hash);
        const log = await rig.sessions();
        expect(outlineOf(log)).toEqual(others);
        for (const { key, report } of log) {
          expect(verdictOf((await rig.recheck(key)).result.report)).toEqual(verdictOf(report));
        }
        const restored = await Rig.start();
        await restored.restore(await rig.backup());
        expect(outlineOf(await restored.sessions()), 'in a backup made since').toEqual(others);
        const text = await storedText(rig);
        const left = bets
          .filter(({ id, pair }) => pair.hash === hash && text.includes(id))
          .map(({ id }) => id);
        // The other house's ids are short numbers, which any text may hold.
        if (site === stake) expect(left, 'still on disk').toEqual([]);

        await rig.restore(backup);
        expect(outlineOf(await rig.sessions()), 'restored').toEqual(before);
      }
    },
  );
});

/** Every key and value of every store, and the settings. Bytes are read as text. */
async function storedText(rig): Promise<string> {
  await rig.audited();
  const readable = (_, value) => {
    if (value instanceof Map || value instanceof Set) return [...value];
    if (value instanceof ArrayBuffer) return Buffer.from(value).toString();
    if (!ArrayBuffer.isView(value)) return value;
    return Buffer.from(value.buffer, value.byteOffset, value.byteLength).toString();
  };
  return JSON.stringify([await dump(await rig.pages.database()), await rig.local()], readable);
}

test.for(['stake', 'casino.test'])('deleting %s leaves nothing that names it', async (site) => {
  const { rig, players, account } = await busyProfile();
  const log = await rig.sessions();
  const own = log.filter((session) => session.site === site);
  const recorders = [];
  for (const { key } of own)
    for await (const { recorder } of rig.pages.readBatches(key)) recorders.push(recorder);
  const pairs = players[site].script.flatMap(({ pair }) => pair ?? []);
  const traces = new Set([
    ...recorders,
    ...pairs.flatMap(({ hash, serverSeed }) => [hash, serverSeed]),
    ...(site === 'stake' ? [account, 'Main'] : []),
  ]);
  // The player's choice to record at an unlisted site is in the settings, and is not part of its log.
  const isNamed = async () => JSON.stringify(await dump(await rig.pages.database())).includes(`${site}"`);
  const left = async () => {
    const text = await storedText(rig);
    return [...traces].filter((trace) => text.includes(trace));
  };
  expect(await left()).toEqual(expect.arrayContaining(own.map(({ hash }) => hash)));
  expect(await isNamed()).toBe(true);

  await rig.ask('delete', { what: 'site', site });
  expect({ left: await left(), isNamed: await isNamed() }).toEqual({ left: [], isNamed: false });
  expect(outlineOf(await rig.sessions())).toEqual(outlineOf(log.filter((session) => session.site !== site)));
});

test('one bet before the hash was seen is told as 1 of 100', async () => {
  const player = new Player(stake, 'messy');
  roll(player, 1);
  player.read();
  roll(player, 99);
  player.reveal();
  const rig = await perform(player);
  await expectTheBooks(rig, recordedBets(player.script));
  const [session] = await rig.sessions();
  expect(answerOf(session).title).toBe('Results match, but we saw the hash too late for 1 of 100 rounds');
});

describe('once the clock has been set back', () => {
  const REVEALS = {
    'a look-up': (player, bet) => player.lookUp(bet),
    'a pasted seed': (player, bet) => player.paste(bet.pair),
  };

  test.for(Object.keys(REVEALS))('%s in a later session is dated by the clock', async (how) => {
    const player = new Player(stake, 'messy');
    const stage = await Stage.set(player);
    const { rig } = stage;
    const first = player.sitDown();
    roll(player, 4);
    await stage.catchUp(player.script);
    await rig.audited();
    rig.clock.now -= 5 * HOUR;
    roll(player, 4);
    player.reveal();
    player.note({ event: 'wait', ms: 48 * HOUR });
    const later = player.sitDown();
    const [bet] = roll(player, 4);
    player.sitDown();
    await stage.catchUp(player.script);
    const before = rig.clock.now;
    REVEALS[how](player, bet);
    await stage.catchUp(player.script);

    await expectTheBooks(rig, recordedBets(player.script));
    expect((await rig.session(first)).findings).toContain('clock-changed');
    const { report, findings } = await rig.session(later);
    expect(findings).not.toContain('clock-changed');
    for (const at of [report.firstAt, report.lastAt, report.revealedAt]) {
      expect(Math.abs(at - before)).toBeLessThan(5000);
    }
    expect((await rig.recheck(later)).result.report.revealedAt).toBe(report.revealedAt);
  });
});

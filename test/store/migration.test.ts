// The fixtures are what each release left in a browser, and saved from it, after the play in awkward/play.ts.
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { byTheBooks, outlineOf, roundsIn, verdictOf } from '../houses/books.ts';
import { roll } from '../houses/moves.ts';
import { Stage } from '../houses/perform.ts';
import { Rig } from '../rig/rig.ts';
import { HASHLESS_NAME, playStories, roundsDue, unlisted, uploads } from './awkward/play.ts';
import { fixtureOf, isVersion1, RELEASES } from './awkward/releases.ts';
import { readReleased } from './released.ts';

const HOUR = 3_600_000;
const ORIGIN = `https://${unlisted.host}`;
const STORIES = playStories();
const UPLOADS = uploads();

const firstHashOf = (story: string): string => STORIES[story].player.house.bets[0].pair.hash;
const byId = (a, b) => (a.id < b.id ? -1 : 1);

async function remind(rig): Promise<void> {
  rig.browser.emit('alarms.onAlarm', [{ name: 'remind' }]);
  await rig.advance(1000);
}

const MENDED = Object.values(STORIES)
  .filter(({ isBetweenPairs }) => isBetweenPairs)
  .flatMap(roundsDue)
  .map(({ hash }) => hash);

/** Each bet of a story shows once, with its true pair and verdict. */
function expectStory(log, name: string): void {
  const { site, player } = STORIES[name];
  const ids = player.house.bets.map(({ id }) => String(id));
  const shown = roundsIn(log.filter((session) => session.site === site.id)).filter(({ id }) =>
    ids.includes(id),
  );
  expect(shown.sort(byId), name).toEqual(roundsDue(STORIES[name]).sort(byId));
}

/** A session keeps the verdict that its release gave, unless it lay between pairs, where all play was honest. */
function expectVerdictKept(now, { key, hash, report }): void {
  if (MENDED.includes(hash)) expect(now.verdict, key).not.toBe('mismatch');
  else expect(verdictOf(now), key).toEqual(verdictOf(report));
}

const PROFILES = Object.entries(RELEASES).flatMap(([commit, browsers]) =>
  browsers.map((browser) => [commit, browser]),
);

describe.each(PROFILES)('a profile of %s in %s', (commit, browser) => {
  const file = fixtureOf(commit, browser, 'profile');
  // Until a release, the slower tests take only one profile.
  const inOne = { tags: commit === '0950eb1' && browser === 'chromium' ? [] : ['release'] };
  const { savedAt, stores, local } = JSON.parse(readFileSync(file, 'utf8'));
  const rowsOf = (name) => stores.find((store) => store.name === name).rows.map(([, value]) => value);
  /** With the verdicts that the release gave. */
  const listed = rowsOf('sessions').filter(({ report }) => report?.rounds > 0);

  /** The profile a minute after its update, which is cut off after so many `writes`. */
  async function updated(writes = Number.POSITIVE_INFINITY) {
    const rig = await Rig.startOn(await readReleased(file), (rig) => {
      rig.clock.now = savedAt + HOUR;
      rig.browser.allowed.set(`${ORIGIN}/*`, true);
      rig.cutOffAfter(writes);
    });
    await rig.advance(60_000);
    return rig;
  }

  test('was made from the stories as they are now', () => {
    const text = rowsOf('pages')
      .map(({ json }) => json)
      .join();
    const named = Object.values(STORIES)
      .flatMap(roundsDue)
      .flatMap(({ id, hash = id }) => [id, hash]);
    expect(named.filter((name) => !text.includes(name))).toEqual([]);
  });

  if (isVersion1(commit))
    test('holds what is awkward to migrate', () => {
      const pages = rowsOf('pages');
      const batches = pages.flatMap(({ json }) => JSON.parse(json));
      for (const start of ['other-tab-', 'deleted-', 'import-']) {
        expect(batches.map(({ recorder }) => recorder)).toContainEqual(expect.stringMatching(`^${start}`));
      }
      const stamps = batches.flatMap(({ recorder, items }) => {
        let item;
        // An observation is whole in a list of one, or else differs so from the one before.
        return items.map((packed) => {
          item = packed[0] ?? { ...item, ...packed };
          return { kind: item.kind, stamp: `${recorder} ${item.seq}` };
        });
      });
      const stampsOf = (kind) => stamps.filter((one) => one.kind === kind).map(({ stamp }) => stamp);
      expect({
        sharedSeq: stampsOf('detail').some((stamp) => stampsOf('reveal').includes(stamp)),
        skew: batches.some(({ skew }) => skew > 0),
        noHash: listed.some(({ hash }) => !hash),
        marks: ['handed', 'seen', 'notified', 'reminded'].every((mark) =>
          listed.some((session) => session[mark]),
        ),
        staged: rowsOf('staged').map(({ upload }) => upload),
        commits: rowsOf('commits').length,
      }).toEqual({
        sharedSeq: true,
        skew: true,
        noHash: true,
        marks: true,
        staged: ['begun', 'abandoned'],
        commits: 1,
      });
    });

  test.for(Object.keys(STORIES))('%s: each bet shows once, with its true pair and verdict', async (name) => {
    expectStory(await whole(), name);
  });

  let opening;
  /** The log after an update that nothing interrupts. */
  function whole() {
    opening ??= updated().then((rig) => rig.sessions());
    return opening;
  }

  test('lists its imports, and undoing them leaves the recorded rounds', inOne, async () => {
    const rig = await updated();
    const idsFrom = async (isImported: boolean) =>
      (await rig.sessions())
        .flatMap(({ rounds }) => rounds)
        .filter(({ round }) => (round.source === 'imported') === isImported)
        .map(({ round, verdict }) => `${round.id} ${verdict}`)
        .sort();
    const recorded = await idsFrom(false);
    expect(await idsFrom(true)).not.toEqual([]);
    for (const { id } of await rig.ask('list-imports')) await rig.ask('undo-import', { id });
    expect([await idsFrom(true), await rig.ask('list-imports')]).toEqual([[], []]);
    expect(await idsFrom(false)).toEqual(recorded);
  });

  test('has nothing else but its imports: the commit that had begun is whole, and the other is not there', async () => {
    const played = new Set(Object.values(STORIES).flatMap((story) => roundsDue(story).map(({ id }) => id)));
    const others = roundsIn(await whole()).filter(({ id }) => !played.has(id));
    expect(others.filter(({ hash }) => hash !== HASHLESS_NAME).sort(byId)).toEqual(
      byTheBooks(UPLOADS.begun, () => 'waiting'),
    );
    expect(others.filter(({ hash }) => hash === HASHLESS_NAME)).toMatchObject([{ verdict: 'match' }]);
  });

  test('keeps each key and account, and each verdict that did not lie between pairs', async () => {
    const log = await whole();
    for (const { key, hash, site, account, report } of listed) {
      const now = log.find((session) => session.key === key);
      expect([now?.hash, now?.site, now?.account], key).toEqual([hash, site, account]);
      expectVerdictKept(now.report, { key, hash, report });
    }
  });

  async function expectMarksKept(rig): Promise<void> {
    const log = await rig.sessions();
    // A mismatch that has not been seen comes first.
    expect(log.slice(0, 2).map(({ hash, seen }) => [hash, Boolean(seen)])).toEqual([
      [firstHashOf('notified'), false],
      [firstHashOf('marked as seen'), true],
    ]);
    expect(rig.browser.notifications).toEqual([]);
    expect((await rig.local()).settings).toEqual(local.settings);
    expect(await rig.pages.readAddedSite(ORIGIN)).toMatchObject(unlisted.setUp);
  }

  test('keeps its marks and names, and tells of nothing twice', async () => {
    const rig = await updated();
    await remind(rig);
    await expectMarksKept(rig);
    // Those that have not had their reminder still get it.
    await rig.clock.sleep(8 * 24 * HOUR);
    await remind(rig);
    expect(rig.browser.notifications).toMatchObject([{ title: 'notifyWaitingTitle' }]);
  });

  test(
    'keeps the method that its rounds were played under, although the site is no longer set up',
    inOne,
    async () => {
      const { disk } = await readReleased(file);
      const rig = await Rig.startOn({ disk, local: { settings: local.settings } }, (rig) => {
        rig.clock.now = savedAt + HOUR;
      });
      await rig.advance(60_000);
      expectStory(await rig.sessions(), 'unlisted');
    },
  );

  test('gives evidence and a backup that say the same', inOne, async () => {
    const rig = await updated();
    const log = await rig.sessions();
    for (const { key, report } of log) {
      const { result, claimHolds } = await rig.recheck(key);
      expect([verdictOf(result.report), claimHolds], key).toEqual([verdictOf(report), true]);
    }
    const other = await Rig.start();
    await other.restore(await rig.backup());
    expect(outlineOf(await other.sessions())).toEqual(outlineOf(log));
  });

  test('is the same when its caches are rebuilt', inOne, async () => {
    const rig = await updated();
    const before = outlineOf(await rig.sessions());
    await rig.ask('rebuild');
    expect(outlineOf(await rig.sessions())).toEqual(before);
    await remind(rig);
    await expectMarksKept(rig);
  });

  /** Plays on in a new tab, with no new reading, and reveals the seed. The session keeps its key and account. */
  async function expectToGoOn(rig, name: string): Promise<void> {
    const { player } = playStories()[name];
    const pair = player.house.pair();
    player.script = [];
    roll(player, 4);
    player.reveal();
    await new Stage(rig, player).catchUp(player.script);
    const session = await rig.session(pair.hash);
    const { key, account } = listed.find(({ hash }) => hash === pair.hash);
    expect([session.key, session.account]).toEqual([key, account]);
    expect(roundsIn([session]).sort(byId)).toEqual(
      byTheBooks(player.house.bets.filter((bet) => bet.pair === pair)),
    );
    expect(session.findings).not.toContain('no-prior-commitment');
    expect(session.findings).not.toContain('nonce-gap');
  }

  test.for(['a week old', 'unlisted'])('%s: its waiting session goes on', inOne, async (name) => {
    await expectToGoOn(await updated(), name);
  });

  test('its session without a hash gets one from a reading', inOne, async () => {
    const rig = await updated();
    const { player } = playStories()['without a hash'];
    player.script = [];
    roll(player, 4);
    player.reveal();
    await new Stage(rig, player).catchUp(player.script);
    const log = (await rig.sessions()).filter(({ site }) => site === player.site.id);
    expect(roundsIn(log).sort(byId)).toEqual(byTheBooks(player.house.bets));
  });

  /** `next(writes)` is where to cut it off next, until its first start has no more writes than that. */
  async function cutOffAt(next: (writes: number) => number): Promise<void> {
    // The browser tells of an update once, so a start that is cut off may not note that recording stopped for it.
    const withoutNote = ({ findings, ...rest }) => ({
      ...rest,
      findings: findings.filter((code) => code !== 'recording-interrupted'),
    });
    const outline = (log) => [
      outlineOf(log).map(withoutNote),
      log.map(({ key, account }) => `${key} ${account}`).sort(),
    ];
    const expected = outline(await whole());
    for (let writes = 1; ; writes = next(writes)) {
      const rig = await updated(writes);
      if (!rig.isCutOff) return expect(writes).toBeGreaterThan(2);
      try {
        await rig.restartBackground();
        await rig.advance(60_000);
        expect(outline(await rig.sessions())).toEqual(expected);
        await remind(rig);
        await expectMarksKept(rig);
        await expectToGoOn(rig, 'a week old');
      } catch (error) {
        throw Object.assign(error, { message: `Cut off after write ${writes}: ${error.message}` });
      }
    }
  }

  test(
    'is the same when its first start is cut off early, halfway or late',
    { ...inOne, timeout: 240_000 },
    () => cutOffAt((writes) => writes * 3),
  );

  test(
    'is the same when its first start is cut off after any write',
    { tags: ['release'], timeout: 1_200_000 },
    () => cutOffAt((writes) => writes + 1),
  );

  if (browser !== 'chromium') return;

  describe('the files that it saved', () => {
    const saved = () => JSON.parse(readFileSync(fixtureOf(commit, browser, 'files'), 'utf8'));

    test('the backup is restored whole, with its verdicts, marks and names', async () => {
      const rig = await Rig.start();
      rig.clock.now = savedAt + HOUR;
      await rig.restore(saved().backup);
      const log = await rig.sessions();
      for (const session of listed.filter(({ hash }) => hash !== UPLOADS.begun[0].pair.hash)) {
        const now = log.find(({ site, hash }) => site === session.site && hash === session.hash);
        expect(now?.account, session.key).toBe(session.account);
        expectVerdictKept(now.report, session);
      }
      await expectMarksKept(rig);
      for (const name of Object.keys(STORIES)) expectStory(log, name);
    });

    test('the backup adds no bet to the profile that it came from', inOne, async () => {
      const rig = await updated();
      const before = outlineOf(await rig.sessions());
      await rig.restore(saved().backup);
      expect(outlineOf(await rig.sessions())).toEqual(before);
    });

    test('each evidence file keeps its verdict, rechecked or imported', async () => {
      const rig = await Rig.start();
      const { evidence } = saved();
      await rig.import(...Object.values(evidence));
      const log = await rig.sessions();
      expect(log).toHaveLength(Object.keys(evidence).length);
      for (const [key, text] of Object.entries(evidence)) {
        const session = rowsOf('sessions').find((one) => one.key === key);
        const { result } = await rig.verify(text);
        expectVerdictKept(result.report, session);
        const imported = log.find(({ site, hash }) => site === session.site && hash === session.hash);
        expect(verdictOf(imported.report), key).toEqual(verdictOf(result.report));
      }
    });
  });
});

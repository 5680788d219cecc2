import { cpSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, onTestFinished, test } from 'vitest';
import { buildRelease, isInHistory } from '../build-release.mjs';
import { enveloped } from '../formats/saved-files.ts';
import { HASHLESS_CSV, HASHLESS_NAME, playStories, roundsDue, uploads } from '../store/awkward/play.ts';
import { fixtureOf, isVersion1, RELEASES } from '../store/awkward/releases.ts';
import { saveReleased } from '../store/released.ts';
import { dropFiles, press, textOf } from './harness/forms.mjs';
import { BROWSERS, launch, shippedBuild, until } from './harness/index.mjs';
import { inBackground } from './harness/privileged.mjs';
import { BrowserStage } from './sites/browser-stage.ts';

/** Bets that follow each other more closely in two tabs have no certain order. */
const STEP_MS = 40;

async function storedRows(witness, name: string) {
  const { stores } = JSON.parse(await (await witness.log()).evaluate(saveReleased));
  return stores.find((store) => store.name === name).rows.map(([, value]) => value);
}

/** Waits until the old release has stored and audited all that it was sent, and gives its sessions. */
function settled(witness) {
  let before;
  return until(async () => {
    await sleep(400);
    const sessions = await storedRows(witness, 'sessions');
    const isStill = JSON.stringify(sessions) === before && !sessions.some(({ due }) => due);
    before = JSON.stringify(sessions);
    return isStill && sessions;
  }, 'the log to settle');
}

async function importFiles(witness, files): Promise<void> {
  const page = await witness.openPage('log.html#/import');
  await dropFiles(page, files);
  await textOf(page, '[data-imported]');
  await page.close();
}

/** The steps of a story that are more than traffic. */
class StoryStage extends BrowserStage {
  #tabs = new Map();

  constructor(witness, { site, url }) {
    super(witness, { site, url, script: [] });
  }

  async play(script): Promise<void> {
    for (const step of script) {
      if (step.tab && !this.#tabs.has(step.tab)) {
        await this.perform();
        this.#tabs.set(step.tab, this.page);
      }
      this.page = this.#tabs.get(step.tab);
      // Where version 1 files a look-up depends on whether the audit before it has run.
      if (step.move?.do === 'look-up') await settled(this.witness);
      await this[step.event](step);
      await sleep(STEP_MS);
    }
    await settled(this.witness);
    for (const page of this.#tabs.values()) await page.close();
  }

  async #keyOf(hash: string) {
    return (await settled(this.witness)).find((session) => session.hash === hash).key;
  }

  /** Sets the time that the background and this tab's content script see. */
  async clock({ ahead }) {
    await settled(this.witness);
    const set = (scope, by) => {
      scope.trueNow ??= scope.Date.now;
      scope.Date.now = () => scope.trueNow() + by;
    };
    await inBackground(this.witness, set, ahead);
    const inTab = `async (url, by) => {
      const [{ id }] = await chrome.tabs.query({ url });
      const func = (by) => { (${set})(globalThis, by); };
      await chrome.scripting.executeScript({ target: { tabId: id }, func, args: [by] });
    }`;
    await (await this.witness.log()).evaluate(`(${inTab})('${this.page.url()}', ${ahead})`);
  }

  async remind({ hash }) {
    await this.clock({ ahead: 0 });
    await (await this.witness.log()).evaluate(() => chrome.alarms.create('remind', { when: Date.now() }));
    const isReminded = (session) => session.hash === hash && session.reminded;
    await until(async () => (await settled(this.witness)).some(isReminded), 'the reminder');
  }

  async markSeen({ hash }) {
    await this.witness.send('mark-seen', { session: await this.#keyOf(hash) });
  }

  async delete({ hash }) {
    await this.witness.send('delete', { what: 'session', session: await this.#keyOf(hash) });
  }

  async paste({ seeds }) {
    await settled(this.witness);
    await this.witness.send('paste-seeds', { seeds });
  }

  async importArchive({ bets }) {
    await settled(this.witness);
    const archived = bets.map(({ id, own, pair }) => {
      const seeds = { nonce: own.nonce, clientSeed: pair.clientSeed, serverSeedHash: pair.hash };
      return enveloped({ id, type: 'casino', gameName: 'dice', ...seeds, stateDice: own.round.state });
    });
    await importFiles(this.witness, { 'day.json': JSON.stringify(archived) });
  }
}

async function setUp(witness, { host, setUp }): Promise<void> {
  const origin = `https://${host}`;
  await witness.allowHost(`${origin}/*`);
  const page = await witness.openPage('log.html');
  // Firefox asks for a permission only on a real click.
  await page.evaluate(
    (origins) => {
      document.body.innerHTML = '<button>Allow</button>';
      document.querySelector('button').onclick = () => chrome.permissions.request({ origins });
    },
    [`${origin}/*`],
  );
  await page.click('button');
  const added = { [`site:${origin}`]: { kind: 'setup', origin, confirmed: true, pointed: {}, ...setUp } };
  await page.evaluate((values) => chrome.storage.local.set(values), added);
  const scripts = () =>
    page.evaluate(async () => JSON.stringify(await chrome.scripting.getRegisteredContentScripts()));
  await until(async () => (await scripts()).includes(origin), 'the set-up');
  await page.close();
}

async function nameAccounts(witness, names): Promise<void> {
  const sessions = await settled(witness);
  const accountOf = (hash) => sessions.find((session) => session.hash === hash).account;
  const accountNames = Object.fromEntries(
    Object.entries(names).map(([name, hash]) => [accountOf(hash), name]),
  );
  const save = (settings) => chrome.storage.local.set({ settings });
  await (await witness.log()).evaluate(save, { pausedSites: [], accountNames });
}

/** Stages two uploads. The disk fails after so many `writes` of one's commit, and the other is never committed. */
async function leaveUploads(witness, staged, writes: number): Promise<void> {
  for (const [upload, bets] of Object.entries(staged)) {
    const parts = bets.map(({ id, own, pair: { hash, clientSeed } }, seq) => {
      const play = { game: 'dice', params: {}, outcome: { roll: own.round.state.result } };
      const stamp = { seq, at: Date.now(), source: 'imported' };
      const items = [{ kind: 'round', id, ...play, nonce: own.nonce, hash, clientSeed, ...stamp }];
      const batch = { recorder: `import-${upload}`, origin: '', site: 'stake', adapterVersion: 0, items };
      return { site: 'stake', hash, batches: [batch] };
    });
    await witness.send('stage', { upload, parts });
  }
  await inBackground(
    witness,
    ({ IDBDatabase: { prototype } }, left) => {
      const { transaction } = prototype;
      prototype.transaction = function (stores, ...rest) {
        if (stores.includes('staged') && stores.includes('pages') && left-- <= 0)
          throw new Error('Disk full');
        return transaction.call(this, stores, ...rest);
      };
    },
    writes,
  );
  await expect(witness.send('commit-staged', { upload: 'begun' })).rejects.toThrow();
}

/** The texts of a backup, and of each listed session's evidence by its key. */
async function savedFiles(witness) {
  async function saved(path: string, action: string): Promise<string> {
    const page = await witness.openPage(path);
    const file = await witness.download(() => press(page, `[data-action="${action}"]`));
    await page.close();
    return readFileSync(file, 'utf8');
  }
  const evidence = {};
  for (const { key } of (await settled(witness)).filter(({ listing }) => listing)) {
    evidence[key] = await saved(`log.html#/session/${encodeURIComponent(key)}`, 'export-json');
  }
  return { backup: await saved('settings.html', 'backup'), evidence };
}

const UPDATES = BROWSERS.flatMap((name) => Object.keys(RELEASES).map((commit) => [name, commit]));

describe.each(UPDATES)('%s, from %s', (name, commit) => {
  const options = { tags: ['release'], skip: !isInHistory(commit), timeout: 400_000 };
  const isSaved = process.env.SAVE_FIXTURES && RELEASES[commit].includes(name);
  const save = (what, text) => writeFileSync(fixtureOf(commit, name, what), `${text}\n`);

  test('a log is whole after an update', options, async () => {
    const stories = playStories();
    const staged = uploads();
    const build = buildRelease(commit);
    const sites = Object.fromEntries(Object.values(stories).map(({ site }) => [site.host, '']));
    const witness = await launch(name, { build, sites });
    onTestFinished(() => witness.close());

    for (const { site } of Object.values(stories)) if (site.setUp) await setUp(witness, site);
    for (const { player } of Object.values(stories))
      await new StoryStage(witness, player).play(player.script);
    await importFiles(witness, { 'rolls.csv': HASHLESS_CSV });
    const firstHashOf = (story) => stories[story].player.house.bets[0].pair.hash;
    await nameAccounts(witness, { Old: firstHashOf('a week old'), Cheated: firstHashOf('notified') });
    // A file is the same in either browser.
    if (isSaved && name === 'chromium') save('files', JSON.stringify(await savedFiles(witness)));
    // Later releases commit so short an upload in one write.
    await leaveUploads(witness, staged, isVersion1(commit) ? 1 : 0);
    if (isSaved) save('profile', await (await witness.log()).evaluate(saveReleased));

    await (await witness.log()).close();
    rmSync(witness.extension, { recursive: true });
    cpSync(join(await shippedBuild(), name), witness.extension, { recursive: true });
    await witness.install();

    const due = { [HASHLESS_NAME]: 1, [staged.begun[0].pair.hash]: staged.begun.length };
    for (const { hash = 'none' } of Object.values(stories).flatMap(roundsDue))
      due[hash] = (due[hash] ?? 0) + 1;
    const shown = async () => {
      const rows = (await witness.sessions()).filter(({ rounds }) => rounds > 0);
      return Object.fromEntries(
        rows.map(({ hash, rounds }) => [/^\w{64}$/.test(hash) ? hash : 'none', rounds]),
      );
    };
    await expect.poll(shown).toEqual(due);
    await witness.waitForSession(firstHashOf('notified'), { verdict: 'mismatch' });
    await witness.waitForSession(firstHashOf('unlisted'), { rounds: 4 });
    await witness.send('paste-seeds', { seeds: [stories['a week old'].player.house.pair().serverSeed] });
    await witness.waitForSession(firstHashOf('a week old'), { verdict: 'match', rounds: 3 });
  });
});

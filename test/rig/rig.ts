// A browser profile in Node. It runs the extension's real entry points (the tap, a site's content script and
// the background) on happy-dom and fake-indexeddb, under a clock that moves only when told. Await every step.
//
//   const rig = await Rig.start();
//   const tab = await rig.open('https://stake.com/casino/games/dice');
//   await tab.call('POST /_api/casino/dice/roll', request, reply);   // a fourth argument is the status
//   const bet = tab.send('POST /_api/casino/dice/roll', request);    // then bet.answer(reply, 502) or bet.lose()
//   await tab.socket.send(frame);  await tab.socket.receive(frame);
//   await tab.show('<dialog open>…</dialog>');  await tab.reload();  await tab.close();
//   await rig.advance(16_000);  await rig.pause('stake');  await rig.resume('stake');
//   await rig.ask('paste-seeds', { seeds });
//   const { verdict, findings, report, rounds } = await rig.session(hash);   // or rig.sessions()
//   const { result } = await rig.recheck(hash);                              // through rig.evidence(hash)
//
//   await rig.restore(await rig.backup());  await rig.import(await rig.evidence(hash));
//   rig.cutOffAfter(3);   // the background stops dead at its third write from now; then rig.restartBackground()
//
// An unlisted site is set up first: `await rig.setUp('https://dice.test', { method })`.
import { resolveObjectURL } from 'node:buffer';
import { createHash } from 'node:crypto';
import 'fake-indexeddb/auto';
import { IDBFactory } from 'fake-indexeddb';
import { siteOfHost } from '../../src/sites/hosts.ts';
import { Browser } from './browser.ts';
import { Clock, settle } from './clock.ts';
import { connectDisk } from './disk.ts';
import { runScript } from './scripts.ts';
import { Tab } from './tab.ts';

/** The outbox's pace and the toolbar's redraw each wait less than this. */
const CATCH_UP_MS = 120;

export class Rig {
  readonly browser = new Browser((host) => siteOfHost(host) !== undefined);
  readonly clock = new Clock(Date.UTC(2025, 0, 1));
  /** What `extension.ts` exports, at work on this profile. */
  pages;
  #disk = new IDBFactory();
  #background = new AbortController();
  #connection;
  #writesLeft = Number.POSITIVE_INFINITY;
  #version = new AbortController();
  #errors = [];
  #draws = 0;
  #lastTab = 0;

  /** A new profile, with the extension just installed. */
  static async start(): Promise<Rig> {
    const rig = new Rig();
    await rig.restartBackground();
    rig.browser.emit('runtime.onInstalled', [{ reason: 'install' }]);
    await settle();
    return rig;
  }

  /** A profile that an earlier release left, with the extension just updated. `prepare(rig)` comes before that. */
  static async startOn({ disk, local }, prepare?: (rig: Rig) => void): Promise<Rig> {
    const rig = new Rig();
    rig.#disk = disk;
    prepare?.(rig);
    await rig.browser.api(rig.#version.signal).storage.local.set(local);
    await rig.update();
    return rig;
  }

  /** Stops the background, as the browser does when it is idle, and starts it again. */
  async restartBackground(): Promise<void> {
    await settle();
    this.#background.abort();
    this.#connection?.close();
    const life = new AbortController();
    this.#background = life;
    this.#connection = connectDisk(this.#disk, life.signal, () => --this.#writesLeft === 0 && life.abort());
    this.pages = runScript('test/rig/extension.ts', this.#extensionGlobals(life.signal, this.#connection));
    await settle();
  }

  /** Stops the background, and the page that `pages` stands for, once it has made so many more write transactions. */
  cutOffAfter(writes: number): void {
    this.#writesLeft = writes;
  }

  get isCutOff(): boolean {
    return this.#background.signal.aborted;
  }

  #extensionGlobals(life: AbortSignal, { indexedDB }) {
    return {
      ...this.commonGlobals(life),
      extensionApi: this.browser.api(life),
      indexedDB,
      navigator: { storage: {}, language: 'en' },
      BroadcastChannel: class {
        postMessage() {}
      },
    };
  }

  /** Gives `work` the exports of a module, in a page of the extension that is closed afterwards. */
  async #inPage(entry: string, work, globals = {}) {
    const life = new AbortController();
    const connection = connectDisk(this.#disk, life.signal);
    const exported = runScript(entry, { ...this.#extensionGlobals(life.signal, connection), ...globals });
    const result = await this.clock.runUntil(work(exported));
    await settle();
    life.abort();
    connection.close();
    return result;
  }

  /** The text of the file that "Save a backup" downloads. */
  async backup(): Promise<string> {
    await this.audited();
    const link = { href: '', click() {} };
    const document = { createElement: () => link };
    await this.#inPage('src/ui/backup/save-backup.ts', ({ saveBackup }) => saveBackup(), { document });
    const file = resolveObjectURL(link.href);
    URL.revokeObjectURL(link.href);
    return file.text();
  }

  restore(backup: string) {
    return this.clock.runUntil(this.pages.restoreBackup(new Blob([backup])));
  }

  /** Imports files as the log's page does, given their texts. */
  import(...texts: string[]) {
    return this.importWith({}, ...texts);
  }

  /** The same with the player's answers, and in place of the import that `replaces` names. */
  async importWith({ replaces, ...answers }, ...texts: string[]) {
    const { importFiles } = await this.pages.loadImport();
    const files = texts.map((text, index) => new File([text], `${index}.json`));
    const ignore = () => {};
    return this.clock.runUntil(importFiles(files, answers, ignore, ignore, replaces));
  }

  /** All that `storage.local` holds. */
  local() {
    return this.browser.api(this.#version.signal).storage.local.get(null);
  }

  nameAccount(account: string, name: string): Promise<void> {
    return this.#inPage('src/platform/settings.ts', ({ changeSettings }) =>
      changeSettings(({ accountNames }) => ({ accountNames: { ...accountNames, [account]: name } })),
    );
  }

  /** Updates the extension as Chromium does: the content scripts of open tabs are cut off. */
  async update(): Promise<void> {
    await settle();
    this.#version.abort();
    this.#version = new AbortController();
    this.browser.registered.clear();
    await this.restartBackground();
    this.browser.emit('runtime.onInstalled', [{ reason: 'update' }]);
    await settle();
  }

  /** Opens a tab. `html` is the body that it loads with. */
  async open(url: string, html?: string): Promise<Tab> {
    const tab = this.newTab();
    await tab.goto(url, html);
    return tab;
  }

  /** Sets an unlisted site up, with any `method` or `pointed` fields. `{ kind: 'mirror', site }` adds a mirror. */
  async setUp(origin: string, setup = {}): Promise<void> {
    await this.allow(origin);
    await this.pages.saveAddedSite({ kind: 'setup', origin, confirmed: true, ...setup });
    await settle();
  }

  /** Gives the extension access to an origin, or takes it away. */
  allow(origin: string, isAllowed = true): Promise<void> {
    const origins = [`${origin}/*`];
    this.browser.allowed.set(origins[0], isAllowed);
    this.browser.emit(isAllowed ? 'permissions.onAdded' : 'permissions.onRemoved', [{ origins }]);
    return settle();
  }

  advance(ms: number): Promise<void> {
    return this.clock.advance(ms);
  }

  /** `site` is a listed site's id, or the host of one that was set up. */
  async pause(site: string, isPaused = true): Promise<void> {
    await this.advance(CATCH_UP_MS);
    await this.pages.setPaused(site, isPaused);
    await this.advance(CATCH_UP_MS);
  }

  resume(site: string): Promise<void> {
    return this.pause(site, false);
  }

  /** Sends a command as the extension's pages do, and gives its value or throws its error. */
  async ask(type: string, body = {}) {
    const answer = await this.browser.ask({ type, body });
    await settle();
    if (!answer?.ok) throw new Error(answer?.error ?? `The background did not answer ${type}.`);
    return answer.value;
  }

  /** Waits until all that was recorded is audited. Throws what the extension has logged as an error. */
  async audited(): Promise<void> {
    await this.advance(CATCH_UP_MS);
    if (this.#errors.length > 0) throw this.#errors.shift();
    const due = (await this.pages.allSessions()).filter((session) => session.due || session.awaitsTrust);
    if (due.length > 0) throw new Error(`Never audited: ${due.map(({ key }) => key)}`);
  }

  /** The sessions that the log lists, in its order. `pages.allSessions()` has the empty ones too. */
  async sessions() {
    await this.audited();
    const listed = await this.pages.listSessions({ limit: 10_000 });
    return Promise.all(listed.map((session) => this.#withRounds(session)));
  }

  /** The stored session with its `verdict`, the codes of its `findings`, and its audited `rounds`. */
  async session(hashOrKey: string) {
    await this.audited();
    const session = await this.pages.getSession(hashOrKey);
    return session && this.#withRounds(session);
  }

  /** What is on file for a session, in order. */
  async observations(hashOrKey: string) {
    const { key } = await this.session(hashOrKey);
    const items = [];
    for await (const batch of this.pages.readBatches(key)) items.push(...batch.items);
    return items;
  }

  /** The text of a session's evidence file. */
  async evidence(hashOrKey: string, hidden = {}): Promise<string> {
    await this.audited();
    const { reviewSession, discloseSession } = await this.pages.loadExport();
    const full = await reviewSession(hashOrKey);
    const disclosure = await discloseSession(full, { betIds: false, amounts: false, ...hidden });
    const chunks = [];
    for await (const chunk of this.pages.writeEvidence(disclosure, this.clock.now)) chunks.push(chunk);
    return Buffer.concat(chunks).toString();
  }

  /** What a stranger's audit makes of the evidence file: `{ head, result, claimHolds }`. */
  async recheck(hashOrKey: string, hidden = {}) {
    return this.verify(await this.evidence(hashOrKey, hidden));
  }

  /** The same for the text of any evidence file. */
  verify(evidence: string) {
    return this.pages.auditEvidence(new Blob([evidence]).stream());
  }

  async #withRounds(session) {
    const { report } = session;
    const table = await this.pages.readTable(session.key);
    const rounds = table ? await this.pages.readRounds(session, table, [...table.states.keys()]) : [];
    return { ...session, verdict: report.verdict, findings: report.findings.map(({ code }) => code), rounds };
  }

  // The rest is for tabs.

  newTab(): Tab {
    return new Tab(this, ++this.#lastTab);
  }

  /** The bundles that the browser puts into a page. */
  scriptsAt(url: string): string[] {
    const { origin, hostname } = new URL(url);
    if (!this.browser.allows(`${origin}/*`)) return [];
    const site = siteOfHost(hostname);
    if (site) return ['content/tap.js', `content/${site}.js`];
    const isOfPage = (pattern) => new URL(url).href.startsWith(pattern.slice(0, -1));
    return [...this.browser.registered.values()]
      .filter(({ matches, excludeMatches = [] }) => matches.some(isOfPage) && !excludeMatches.some(isOfPage))
      .flatMap(({ js }) => js);
  }

  untilUpdate(life: AbortSignal): AbortSignal {
    return AbortSignal.any([life, this.#version.signal]);
  }

  /** The clock, and randomness that is the same in every run. */
  commonGlobals(life: AbortSignal) {
    const draw = (outputLength) =>
      createHash('shake128', { outputLength })
        .update(`${this.#draws++}`)
        .digest();
    const crypto = {
      // The real one answers from another thread, which the rig's clock would not wait for.
      subtle: {
        digest: async (_, data) => new Uint8Array(createHash('sha256').update(data).digest()).buffer,
      },
      randomUUID: () =>
        draw(16)
          .toString('hex')
          .replace(/(.{8})(.{4})(.{4})(.{4})/, '$1-$2-$3-$4-'),
      getRandomValues(array) {
        new Uint8Array(array.buffer, array.byteOffset, array.byteLength).set(draw(array.byteLength));
        return array;
      },
    };
    const error = (...logged) => this.#errors.push(logged.at(-1));
    return { ...this.clock.globals(life), crypto, console: { ...console, error } };
  }
}

import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readdirSync, renameSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { EXTENSION_ORIGINS, launchBrowser } from '../../../scripts/launch-browser.mjs';
import { serveSites } from './loopback.mjs';
import { allowHost, setColourScheme } from './privileged.mjs';
import { scratchDirectory, shippedBuild } from './shipped-build.mjs';
import { until } from './until.mjs';

/** Starts `chromium` or `firefox` with the shipped build. `sites` maps host names as `serveSites` describes. */
export async function launch(name, { sites = {}, build, headless, prefs, lasting } = {}) {
  const witness = new Witness(name, sites, join(build ?? (await shippedBuild()), name));
  witness.server = await serveSites(sites);
  witness.options = {
    headless,
    // Loaded in this way, Chromium keeps the extension's optional permissions over a restart.
    extension: lasting && name === 'chromium' ? witness.extension : undefined,
    hosts: Object.keys(sites),
    ports: witness.server.ports,
    profile: witness.profile,
    downloads: witness.downloads,
    prefs: { 'extensions.webextOptionalPermissionPrompts': false, ...prefs },
  };
  await witness.start();
  // The first-run page takes the focus when it opens.
  await until(async () => (await witness.browser.pages()).length > 1, 'the first-run page');
  return witness;
}

/** A browser with the extension in it. */
class Witness {
  #home = scratchDirectory();
  #log;

  constructor(name, sites, extension) {
    Object.assign(this, { name, sites, extension, origin: EXTENSION_ORIGINS[name] });
    this.profile = join(this.#home, 'profile');
    this.downloads = join(this.#home, 'downloads');
    mkdirSync(this.profile);
    mkdirSync(this.downloads);
  }

  async start() {
    this.browser = await launchBrowser(this.name, this.options);
    this.#log = undefined;
    if (!this.options.extension) return this.install();
    await until(async () => (await this.browser.extensions()).size > 0, 'the extension');
  }

  /** Loads the extension. Over a loaded one, this is an update. */
  async install() {
    this.#log = undefined;
    await this.browser.installExtension(this.extension);
  }

  /** Opens a web page in a new tab. */
  async open(url) {
    const page = await this.browser.newPage();
    await page.goto(url, { timeout: 90_000 });
    return page;
  }

  /** Opens one of the extension's pages, such as `log.html#/import`, in a new tab or in `page`. */
  async openPage(path, page) {
    page ??= await this.browser.newPage();
    const url = `${this.origin}/${path}`;
    if (this.name === 'chromium') await page.goto(url, { timeout: 90_000 });
    else {
      // Firefox loads an extension's page but never reports it, so ask the page itself.
      page.goto(url).catch(() => {});
      const loaded = (start) => location.href.startsWith(start) && document.readyState === 'complete';
      await until(() => page.evaluate(loaded, url.split('#')[0]).catch(() => false), url);
    }
    return page;
  }

  /** Opens the popup as a page while `tab` is the active tab, as it is when the toolbar icon is clicked. */
  async openPopup(tab) {
    const popup = await this.openPage('popup.html');
    await popup.setViewport({ width: 380, height: 600 });
    await tab.bringToFront();
    await popup.evaluate(() => {
      window.stale = true;
      setTimeout(() => location.reload());
    });
    const drawn = () => !window.stale && Boolean(document.querySelector('h1, h2, p'));
    await until(() => popup.evaluate(drawn).catch(() => false), 'the popup');
    return popup;
  }

  /** One tab of the log, kept open. */
  async log() {
    if (!this.#log || this.#log.isClosed()) this.#log = await this.openPage('log.html');
    return this.#log;
  }

  /** Asks the background as an extension page does. */
  async send(type, body = {}) {
    const ask = (message) => chrome.runtime.sendMessage(message);
    const answer = await (await this.log()).evaluate(ask, { type, body });
    if (!answer?.ok) throw new Error(answer?.error ?? 'The background did not answer.');
    return answer.value;
  }

  /** The log's rows. */
  async sessions() {
    const log = await this.log();
    await log.bringToFront();
    return log.evaluate(() =>
      [...document.querySelectorAll('[data-session]')].map(({ dataset }) => ({
        hash: dataset.session,
        verdict: dataset.verdict,
        findings: dataset.findings?.split(' ').filter(Boolean) ?? [],
        rounds: Number(dataset.rounds),
      })),
    );
  }

  /** Waits for the row of `hash` to have this `verdict`, this many `rounds` and at least these `findings`. */
  waitForSession(hash, { verdict, rounds, findings = [], timeout } = {}) {
    let row;
    const fits = () =>
      row &&
      (verdict ?? row.verdict) === row.verdict &&
      (rounds ?? row.rounds) === row.rounds &&
      findings.every((code) => row.findings.includes(code));
    return until(
      async () => {
        row = (await this.sessions()).find((session) => session.hash === hash);
        return fits() && row;
      },
      () => `${JSON.stringify({ verdict, rounds, findings })}; the log has ${JSON.stringify(row)}`,
      timeout,
    );
  }

  /** Runs `act` and gives the path of the file that it downloads. */
  async download(act, timeout) {
    const before = new Set(readdirSync(this.downloads));
    await act();
    const name = await until(
      () => {
        const added = readdirSync(this.downloads).filter((file) => !before.has(file));
        if (added.length === 0 || added.some((file) => /^\.|\.(part|crdownload)$/.test(file)))
          return undefined;
        return statSync(join(this.downloads, added[0])).size > 0 && added[0];
      },
      'a download',
      timeout,
    );
    // Out of the way, since Chromium would write a second download of that name over it.
    const path = join(mkdtempSync(join(this.#home, 'saved-')), name);
    renameSync(join(this.downloads, name), path);
    return path;
  }

  /** Saves a picture of the page. */
  async screenshot(page, path, { dark = false, fullPage = true } = {}) {
    await setColourScheme(this, page, dark ? 'dark' : 'light');
    await page.screenshot({ path, fullPage });
  }

  /** Answers the browser's prompt beforehand: the extension's next request for `pattern` is granted. */
  allowHost(pattern) {
    return allowHost(this, pattern);
  }

  /** Closes or kills the browser, and starts it again on the same profile. */
  async restart({ kill = false } = {}) {
    if (kill) {
      const child = this.browser.process();
      process.kill(-child.pid, 'SIGKILL');
      await once(child, 'exit');
    } else await this.browser.close();
    await this.start();
  }

  async close() {
    await this.browser.close();
    this.server.close();
    rmSync(this.#home, { recursive: true, force: true, maxRetries: 5 });
  }
}

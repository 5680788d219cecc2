import { writeFileSync } from 'node:fs';
import { detectBrowserPlatform, install, resolveBuildId } from '@puppeteer/browsers';
import { DOWNLOADS, findBrowser, noteOf, SETTINGS } from './find-browser.mjs';
import { run, stop } from './run.mjs';

const SOURCES = {
  chromium: { title: 'Chromium', debian: 'chromium', maker: 'chrome' },
  firefox: { title: 'Firefox', debian: 'firefox-esr', maker: 'firefox' },
};

function installFromDebian(name) {
  if (process.getuid?.() !== 0) return;
  const options = { env: { DEBIAN_FRONTEND: 'noninteractive' }, stdio: ['ignore', 'ignore', 'inherit'] };
  const packages = [SOURCES[name].debian, 'fonts-liberation'];
  run('apt-get', ['update', '-qq'], options);
  run('apt-get', ['install', '-qq', '-y', '--no-install-recommends', ...packages], options);
}

/** Chrome for Testing from Google, or Firefox from Mozilla. */
async function downloadFromMaker(name) {
  const browser = SOURCES[name].maker;
  const buildId = await resolveBuildId(browser, detectBrowserPlatform(), 'stable');
  const { executablePath } = await install({ browser, buildId, cacheDir: DOWNLOADS });
  writeFileSync(noteOf(name), executablePath);
}

/** Installs the browser if it is missing, or ends the process with one sentence on what to install. */
export async function ensureBrowser(name) {
  const { title } = SOURCES[name];
  if (findBrowser(name)) return;
  if (process.env[SETTINGS[name]])
    stop(`${SETTINGS[name]} names no program: point it at ${title}, or unset it.`);
  console.log(`Installing ${title}…`);
  installFromDebian(name);
  if (findBrowser(name)) return;
  await downloadFromMaker(name).catch(({ message }) =>
    stop(
      `Install ${title} or set ${SETTINGS[name]} to its program, as it could not be downloaded (${message}).`,
    ),
  );
}

import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import puppeteer from 'puppeteer-core';
import { findBrowser, SETTINGS } from './find-browser.mjs';

const patch = (name) => JSON.parse(readFileSync(new URL(`../manifest/${name}.json`, import.meta.url)));

export const GECKO_ID = patch('firefox').browser_specific_settings.gecko.id;
const FIREFOX_UUID = '6f1c2a40-7b1e-4c55-9d0a-fa17e55f00d1';

/** Chromium names an extension by the hash of its key, written with the letters a to p. */
export const CHROMIUM_ID = createHash('sha256')
  .update(Buffer.from(patch('chromium').key, 'base64'))
  .digest('hex')
  .slice(0, 32)
  .replace(/./g, (digit) => String.fromCharCode(97 + Number.parseInt(digit, 16)));

export const EXTENSION_ORIGINS = {
  chromium: `chrome-extension://${CHROMIUM_ID}`,
  firefox: `moz-extension://${FIREFOX_UUID}`,
};

/** The tests spare the browser work that they do not look at. `npm start` and the benchmarks leave it as it ships. */
const IS_TEST = Boolean(process.env.VITEST);
const CHROMIUM_SAVINGS = [
  '--disable-gpu',
  '--animation-duration-scale=0',
  '--disable-features=PreloadTopChromeWebUI,SpareRendererForSitePerProcess,WebUIOmniboxAimPopup,WebUIOmniboxPopup',
];
const FIREFOX_SAVINGS = {
  'dom.ipc.processPrelaunch.enabled': false,
  'layout.frame_rate': 20,
  'ui.prefersReducedMotion': 1,
};

function chromiumOptions({ hosts = [], ports, downloads, extension }) {
  const rules = hosts.flatMap((host) => [
    `MAP ${host}:443 127.0.0.1:${ports.https}`,
    `MAP ${host}:80 127.0.0.1:${ports.http}`,
  ]);
  return {
    browser: 'chrome',
    pipe: true,
    enableExtensions: true,
    downloadBehavior: downloads && { policy: 'allow', downloadPath: downloads },
    args: [
      `--host-resolver-rules=${[...rules, 'MAP * ~NOTFOUND', 'EXCLUDE 127.0.0.1', 'EXCLUDE localhost'].join(', ')}`,
      '--no-proxy-server',
      '--disable-component-update',
      '--disable-quic',
      ...(IS_TEST ? CHROMIUM_SAVINGS : []),
      ...(extension ? [`--load-extension=${extension}`] : []),
      ...(ports ? ['--ignore-certificate-errors'] : []),
      ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
    ],
  };
}

function firefoxOptions({ ports, downloads, prefs }) {
  return {
    browser: 'firefox',
    args: ['--remote-allow-system-access'],
    extraPrefsFirefox: {
      'network.dns.forceResolve': '127.0.0.1',
      'network.proxy.type': 0,
      'network.trr.mode': 5,
      ...(ports && { 'network.socket.forcePort': `443=${ports.https};80=${ports.http}` }),
      'extensions.webextensions.uuids': JSON.stringify({ [GECKO_ID]: FIREFOX_UUID }),
      // A temporary add-on is removed at each restart; these keep its data as an installed one's is kept.
      'extensions.webextensions.keepStorageOnUninstall': true,
      'extensions.webextensions.keepUuidOnUninstall': true,
      ...(downloads && {
        'browser.download.folderList': 2,
        'browser.download.dir': downloads,
        'browser.download.alwaysOpenPanel': false,
      }),
      ...(IS_TEST && FIREFOX_SAVINGS),
      ...prefs,
    },
  };
}

/** Starts a browser in which every name leads to loopback or nowhere. */
export function launchBrowser(name, { profile, headless = true, ...options } = {}) {
  const executablePath = findBrowser(name);
  if (!executablePath) throw new Error(`Install ${name}, or set ${SETTINGS[name]} to its program.`);
  return puppeteer.launch({
    executablePath,
    headless,
    userDataDir: profile,
    acceptInsecureCerts: Boolean(options.ports),
    defaultViewport: headless ? { width: 1200, height: 800 } : null,
    // Reporting each request to puppeteer costs more than the request does.
    networkEnabled: !IS_TEST,
    timeout: 120_000,
    protocolTimeout: 600_000,
    ...(name === 'chromium' ? chromiumOptions(options) : firefoxOptions(options)),
  });
}

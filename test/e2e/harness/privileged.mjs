// What a player or the browser does outside any page.
import { CHROMIUM_ID, GECKO_ID } from '../../../scripts/launch-browser.mjs';
import { until } from './until.mjs';

async function inChromiumSettings(browser, work, ...args) {
  const page = await browser.newPage();
  await page.goto('chrome://extensions');
  await page.evaluate(work, CHROMIUM_ID, ...args);
  await page.close();
}

/** Runs `work(extension, ...args)` in Firefox's own window. */
export async function inFirefoxWindow({ connection }, work, ...args) {
  const tree = await connection.send('browsingContext.getTree', { 'moz:scope': 'chrome' });
  const { result } = await connection.send('script.evaluate', {
    expression: `(${work})(WebExtensionPolicy.getByID('${GECKO_ID}').extension, ...${JSON.stringify(args)})`,
    target: { context: tree.result.contexts[0].context },
    awaitPromise: true,
  });
  if (result.type === 'exception') throw new Error(result.exceptionDetails.text);
  return result.result.value;
}

export async function allowHost({ name, browser }, pattern) {
  // Firefox is started with its prompts off.
  if (name === 'firefox') return;
  await inChromiumSettings(
    browser,
    (id, host) => chrome.developerPrivate.addHostPermission(id, host),
    pattern,
  );
}

/** Takes away, or gives back, the access to the listed sites. */
export function setSiteAccess({ name, browser }, isAllowed) {
  if (name === 'chromium') {
    const configure = (extensionId, hostAccess) =>
      chrome.developerPrivate.updateExtensionConfiguration({ extensionId, hostAccess });
    return inChromiumSettings(browser, configure, isAllowed ? 'ON_ALL_SITES' : 'ON_CLICK');
  }
  const change = (extension, method) => {
    const { ExtensionPermissions } = ChromeUtils.importESModule(
      'resource://gre/modules/ExtensionPermissions.sys.mjs',
    );
    const origins = [...extension.manifest.host_permissions];
    return ExtensionPermissions[method](extension.id, { permissions: [], origins }, extension);
  };
  return inFirefoxWindow(browser, change, isAllowed ? 'add' : 'remove');
}

/** Stops the background as the browser does when it is idle, whatever it is doing. */
export async function stopBackground(witness) {
  if (witness.name === 'firefox') {
    const stop = (extension) =>
      extension.terminateBackground({ ignoreDevToolsAttached: true, disableResetIdleForTest: true });
    return inFirefoxWindow(witness.browser, stop);
  }
  const session = await (await witness.log()).createCDPSession();
  await session.send('ServiceWorker.enable');
  await session.send('ServiceWorker.stopAllWorkers');
  await session.detach();
}

/** Asking does not wake it. */
export async function isBackgroundAwake(witness) {
  if (witness.name === 'firefox')
    return inFirefoxWindow(witness.browser, ({ backgroundState }) => backgroundState !== 'stopped');
  const running = () => chrome.runtime.getContexts({ contextTypes: ['BACKGROUND'] });
  return (await (await witness.log()).evaluate(running)).length > 0;
}

/** Runs `work(globalThis)` on the background's global object. */
export async function inBackground(witness, work, ...args) {
  const call = `(background) => (${work})(background, ...${JSON.stringify(args)})`;
  // Any answer shows that it is awake, also the error of a failing database.
  await witness.send('wake').catch(() => undefined);
  if (witness.name === 'firefox') {
    return (await witness.log()).evaluate(`browser.runtime.getBackgroundPage().then(${call})`);
  }
  const isOurs = (target) => target.type() === 'service_worker' && target.url().startsWith(witness.origin);
  const session = await (
    await until(() => witness.browser.targets().findLast(isOurs), 'the background')
  ).createCDPSession();
  const expression = `(${call})(globalThis)`;
  const { result, exceptionDetails } = await session.send('Runtime.evaluate', {
    expression,
    returnByValue: true,
    awaitPromise: true,
  });
  await session.detach();
  if (exceptionDetails) throw new Error(result.description);
  return result.value;
}

/** Clicks the toolbar icon over `tab`, which lets the extension see that tab's address. */
export async function showActiveTab({ name, browser }, tab) {
  await tab.bringToFront();
  if (name === 'firefox') {
    return inFirefoxWindow(browser, ({ tabManager }) =>
      tabManager.addActiveTabPermission(gBrowser.selectedTab),
    );
  }
  await (await browser.extensions()).get(CHROMIUM_ID).triggerAction(tab);
}

/** Shows `page` in the `light` or `dark` scheme. In Firefox that is a setting of the whole browser. */
export async function setColourScheme({ name, browser }, page, value) {
  if (name === 'chromium') await page.emulateMediaFeatures([{ name: 'prefers-color-scheme', value }]);
  else {
    const choose = (_, isDark) => Services.prefs.setIntPref('ui.systemUsesDarkTheme', Number(isDark));
    await inFirefoxWindow(browser, choose, value === 'dark');
  }
  await page.bringToFront();
  const isShown = (scheme) => matchMedia(`(prefers-color-scheme: ${scheme})`).matches;
  await until(() => page.evaluate(isShown, value), `the ${value} scheme`);
}

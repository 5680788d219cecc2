// The Network panel of each browser's own DevTools, and the code behind its HAR export.
import { inFirefoxWindow } from './privileged.mjs';
import { until } from './until.mjs';

// As text, because vitest rewrites `import()` in a function.
const IS_CONNECTED = `import('./core/sdk/sdk.js').then(({ TargetManager }) =>
  Boolean(TargetManager.TargetManager.instance().primaryPageTarget()))`;

const SHOW_PANEL = `(async () => {
  const { Settings } = await import('./core/common/common.js');
  const { ViewManager } = await import('./ui/legacy/legacy.js');
  Settings.Settings.instance().moduleSetting('network-log.preserve-log').set(true);
  await ViewManager.ViewManager.instance().showView('network');
})()`;

const EXPORT = `(async () => {
  const { Writer } = await import('./models/har/har.js');
  const { NetworkLog } = await import('./models/logs/logs.js');
  const { Progress } = await import('./core/common/common.js');
  const requests = NetworkLog.NetworkLog.instance().requests();
  const finished = requests.filter((request) => request.finished || request.resourceType().name() === 'websocket');
  const pieces = [];
  const file = { write: async (piece) => pieces.push(piece) };
  await Writer.Writer.write(file, finished, { sanitize: true }, new Progress.Progress());
  return pieces.join('');
})()`;

async function inChromium(tab) {
  const devtools = await tab.openDevTools();
  await until(() => devtools.evaluate(IS_CONNECTED).catch(() => false), 'DevTools');
  await devtools.evaluate(SHOW_PANEL);
  return () => devtools.evaluate(EXPORT);
}

async function inFirefox(browser) {
  await inFirefoxWindow(browser, async () => {
    const { require } = ChromeUtils.importESModule('resource://devtools/shared/loader/Loader.sys.mjs');
    const { gDevTools } = require('devtools/client/framework/devtools');
    Services.prefs.setBoolPref('devtools.netmonitor.persistlog', true);
    window.harToolbox = await gDevTools.showToolboxForTab(gBrowser.selectedTab, { toolId: 'netmonitor' });
  });
  return () =>
    inFirefoxWindow(browser, () => {
      const { store, connector, windowRequire } = window.harToolbox.getPanel('netmonitor').panelWin;
      const { HarExporter } = windowRequire('devtools/client/netmonitor/src/har/har-exporter');
      const { HarMenuUtils } = windowRequire('devtools/client/netmonitor/src/har/har-menu-utils');
      const { getDisplayedRequests } = windowRequire('devtools/client/netmonitor/src/selectors/index');
      const requests = getDisplayedRequests(store.getState());
      return HarExporter.fetchHarData(HarMenuUtils.getDefaultHarOptions(requests, connector));
    });
}

/** Opens the panel over `tab`, with its log kept over reloads. Gives the function that exports what it lists. */
export async function openNetworkPanel({ name, browser }, tab) {
  await tab.bringToFront();
  return name === 'chromium' ? inChromium(tab) : inFirefox(browser);
}

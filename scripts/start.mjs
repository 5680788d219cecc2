// `npm start`: the extension at the practice casino. Without a display, or with --headless, it plays by itself.
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { createCasino } from '../test/casino/casino.mjs';
import { buildPractice } from '../test/casino/practice-build.mjs';
import { launch, scratchDirectory } from '../test/e2e/harness/index.mjs';
import { demonstrate } from './demonstrate.mjs';
import { findBrowser } from './find-browser.mjs';
import { ensureBrowser } from './install-browser.mjs';
import { ROOT, stop } from './run.mjs';

const { values } = parseArgs({
  options: {
    browser: { type: 'string', default: ['chromium', 'firefox'].find(findBrowser) ?? 'chromium' },
    headless: { type: 'boolean' },
    screenshots: { type: 'string', default: join(ROOT, 'build', 'screenshots') },
  },
});
if (!['chromium', 'firefox'].includes(values.browser)) stop('--browser takes chromium or firefox.');

const hasDisplay = process.platform !== 'linux' || process.env.DISPLAY || process.env.WAYLAND_DISPLAY;
const headless = Boolean(values.headless || !hasDisplay);

await ensureBrowser(values.browser);
const build = scratchDirectory();
await buildPractice(build);

const casino = createCasino();
const witness = await launch(values.browser, { build, headless, sites: { '127.0.0.1': casino } });
const address = `http://127.0.0.1:${witness.server.ports.http}/`;
try {
  if (headless) {
    console.log('With no display, playing two sessions at the practice casino by script.\n');
    await demonstrate({ witness, casino, address, directory: values.screenshots });
  } else {
    const closed = new Promise((resolve) => witness.browser.once('disconnected', resolve));
    await (await witness.open(address)).bringToFront();
    console.log(`The practice casino is open at ${address}. Close the browser or press Ctrl+C to stop.`);
    await closed;
  }
} finally {
  await witness.close();
}

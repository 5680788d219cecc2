// Renders each SVG here to the PNG sizes that browsers ask for: node icons/render.mjs
import { readdirSync, readFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { launchBrowser } from '../scripts/launch-browser.mjs';

const here = dirname(fileURLToPath(import.meta.url));
const browser = await launchBrowser('chromium');
const page = await browser.newPage();
for (const file of readdirSync(here).filter((name) => name.endsWith('.svg'))) {
  await page.setContent(`<style>*{margin:0}svg{display:block}</style>${readFileSync(join(here, file))}`);
  for (const size of [16, 32, 48, 128]) {
    await page.setViewport({ width: size, height: size });
    await page.screenshot({
      path: join(here, `${basename(file, '.svg')}-${size}.png`),
      omitBackground: true,
    });
  }
}
await browser.close();

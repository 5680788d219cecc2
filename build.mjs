#!/usr/bin/env node
// Builds both extensions, the command, the library and the offline verifier: node build.mjs [--out DIR]
import { createHash } from 'node:crypto';
import {
  chmodSync,
  cpSync,
  existsSync,
  mkdirSync,
  readdirSync,
  realpathSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import * as esbuild from 'esbuild';
import { BROWSERS, composeManifest } from './manifest/compose.mjs';
import { licenceText } from './manifest/licences.mjs';
import { mergeMessages } from './manifest/messages.mjs';
import { pageShell } from './manifest/page.mjs';

const ROOT = dirname(fileURLToPath(import.meta.url));

const TITLE = 'Fair Witness';
const COMMON = { absWorkingDir: ROOT, bundle: true, write: false, outdir: '/', logLevel: 'warning' };
const FOR_BROWSERS = { ...COMMON, format: 'iife', target: ['chrome121', 'firefox140'], minify: true };
// Browsers read a content script as UTF-8, in which the label reader's words take half the room of escapes.
const FOR_CONTENT = {
  ...FOR_BROWSERS,
  charset: 'utf8',
  alias: { 'webextension-polyfill': './src/content/browser-api.ts' },
};
const FOR_NODE = { ...COMMON, format: 'esm', platform: 'node', target: 'node20' };

const exists = (path) => existsSync(join(ROOT, path));
const list = (path) => readdirSync(join(ROOT, path)).sort();

function write(path, contents) {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, contents);
}

/** Bundles `{ name: source }` entries and gives each output's text by its file name. */
async function bundle(entryPoints, options) {
  const { outputFiles } = await esbuild.build({ ...options, entryPoints });
  const top = resolve('/').length;
  return new Map(outputFiles.map(({ path, text }) => [path.slice(top).replaceAll('\\', '/'), text]));
}

async function readSiteHosts(plugins) {
  const source = (await bundle({ hosts: 'src/sites/hosts.ts' }, { ...FOR_NODE, plugins })).get('hosts.js');
  const { SITE_HOSTS } = await import(`data:text/javascript,${encodeURIComponent(source)}`);
  return SITE_HOSTS;
}

/** Every file that the two extensions share, by its path in them. */
async function extensionFiles(plugins) {
  const pages = list('src/ui').filter((page) => exists(`src/ui/${page}/main.tsx`));
  const entries = {
    background: 'src/background/index.ts',
    'digest-worker': 'src/ui/report/digest-worker.ts',
    'report-checker': 'src/ui/report/checker.tsx',
  };
  const content = { 'content/tap': 'src/content/tap.ts', 'content/pointer': 'src/content/pointer.ts' };
  for (const file of list('src/content/sites')) {
    content[`content/${basename(file, '.ts')}`] = `src/content/sites/${file}`;
  }
  for (const page of pages) entries[page] = `src/ui/${page}/main.tsx`;

  const files = new Map([
    ...(await bundle(entries, { ...FOR_BROWSERS, plugins })),
    ...(await bundle(content, { ...FOR_CONTENT, plugins })),
  ]);
  for (const page of pages) {
    const style = files.has(`${page}.css`) ? `\n<link rel="stylesheet" href="${page}.css">` : '';
    const head = `<link rel="icon" href="icons/brand-32.png">${style}`;
    files.set(
      `${page}.html`,
      pageShell({ title: TITLE, head, script: `<script src="${page}.js"></script>` }),
    );
  }
  for (const language of list('src/locales').filter((name) => !name.includes('.'))) {
    const messages = mergeMessages(join(ROOT, 'src/locales', language));
    files.set(`_locales/${language}/messages.json`, JSON.stringify(messages));
  }
  return files.set('LICENSES.txt', licenceText(ROOT));
}

/** Writes `out/chromium` and `out/firefox`. The practice build swaps modules through `plugins`. */
export async function buildExtensions(out, plugins = []) {
  const [files, siteHosts] = await Promise.all([extensionFiles(plugins), readSiteHosts(plugins)]);
  for (const browser of BROWSERS) {
    const directory = join(out, browser);
    rmSync(directory, { recursive: true, force: true });
    for (const [path, text] of files) write(join(directory, path), text);
    for (const icon of list('icons').filter((name) => name.endsWith('.png'))) {
      cpSync(join(ROOT, 'icons', icon), join(directory, 'icons', icon));
    }
    const manifest = composeManifest(browser, siteHosts);
    write(join(directory, 'manifest.json'), JSON.stringify(manifest, null, 2));
  }
}

async function buildForNode(out) {
  // Bundled CommonJS dependencies ask for Node's own modules through `require`.
  const js =
    "import { createRequire as requireFrom } from 'node:module';\nconst require = requireFrom(import.meta.url);";
  const command = (await bundle({ cli: 'src/cli/main.ts' }, { ...FOR_NODE, banner: { js } })).get('cli.js');
  write(join(out, 'cli.js'), `#!/usr/bin/env node\n${command.replace(/^#!.*\n/, '')}`);
  chmodSync(join(out, 'cli.js'), 0o755);
  const library = await bundle({ index: 'src/index.ts' }, { ...FOR_NODE, packages: 'external' });
  for (const [path, text] of library) write(join(out, path), text);
  write(join(out, 'package.json'), '{ "type": "module" }\n');
}

async function buildOfflineVerifier(out) {
  const files = await bundle({ offline: 'src/ui/verifier/offline.tsx' }, FOR_BROWSERS);
  // esbuild escapes "</script" itself; "<!--" would also change how the HTML parser reads a script.
  const code = files.get('offline.js').replaceAll('<!--', '\\x3C!--');
  const digest = createHash('sha256').update(code).digest('base64');
  const policy = `default-src 'none'; script-src 'sha256-${digest}'; style-src 'unsafe-inline'; img-src data: blob:`;
  const head = `<meta http-equiv="Content-Security-Policy" content="${policy}">\n<style>${files.get('offline.css') ?? ''}</style>`;
  write(join(out, 'verifier.html'), pageShell({ title: TITLE, head, script: `<script>${code}</script>` }));
}

export async function buildAll(out) {
  await Promise.all([buildExtensions(out), buildForNode(out), buildOfflineVerifier(out)]);
}

if (existsSync(process.argv[1] ?? '') && realpathSync(process.argv[1]) === fileURLToPath(import.meta.url)) {
  const { values } = parseArgs({ options: { out: { type: 'string', default: join(ROOT, 'dist') } } });
  try {
    await buildAll(resolve(values.out));
  } catch (error) {
    console.error(`The build failed. ${error.message}`);
    process.exitCode = 1;
  }
}

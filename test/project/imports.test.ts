import { readdirSync } from 'node:fs';
import { build } from 'esbuild';
import { expect, test } from 'vitest';

const UNDER_SITES = ['rules', 'adapters', 'hosts', 'traffic'];
const SHARED = ['core', ...UNDER_SITES, 'formats', 'store', 'platform'];

/** What each part may import besides itself. */
const ALLOWED = {
  core: [],
  hosts: [],
  rules: ['core'],
  adapters: ['core', 'rules', 'hosts', 'traffic'],
  formats: ['core', ...UNDER_SITES],
  store: ['core'],
  platform: ['core', 'hosts'],
  traffic: [],
  tap: ['traffic'],
  content: ['core', 'adapters', 'hosts', 'platform', 'tap', 'traffic'],
  background: SHARED,
  words: ['core', 'locales'],
  ui: [...SHARED, 'words'],
  cli: ['core', 'rules', 'formats', 'words', 'locales'],
  library: ['core', 'rules', 'formats'],
  locales: [],
};

function partOf(path: string) {
  if (path === 'src/index.ts' || path === 'src/released.ts') return 'library';
  if (/^src\/content\/(tap\.ts|tap-protocol|page-world)/.test(path)) return 'tap';
  if (!path.startsWith('src/sites/')) return path.split('/')[1];
  if (path === 'src/sites/recording/traffic.ts') return 'traffic';
  if (path.endsWith('/hosts.ts')) return 'hosts';
  return /rules|payouts|tables|crash-links/.test(path) ? 'rules' : 'adapters';
}

async function importsUnder(folder: string, pattern: RegExp) {
  const files = readdirSync(folder, { recursive: true, encoding: 'utf8' });
  const { metafile } = await build({
    entryPoints: files.filter((file) => pattern.test(file)).map((file) => `${folder}/${file}`),
    entryNames: '[dir]/[name]-[hash]',
    bundle: true,
    packages: 'external',
    platform: 'node',
    format: 'esm',
    metafile: true,
    write: false,
    outdir: 'unwritten',
    logLevel: 'error',
  });
  return Object.entries(metafile.inputs).flatMap(([from, { imports }]) =>
    imports.map(({ path, external }) => ({ from, to: path, external })),
  );
}

const imports = await importsUnder('src', /(?<!\.d)\.tsx?$/);
const named = (list) => list.map(({ from, to }) => `${from} → ${to}`);

test('each folder imports only what its row allows', () => {
  const own = imports.filter(({ to }) => to.startsWith('src/'));
  expect(own.length).toBeGreaterThan(100);
  const forbidden = own.filter(
    ({ from, to }) => ![partOf(from), ...ALLOWED[partOf(from)]].includes(partOf(to)),
  );
  expect(named(forbidden)).toEqual([]);
});

test('only the command uses Node', () => {
  expect(named(imports.filter(({ from, to }) => to.startsWith('node:') && partOf(from) !== 'cli'))).toEqual(
    [],
  );
});

test('what the command shares with the extension uses no browser library', () => {
  const pure = imports.filter(({ from }) =>
    ['core', ...UNDER_SITES, 'formats', 'words', 'cli'].includes(partOf(from)),
  );
  expect(named(pure.filter(({ to }) => /^(webextension-polyfill|idb|@?preact)/.test(to)))).toEqual([]);
});

test('the script in the page’s world bundles no library', () => {
  expect(named(imports.filter(({ from, external }) => partOf(from) === 'tap' && external))).toEqual([]);
});

test('no content script brings the games, the pay tables or the audit into a page', async () => {
  const reached = await importsUnder('src/content', /\.ts$/);
  expect(reached.some(({ to }) => to === 'src/sites/stake/games.ts')).toBe(true);
  const isHeavy = (path) => /^src\/core\/(games|payouts|audit)\//.test(path) || partOf(path) === 'rules';
  expect(named(reached.filter(({ to }) => isHeavy(to)))).toEqual([]);
});

test('the popup asks a seeding without loading its audit', () => {
  const starts = imports.filter(({ from }) => from.startsWith('src/ui/popup/'));
  const loaded = new Set(starts.map(({ to }) => to));
  for (const file of loaded) for (const { from, to } of imports) if (from === file) loaded.add(to);
  expect(loaded).toContain('src/core/seedings/catalogue.ts');
  expect([...loaded].filter((file) => /^src\/core\/audit\/(audit\.ts|pair|per-bet)/.test(file))).toEqual([]);
});

test('the practice casino shares no code with the product', async () => {
  const dealer = await importsUnder('test/casino', /^casino\.mjs$/);
  expect(dealer.length).toBeGreaterThan(5);
  expect(named(dealer.filter(({ to }) => to.startsWith('src/')))).toEqual([]);
});

// `npm run package [-- --out DIR]`: a zip for each store and a source archive, the same bytes on every run.
import { createHash } from 'node:crypto';
import { mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join, relative, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import JSZip from 'jszip';
import webExt from 'web-ext';
import { buildExtensions } from '../build.mjs';
import { BROWSERS } from '../manifest/compose.mjs';
import { scratchDirectory } from '../test/e2e/harness/index.mjs';
import { ROOT } from './run.mjs';

const SOURCE_FOLDERS = ['.ci', 'docs', 'icons', 'manifest', 'scripts', 'src', 'test'];
const SOURCE_FILES =
  /^(\.gitignore|\.npmrc|LICENSE|README\.md|(build|vitest\.config)\.mjs|(biome|package|tsconfig).*\.json)$/;
const FIXED_DATE = new Date('2026-01-01T00:00:00Z');

const { values } = parseArgs({ options: { out: { type: 'string', default: join(ROOT, 'dist/packages') } } });
const { name, version } = JSON.parse(readFileSync(join(ROOT, 'package.json')));

/** web-ext stamps the time, and adds files in the order that their reads end, so each zip is written again. */
async function writeZip(kind, files) {
  const zip = new JSZip();
  for (const path of [...files.keys()].sort()) {
    const unixPermissions = path === '.ci/run' ? 0o100755 : 0o100644;
    zip.file(path, files.get(path), { date: FIXED_DATE, createFolders: false, unixPermissions });
  }
  const bytes = await zip.generateAsync({ type: 'nodebuffer', compression: 'DEFLATE', platform: 'UNIX' });
  const path = resolve(values.out, `${name}-${version}-${kind}.zip`);
  writeFileSync(path, bytes);
  console.log(`${createHash('sha256').update(bytes).digest('hex')}  ${relative('.', path)}`);
}

async function storeFiles(sourceDir) {
  const options = { sourceDir, artifactsDir: scratchDirectory() };
  const { extensionPath } = await webExt.cmd.build(options, { showReadyMessage: false });
  const entries = Object.values((await JSZip.loadAsync(readFileSync(extensionPath))).files);
  const files = new Map(
    entries.filter(({ dir }) => !dir).map((file) => [file.name, file.async('nodebuffer')]),
  );
  // The Chrome Web Store gives its own id, and refuses a manifest that fixes one.
  const { key: _, ...manifest } = JSON.parse(await files.get('manifest.json'));
  return files.set('manifest.json', JSON.stringify(manifest, null, 2));
}

function sourceFiles() {
  const inFolder = (folder) =>
    readdirSync(join(ROOT, folder), { recursive: true }).map((path) => join(folder, path));
  const paths = [
    ...readdirSync(ROOT).filter((file) => SOURCE_FILES.test(file)),
    ...SOURCE_FOLDERS.flatMap(inFolder),
  ];
  return new Map(
    paths
      .filter((path) => statSync(join(ROOT, path)).isFile())
      .map((path) => [path.replaceAll('\\', '/'), readFileSync(join(ROOT, path))]),
  );
}

const built = scratchDirectory();
await buildExtensions(built);
mkdirSync(values.out, { recursive: true });
for (const browser of BROWSERS) await writeZip(browser, await storeFiles(join(built, browser)));
await writeZip('source', sourceFiles());

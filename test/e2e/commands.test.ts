import { execFile } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { promisify } from 'node:util';
import JSZip from 'jszip';
import { expect, test } from 'vitest';
import { draw, floatsOf } from '../casino/deal.mjs';
import { scratchDirectory } from './harness/index.mjs';

const run = async (command: string, args: string[], options = {}) =>
  (await promisify(execFile)(command, args, options)).stdout;

test('npm start without a display prints both verdicts and saves its screenshots', async () => {
  const directory = scratchDirectory();
  const env = { ...process.env, DISPLAY: '', WAYLAND_DISPLAY: '' };
  const output = await run('npm', ['start', '--', '--headless', '--screenshots', directory], { env });
  expect(output).toMatch(/^Honest casino: match /m);
  expect(output).toMatch(/^A mine is moved: mismatch .*outcome-mismatch/m);
  expect(readdirSync(directory)).toEqual(expect.arrayContaining(['honest-popup.png', 'rigged-session.png']));
});

test('npm run package gives the same bytes twice', { tags: 'release' }, async () => {
  const digests = async (directory: string, TZ: string) => {
    await run('npm', ['run', 'package', '--', '--out', directory], { env: { ...process.env, TZ } });
    const digestOf = (file) =>
      createHash('sha256')
        .update(readFileSync(join(directory, file)))
        .digest('hex');
    return Object.fromEntries(readdirSync(directory).map((file) => [file, digestOf(file)]));
  };
  const directory = scratchDirectory();
  const first = await digests(directory, 'UTC');
  expect(await digests(scratchDirectory(), 'Asia/Tokyo')).toEqual(first);

  const [chromium, firefox, source] = await Promise.all(
    Object.keys(first).map((file) => JSZip.loadAsync(readFileSync(join(directory, file)))),
  );
  expect(JSON.parse(await chromium.file('manifest.json').async('text'))).not.toHaveProperty('key');
  expect(JSON.parse(await firefox.file('manifest.json').async('text'))).toHaveProperty(
    'browser_specific_settings',
  );
  expect(Object.keys(source.files)).toEqual(
    expect.arrayContaining(['build.mjs', 'package-lock.json', 'scripts/package.mjs', 'src/index.ts']),
  );
});

async function expectWorkingPackage(source: string) {
  const cwd = scratchDirectory();
  writeFileSync(join(cwd, 'package.json'), '{ "type": "module" }');
  await run('npm', ['install', '--prefer-offline', '--no-audit', source], { cwd });

  const seeds = { serverSeed: 'a server seed', clientSeed: 'a client seed', nonce: 1 };
  const round = {
    site: 'stake',
    game: 'mines',
    ...seeds,
    params: { mines: 3 },
    outcome: { mines: draw(floatsOf(seeds), 3, 25) },
  };
  writeFileSync(join(cwd, 'round.jsonl'), JSON.stringify(round));
  const report = await run(join(cwd, 'node_modules/.bin/fair-witness'), ['verify', 'round.jsonl', '--json'], {
    cwd,
  });
  expect(JSON.parse(report).counts.match).toBe(1);

  const program = `import { checkRound, rulesFor } from 'fair-witness';
    const { verdict } = checkRound(rulesFor('stake'), ${JSON.stringify(round)});
    // @ts-expect-error A verdict is no number, unless the types are missing.
    verdict satisfies number;
    console.log(verdict);`;
  writeFileSync(join(cwd, 'use.ts'), program);
  await run(resolve('node_modules/.bin/tsc'), ['--strict', '--module', 'nodenext', 'use.ts'], { cwd });
  expect(await run(process.execPath, ['use.js'], { cwd })).toBe('match\n');

  for (const file of ['chromium/background.js', 'firefox/manifest.json', 'verifier.html']) {
    expect(existsSync(join(cwd, 'node_modules/fair-witness/dist', file)), file).toBe(true);
  }
}

test('the packed package works outside the checkout', { tags: 'release', timeout: 300_000 }, async () => {
  const directory = scratchDirectory();
  await run('npm', ['pack', '--pack-destination', directory]);
  await expectWorkingPackage(join(directory, readdirSync(directory)[0]));
});

test.skipIf(!existsSync('.git'))(
  'the last commit works when installed from a git URL',
  { tags: 'release', timeout: 600_000 },
  async () => {
    const commit = (await run('git', ['rev-parse', 'HEAD'])).trim();
    await expectWorkingPackage(`git+file://${resolve('.')}#${commit}`);
  },
);

import { readFileSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { buildExtensions } from '../../build.mjs';
import { BROWSERS } from '../../manifest/compose.mjs';

const HERE = dirname(fileURLToPath(import.meta.url));

const STAND_INS = new Map(
  ['hosts.ts', 'rules.ts'].map((file) => [
    join(HERE, '../../src/sites', file),
    join(HERE, `practice-${file}`),
  ]),
);

/** In place of the messages that name a casino. */
const WORDS = {
  importWhichArchive: { message: "A casino's bet archive. Your IP address and user id are left out." },
  importWhichCsv: { message: 'Any CSV with one round a row under these column names:' },
};

const standIns = {
  name: 'practice-stand-ins',
  setup(build) {
    build.onResolve({ filter: /(hosts|rules)\.ts$/ }, ({ path, resolveDir, importer }) => {
      const standIn = STAND_INS.get(resolve(resolveDir, path));
      return standIn && standIn !== importer ? { path: standIn } : undefined;
    });
  },
};

/** The extensions with one listed site: the practice casino on loopback. */
export async function buildPractice(out) {
  await buildExtensions(out, [standIns]);
  for (const browser of BROWSERS) {
    const path = join(out, browser, '_locales/en/messages.json');
    writeFileSync(path, JSON.stringify({ ...JSON.parse(readFileSync(path, 'utf8')), ...WORDS }));
  }
}

import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

/** Our licence and those of the bundled libraries, whose notices minifying removes from the code. */
export function licenceText(root) {
  const read = (...path) => readFileSync(join(root, ...path), 'utf8').trim();
  const { packages } = JSON.parse(read('package-lock.json'));
  const notices = Object.entries(packages)
    .filter(([path, { dev, devOptional }]) => path && !dev && !devOptional)
    .map(([path, { version, license }]) => {
      const file = readdirSync(join(root, path)).find((name) => /^licen[cs]e/i.test(name));
      const heading = `${path.split('node_modules/').at(-1)} ${version} (${license})`;
      return file ? `${heading}\n\n${read(path, file)}` : heading;
    });
  return `${[read('LICENSE'), ...notices].join(`\n\n${'-'.repeat(72)}\n\n`)}\n`;
}

import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

/** Our licence and those of the bundled libraries, whose notices minifying removes from the code. */
export function licenceText(root) {
  const read = (...path) => readFileSync(join(root, ...path), 'utf8').trim();
  const names = new Set(Object.keys(JSON.parse(read('package.json')).dependencies));
  const texts = [read('LICENSE')];
  for (const name of names) {
    const { version, license, dependencies = {} } = JSON.parse(read('node_modules', name, 'package.json'));
    for (const needed of Object.keys(dependencies)) names.add(needed);
    const file = readdirSync(join(root, 'node_modules', name)).find((file) => /^licen[cs]e/i.test(file));
    texts.push(`${name} ${version} (${license})${file ? `\n\n${read('node_modules', name, file)}` : ''}`);
  }
  return `${texts.join(`\n\n${'-'.repeat(72)}\n\n`)}\n`;
}

import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

/** Our licence and those of the bundled libraries, whose notices minifying removes from the code. */
export function licenceText(root) {
  const read = (...path) => readFileSync(join(root, ...path), 'utf8').trim();
  const folders = new Set(Object.keys(JSON.parse(read('package.json')).dependencies));
  const texts = [read('LICENSE')];
  for (const folder of folders) {
    const {
      name,
      version,
      license,
      dependencies = {},
    } = JSON.parse(read('node_modules', folder, 'package.json'));
    for (const needed of Object.keys(dependencies)) {
      // npm puts a package inside the one that needs it when another version has the top place.
      const own = join(folder, 'node_modules', needed);
      folders.add(existsSync(join(root, 'node_modules', own)) ? own : needed);
    }
    const file = readdirSync(join(root, 'node_modules', folder)).find((file) => /^licen[cs]e/i.test(file));
    texts.push(`${name} ${version} (${license})${file ? `\n\n${read('node_modules', folder, file)}` : ''}`);
  }
  return `${texts.join(`\n\n${'-'.repeat(72)}\n\n`)}\n`;
}

import { createHash } from 'node:crypto';
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { buildExtensions } from '../../build.mjs';
import { mergeMessages } from '../../manifest/messages.mjs';
import { CHROMIUM_ID } from '../../scripts/launch-browser.mjs';

const scratch = mkdtempSync(join(tmpdir(), 'fair-witness-'));
beforeAll(() => buildExtensions(scratch));
afterAll(() => rmSync(scratch, { recursive: true }));

const manual = readFileSync('docs/install.md', 'utf8');

describe.each(['chromium', 'firefox'])('the %s build', (browser) => {
  const text = () => readFileSync(join(scratch, browser, 'manifest.json'), 'utf8');

  test('holds every file that its manifest names', () => {
    const named = [...text().matchAll(/"([\w/-]+\.(?:js|html|png))"/g)].map(([, path]) => path);
    expect(named).toEqual(expect.arrayContaining(['background.js', 'content/tap.js', 'content/stake.js']));
    expect([...named, 'log.html'].filter((path) => !existsSync(join(scratch, browser, path)))).toEqual([]);
  });

  test('reads only named HTTPS hosts, and offers pages nothing to detect or call', () => {
    const manifest = JSON.parse(text());
    const patterns = [
      ...manifest.host_permissions,
      ...manifest.content_scripts.flatMap(({ matches }) => matches),
    ];
    expect(patterns.filter((pattern) => !/^https:\/\/([a-z0-9-]+\.)+[a-z]+\/\*$/.test(pattern))).toEqual([]);
    expect(text()).not.toMatch(/web_accessible_resources|externally_connectable|localhost/);
    expect(manifest.incognito).toBe('not_allowed');
  });

  test('requires no more than its releases did, so that no update disables it', () => {
    const { permissions, host_permissions, content_scripts } = JSON.parse(text());
    expect(permissions.join(' ')).toBe('storage unlimitedStorage scripting activeTab alarms notifications');
    // Of the sorted patterns in the released manifests.
    expect(createHash('sha256').update(host_permissions.toSorted().join(' ')).digest('hex')).toBe(
      'a309d52c11b813df4a0d6ce4183251502a3f478fc6eb80fedd8dddad5bf15ed3',
    );
    const matches = content_scripts.flatMap((script) => script.matches);
    expect(matches.filter((pattern) => !host_permissions.includes(pattern))).toEqual([]);
  });

  test('asks for no permission that the manual does not explain', () => {
    expect(JSON.parse(text()).permissions.filter((name) => !manual.includes(`| \`${name}\` |`))).toEqual([]);
  });

  test('holds nothing of the practice casino', () => {
    const files = readdirSync(join(scratch, browser), { recursive: true, encoding: 'utf8' });
    const scripts = files.filter((file) => file.endsWith('.js'));
    const isPractice = (file) =>
      /Practice casino|_practice/.test(readFileSync(join(scratch, browser, file), 'utf8'));
    expect(scripts.filter(isPractice)).toEqual([]);
  });
});

test("a listed site's content scripts stay under 110 kB, and those of a set-up site under 175", () => {
  const folder = join(scratch, 'chromium', 'content');
  const size = (file) => statSync(join(folder, file)).size;
  expect(readdirSync(folder)).toEqual(expect.arrayContaining(['stake.js', 'generic.js']));
  // The script for a set-up site has to recognise every game in replies of any shape.
  const limit = (file) => (file === 'generic.js' ? 175_000 : 110_000);
  expect(readdirSync(folder).filter((file) => size('tap.js') + size(file) >= limit(file))).toEqual([]);
});

test('the Chromium id stays the one in the manual, since a new id starts an empty log', () => {
  expect(manual).toContain(CHROMIUM_ID);
});

test.each([
  [{ Title: { message: 'b' } }, '"Title" is in both a.json and b.json'],
  [{ 'not-a-name': { message: 'b' } }, 'only letters, digits and underscores'],
  [{ count: { message: '$n$ rounds' } }, 'uses $n$ without a placeholder'],
  [{ empty: {} }, 'has no text'],
])('messages that a browser would refuse stop the build: %j', (messages, complaint) => {
  const directory = mkdtempSync(join(scratch, 'messages-'));
  writeFileSync(join(directory, 'a.json'), JSON.stringify({ title: { message: 'a' } }));
  writeFileSync(join(directory, 'b.json'), JSON.stringify(messages));
  expect(() => mergeMessages(directory)).toThrow(complaint);
});

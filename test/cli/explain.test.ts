import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { SITE_RULES } from '../../src/sites/rules.ts';
import { altered, ORIGINALS, QUOTED, QUOTED_FILE, quoted } from '../sites/published.ts';
import { command } from './command.ts';

const SEEDS = [
  '--server-seed',
  'grid-desk-example-seed-7d41c0',
  '--client-seed',
  'grid-reader-01',
  '--nonce',
  '3',
];
const mines = (...flags) => command(['explain', 'float-stream', 'mines', ...SEEDS, '--mines', '3', ...flags]);

it('shows the working of a round given by flags', async () => {
  const { code, stdout } = await mines();
  expect(code).toBe(0);
  expect(stdout).toContain('c95f69878de7a402c51065b8cd9988c7f38eaefa50aabe2e403ae2a0e30eb8ca');
  expect(stdout).toMatch(
    /c51065b8 +197 16 101 184 +0\.769781\d+ +× 23 = 17\.70\d+ +17 +tile 18: row 4, column 4/,
  );
  expect(stdout).toMatch(/\n {2}1 +0.88 +1.1364 +1.125 +99%/);
});

it('compares it with the result shown', async () => {
  expect((await mines('--result', '13, 18, 19', '--json')).json().check.verdict).toBe('match');
  expect(await mines('--result', '14 19 20')).toMatchObject({
    code: 1,
    stdout: expect.stringContaining('each tile number − 1'),
  });
});

it('explains a published round of every rule, with no word missing', async () => {
  for (const line of QUOTED.keys()) {
    const { code, stdout } = await command(['explain', QUOTED_FILE, '--line', String(line + 1)]);
    expect([code, stdout]).toEqual([0, expect.stringContaining('\nMatches\n')]);
    expect(stdout).not.toMatch(/undefined|NaN|\$\d|cli[A-Z]/);
  }
});

it('describes a method when it has no seeds', async () => {
  expect((await command(['explain', '--site', 'duel', '--game', 'dice'])).stdout).toContain(
    'HMAC-SHA256(key bytes("{server}"), message "{client}:{nonce}")',
  );
});

it.each([
  [['stake', 'mines', ...SEEDS], 'needs a valid --mines'],
  [['stake', 'dice', ...SEEDS.slice(0, 4)], 'needs a valid --nonce'],
  [['stake', 'dise'], 'nearest known name is "dice"'],
  [['steak', 'dice'], 'nearest known name is "stake"'],
  [['shuffle', 'crash'], 'its formula, its salt'],
  [['stake'], 'Name a site and a game'],
  [[QUOTED_FILE, '--line', '999'], 'no round on line 999'],
])('refuses %j', async (args, message) => {
  expect(await command(['explain', ...args])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining(message),
  });
});

it('lists the sites, and the manual lists the same games as confirmed', async () => {
  const { stdout } = await command(['sites']);
  for (const id of Object.keys(SITE_RULES)) expect(stdout).toMatch(new RegExp(`^${id} `, 'm'));
  const manual = readFileSync(join(import.meta.dirname, '../../docs/rules.md'), 'utf8').split('\n');
  for (const { id, games } of (await command(['sites', '--json'])).json().sites) {
    const [, , , confirmed, unconfirmed] = manual.find((row) => row.includes(`| \`${id}\` |`)).split('|');
    const listed = (cell) => cell.match(/[a-z][a-z-]+/g) ?? [];
    expect(listed(confirmed)).toEqual(games.filter((game) => game.confirmed).map(({ game }) => game));
    expect(listed(unconfirmed)).toEqual(games.filter((game) => !game.confirmed).map(({ game }) => game));
  }
});

const explained = ({ game, serverSeed, clientSeed, nonce }, ...flags) =>
  command([
    'explain',
    'stake',
    game,
    '--server-seed',
    serverSeed,
    '--client-seed',
    clientSeed,
    '--nonce',
    String(nonce),
    ...flags,
  ]);

it.each(ORIGINALS)(
  'tells how $game is dealt, and draws an altered round within a terminal',
  async (round) => {
    expect((await command(['explain', 'stake', round.game])).stdout).not.toContain('a bounce or a card');
    const { code, stdout } = await command(['verify', '-'], JSON.stringify(altered(round)));
    expect(code).toBe(1);
    expect(stdout.split('\n').filter((line) => line.length > 100)).toEqual([]);
  },
);

it('marks the entry that differs, and none in a result that the game cannot give', async () => {
  const diamonds = (result) => explained(quoted('stake', 'diamonds'), '--result', result);
  expect((await diamonds('Blue red')).stdout).toMatch(/ blue \[red\] +blue \[yellow\] green/i);
  expect((await diamonds('blue black')).stdout).not.toContain('[');
  expect((await diamonds('pays 2')).stdout).toMatch(/\[Pays 2.00×\][\s\S]+\[Pays 0.10×\]/);
});

it('says what a round lacks', async () => {
  expect((await explained(quoted('stake', 'flip'), '--result', 'pays 1.96')).stdout).toContain('Add --moves');
  expect((await explained(quoted('stake', 'pump'))).stderr).toContain(
    '--difficulty: easy, medium, hard, expert.',
  );
  expect((await explained(quoted('stake', 'moles'))).stderr).toContain('--moles: from 1 to 6.');
});

import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { command, file } from './command.ts';

/** FortuneJack's, as ProvablyFair-org/fortunejack-rtp transcribed it. */
const SHAVED = '5.5 1.8 1.1 1 0.5 1 1.1 1.8 5.5';
const STAKES = '5.6 2.1 1.1 1 0.5 1 1.1 2.1 5.6';

const SHARED = join(import.meta.dirname, '../../../shared');

const odds = (...args) => command(['odds', ...args]);
const jsonLines = (rounds) => rounds.map((round) => `${JSON.stringify(round)}\n`).join('');

async function verify(input, ...flags) {
  const result = (await command(['verify', '-', '--json', ...flags], input)).json();
  const codes = result.findings.map(({ code }) => code).filter((code) => /^(edge|return)-/.test(code));
  return { ...result, codes };
}

describe('odds', () => {
  test.each([
    [['plinko', '--table', SHAVED], 97.03125],
    [['keno', '--table', '0 3,88x'], 97],
    [['keno', '--table', '0 3', '--numbers', '80', '--drawn', '20'], 75],
    [['wheel', '--table', '0 0 0 0 0 0 0 0 0 9.9'], 99],
    [['dice', '--condition', 'over', '--target', '50,5', '--multiplier', '2'], 99],
    [['mines', '--mines', '5', '--table', '1.2'], 96],
    [['ladder', '--chance', '1/2', '--table', '1.9 3.61'], 90.25],
    [['plinko', '--rows', '2', '--table', '2 0.5 2', '--chance', '10% 80% 10%'], 80],
  ])('%j returns %d', async (args, percent) => {
    const { code, json } = await odds(...args, '--json');
    expect([code, json().return]).toEqual([0, percent]);
  });

  test('exits with 1 only for a return below the claim beyond rounding, and shows its working', async () => {
    const shaved = await odds('plinko', '--table', SHAVED, '--advertised', '99');
    expect(shaved.code).toBe(1);
    expect(shaved.stdout).toMatch(/^Returns 97.03%\nThat is 1.97 points below the 99% advertised/);
    expect(shaved.stdout).toMatch(/4 +70 in 256 +0.5× +13.6719%/);
    expect((await command(['odds', 'plinko', '--table', '-', '--advertised', '99'], STAKES)).code).toBe(0);
  });

  test.each([
    [['plinko', '--table', '1 2 1'], 'has 3 pays, but needs 9 to 17'],
    [['plinko', '--table', SHAVED, '--rows', '9'], 'has 9 pays, but needs 10'],
    [['keno', '--table', '1 '.repeat(12)], 'needs 2 to 11'],
    [['keno', '--table', '0 -4'], '"-4" is negative'],
    [['keno', '--table', '0 4', '--advertised', '101'], 'between 0 and 100'],
    [['keno', '--table', '0 4', '--drawn', '40'], '"drawn" is missing or out of range'],
    [['keno', '--table', '0 4', '--rows', '8'], 'keno has no setting --rows'],
    [['keno', '--table', '0', '4'], 'in quotes'],
    [['ladder', '--table', '2'], 'Give the chance'],
    [['wheel'], '--table'],
    [['slots', '--table', '1 2'], 'one of: plinko'],
  ])('refuses %j', async (args, message) => {
    expect(await odds(...args)).toMatchObject({
      code: 2,
      stdout: '',
      stderr: expect.stringContaining(message),
    });
  });
});

describe('verify', () => {
  /** From ProvablyFair-org/yeet-risky-click-hilo: a round of August 2026, and one after the repricing. */
  const OLD = {
    game: 'hilo',
    params: { calls: ['same', 'same'] },
    outcome: { ranks: [1, 1, 1] },
    amount: '500',
    payout: '82818.45',
    steps: ['12.87', '165.6369'],
  };
  const REPRICED = {
    game: 'hilo',
    params: { calls: ['lower', 'higher', 'lower', 'higher'] },
    outcome: { ranks: [11, 2, 11, 5, 13] },
    amount: '0.10',
    payout: '0.21',
    steps: ['1.17', '1.26', '1.49', '2.16'],
  };

  test.each(['yeet', 'nowhere'])('finds an edge at every step from the prices alone at %s', async (site) => {
    const old = await verify(jsonLines([{ site, ...OLD }]));
    expect(old.codes).toContain('edge-every-step');
    expect(old.returns).toMatchObject([{ game: 'hilo', lowest: 98.01, highest: 98.01 }]);
    expect((await verify(jsonLines([{ site, ...REPRICED }]), '--advertised', '99')).codes).toEqual([]);
  });

  test('takes rounds without seeds only with --advertised', async () => {
    const csv = file(
      'seedless.csv',
      'Site,Game,Target,Condition,Roll,Amount,Payout\nPrimedice,dice,50,under,12.34,1.00,1.90\n',
    );
    const rounds = file(
      'seedless.jsonl',
      jsonLines([
        {
          site: 'primedice',
          game: 'dice',
          params: { target: 50, condition: 'under' },
          amount: '1',
          payout: '1.9',
        },
      ]),
    );
    for (const path of [csv, rounds]) {
      expect((await command(['verify', path])).code).toBe(2);
      const { code, stdout } = await command(['verify', path, '--advertised', '99']);
      expect([code, stdout]).toEqual([
        3,
        expect.stringMatching(/Dice returns 95%, against 99%.*return-below-claim/s),
      ]);
    }
  });
});

describe.skipIf(!existsSync(SHARED))('collected rounds', () => {
  const read = (...path) => readFileSync(join(SHARED, ...path), 'utf8');

  test('that are honest raise neither finding', async () => {
    const rounds = ['rounds', 'more-rounds'].flatMap((folder) =>
      readdirSync(join(SHARED, folder)).map((name) => read(folder, name)),
    );
    for (const flags of [[], ['--advertised', '99']])
      expect((await verify(rounds.join('\n'), ...flags)).codes).toEqual([]);
  });

  test.each([
    ['500casino', '95', ['edge-every-step', 'return-below-claim'], 81.45],
    ['yeet', '99', ['edge-every-step', 'return-below-claim'], 88.64],
    ['fortunejack', '99', ['return-below-claim'], 97],
  ])('of %s are found out, also under another name', async (site, claim, codes, lowest) => {
    for (const name of [site, 'nowhere']) {
      const found = await verify(
        read('odds', `${site}.jsonl`).replaceAll(`"site":"${site}"`, `"site":"${name}"`),
        '--advertised',
        claim,
      );
      expect([found.codes, found.returns.at(-1).lowest]).toEqual([codes, lowest]);
    }
  });
});

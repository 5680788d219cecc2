import fc from 'fast-check';
import { expect, it } from 'vitest';
import {
  InputError,
  parseRoundLine,
  readRoundsFile,
  SITE_RULES,
  StatedTally,
  verifyRound,
} from '../../src/index.ts';
import { ORACLE } from '../sites/oracle.ts';
import { QUOTED } from '../sites/published.ts';

const DICE = {
  site: 'stake',
  game: 'dice',
  serverSeed: 'server seed',
  clientSeed: 'client seed',
  nonce: 1,
  outcome: { roll: 74.67 },
};
const line = (change = {}) => JSON.stringify({ ...DICE, ...change });

async function read(pieces) {
  const rounds = [];
  for await (const some of readRoundsFile(pieces)) rounds.push(...some);
  return rounds;
}

it('gives the same rounds and line numbers wherever the text is split', async () => {
  const text = `\n${line()}\r\n  \r\n${line({ nonce: 2 })}`;
  for (let at = 0; at <= text.length; at++) {
    expect(await read([text.slice(0, at), text.slice(at)])).toMatchObject([
      { nonce: 1, line: 2 },
      { nonce: 2, line: 4 },
    ]);
  }
});

it.each([
  { site: 'Stake', game: 'DICE' },
  { nonce: '1', outcome: { Roll: '74.67', colour: [{}] } },
  { clientSeed: undefined, Client_Seed: 'client seed' },
  { serverSeedHash: null, amount: null, payout: '', params: null },
  { params: { target: '50.5', condition: 'Above' }, amount: 1e-7, payout: 2e-7 },
  { id: {}, time: 'noon', multiplier: 'x2', steps: [null], currency: 7, origin: [[[]]] },
])('reads %j as the plain round', (change) => {
  expect(verifyRound(parseRoundLine(line(change))).verdict).toBe('match');
});

it('keeps every digit of a seed that has no quotes', () => {
  const seed = '560224986152234798766370';
  const outcome = ORACLE.stake.dice({ s: DICE.serverSeed, c: seed, n: 1 });
  const round = parseRoundLine(line({ outcome }).replace('"client seed"', seed));
  expect([round.clientSeed, verifyRound(round).verdict]).toEqual([seed, 'match']);
});

it("takes a seed that looks like a spreadsheet's number only if the round then matches", () => {
  const clientSeed = '5.60225E+23';
  const outcome = ORACLE.stake.dice({ s: DICE.serverSeed, c: clientSeed, n: 1 });
  expect(parseRoundLine(line({ clientSeed, outcome })).clientSeed).toBe(clientSeed);
  expect(() => parseRoundLine(line({ clientSeed }), 9)).toThrow(/^Line 9: "clientSeed".*lost digits/);
  expect(() => parseRoundLine(line().replace('"client seed"', clientSeed))).toThrow('lost digits');
});

it('lets a game without a rule have any outcome', () => {
  expect(
    verifyRound(parseRoundLine(line({ game: 'zoo', clientSeed: undefined, outcome: { result: ['a'] } })))
      .state,
  ).toBe('unknown-game');
});

it.each([
  [line().slice(0, 50), 'cut short'],
  ['[1]', 'JSON object'],
  [line({ site: undefined }), 'no "site"'],
  [line({ clientSeed: undefined }), 'no "clientSeed"'],
  [line({ serverSeed: true }), '"serverSeed"'],
  [line({ nonce: -1 }), '"nonce"'],
  [line({ nonce: 1.5 }), '"nonce"'],
  [line({ nonce: 2 ** 53 }), '"nonce"'],
  [line({ serverSeedHash: 'abc' }), 'hex characters'],
  [line({ payout: '-1' }), '"payout"'],
  [line({ outcome: 74.67 }), '"outcome"'],
  [line({ outcome: { roll: 'high' } }), '"outcome.roll"'],
  [line({ params: { picks: [1.5] } }), '"params.picks"'],
  [line({ params: { condition: 'sideways' } }), '"params.condition"'],
  [line({ outcome: { roll: 0 } }).replace(':0}', `:${'['.repeat(20_000)}${']'.repeat(20_000)}}`), 'nested'],
])('refuses a bad line by its number and cause (%#)', async (text, cause) => {
  const error = await read([`${line()}\n${text}\n`]).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(InputError);
  expect(error.message).toMatch(/^Line 2: /);
  expect(error.message).toContain(cause);
});

it('refuses an endless line without reading on', async () => {
  let pieces = 0;
  function* endless() {
    for (pieces = 1; ; pieces++) yield 'x'.repeat(100_000);
  }
  await expect(read(endless())).rejects.toThrow('Line 1: The line is too long');
  expect(pieces).toBe(11);
});

it('either judges or refuses a damaged round, and never crashes', () => {
  const odd = fc.oneof(
    fc.jsonValue({ maxDepth: 2 }),
    fc.nat(70),
    fc.array(fc.nat(70)),
    fc.constantFrom('1e999', '1e-999', '0', 1e308, 1e-320, 2 ** 53 - 1),
  );
  const top = fc.constantFrom(
    'serverSeed',
    'clientSeed',
    'nonce',
    'amount',
    'payout',
    'multiplier',
    'steps',
    'params',
    'outcome',
  );
  const inner = fc.constantFrom(
    'mines',
    'tiles',
    'picks',
    'rows',
    'target',
    'edge',
    'lower',
    'upper',
    'segments',
    'roll',
    'result',
    'safe',
    'hit',
    'cards',
    'hands',
    'slot',
  );
  const damage = fc.oneof(
    fc.tuple(fc.constant(''), top, odd),
    fc.tuple(fc.constantFrom('params', 'outcome'), inner, odd),
  );
  const survives = fc.property(
    fc.constantFrom(...QUOTED),
    fc.array(damage, { maxLength: 3 }),
    (round, changes) => {
      const damaged = { amount: '1', payout: '2', ...structuredClone(round) };
      for (const [group, key, value] of changes)
        Object.assign(damaged, group ? { [group]: { ...damaged[group], [key]: value } } : { [key]: value });
      const tally = new StatedTally(SITE_RULES);
      try {
        tally.add(parseRoundLine(JSON.stringify(damaged)));
      } catch (error) {
        return error instanceof InputError;
      }
      return Object.values(tally.report().counts).includes(1);
    },
  );
  fc.assert(survives, { seed: 8, numRuns: Number(process.env.FUZZ_RUNS ?? 2000) });
});

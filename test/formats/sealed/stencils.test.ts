import fc from 'fast-check';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { ObservationSchema } from '../../../src/core/observation.ts';
import { Stencils } from '../../../src/formats/sealed/stencils.ts';
import { diceRound, sha256 } from '../sample-session.ts';

const RUNS = { seed: 7, numRuns: Number(process.env.FUZZ_RUNS ?? 3000) };

/** Looks ahead, so that the values inside an object are found as well. */
const VALUE = /(?<=:)(?=("[^"]*"|\[[^\]]*\]|\{[^{}]*\}|[\w.]+))/g;

const KINDS = [
  (n) => ({ ...diceRound('lucky', n), sent: { game: 'dice', params: {}, amount: `0.${n}` } }),
  (n) => ({
    kind: 'round',
    id: `a bet with a long id ${n}`,
    game: 'mines',
    params: { picks: [n % 25, 3], inverted: n % 3 === 0, chips: { red: n } },
    outcome: { rows: [[1], [2]], path: n % 3 ? 'LR' : 'R' },
    steps: [`1.${n}`],
    values: { 'bet.roll': n },
  }),
  (n) => ({ kind: 'pair', hash: sha256(`${n}`), clientSeed: `(ключ*) ${n}`, counter: n }),
];

const lineOf = (kind, n) =>
  JSON.stringify({ ...kind(n), seq: n, at: 1.7e12 + n, source: n % 7 ? 'traffic' : 'typed' });

/** What a reader without stencils makes of a line. */
function parsed(line) {
  try {
    return v.parse(ObservationSchema, JSON.parse(line));
  } catch {
    return undefined;
  }
}

const stencils = new Stencils(ObservationSchema);
for (const kind of KINDS) for (let n = 0; n < 1000; n++) stencils.learn(lineOf(kind, n));

const line = fc.tuple(fc.constantFrom(...KINDS), fc.nat(9999)).map(([kind, n]) => lineOf(kind, n));

function expectNoOtherReading(line) {
  const read = stencils.read(line);
  if (read === undefined) return;
  expect(read).toStrictEqual(parsed(line));
  expect(JSON.stringify(read)).toBe(JSON.stringify(parsed(line)));
}

test('a line like the earlier ones is read as JSON.parse and the schema read it', () => {
  const property = fc.property(line, (line) => {
    expect(stencils.read(line)).toBeDefined();
    expectNoOtherReading(line);
  });
  fc.assert(property, { ...RUNS, numRuns: 200 });
});

test('with any one value replaced, it is read the same or left to them', () => {
  const texts = [
    '',
    '1.',
    '1e1000',
    '-1',
    'LRX',
    'a\\"b',
    '\\u0031',
    '\t',
    '\\',
    ...[64, 65, 80, 81, 128, 129].map((length) => '1'.repeat(length)),
  ];
  const numbers = [
    '-0',
    '-1',
    '01',
    '1.',
    '.5',
    '0.5',
    '1E2',
    '1e999',
    '-1e999',
    '8640000000000001',
    '9007199254740992',
  ];
  const others = [
    'null',
    'true',
    'nope',
    '[]',
    '[-1]',
    '[1,]',
    '["]"]',
    '{}',
    '{"red":"1"}',
    '{"__proto__":1}',
    '1,"seq":2',
    '"round"',
    '"gap"',
  ];
  const values = [...texts.map((text) => `"${text}"`), ...numbers, ...others];
  for (const line of KINDS.map((kind) => lineOf(kind, 5))) {
    for (const { index, 1: old } of line.matchAll(VALUE)) {
      for (const value of values)
        expectNoOtherReading(line.slice(0, index) + value + line.slice(index + old.length));
    }
  }
});

test('so it is after any splice', () => {
  const piece = fc.string({ unit: fc.constantFrom(...'09.eE-+",:[]{}\\ a\r\0é'), maxLength: 3 });
  const property = fc.property(line, fc.noBias(fc.nat()), fc.nat(2), piece, (line, place, cut, piece) => {
    const at = place % (line.length + 1);
    expectNoOtherReading(line.slice(0, at) + piece + line.slice(at + cut));
  });
  fc.assert(property, RUNS);
});

test('fields that the schema does not know are dropped as it drops them', () => {
  const own = new Stencils(ObservationSchema);
  const kind = (n) => ({ ...diceRound('lucky', n), params: { target: n, later: n } });
  for (let n = 0; n < 1000; n++) own.learn(lineOf(kind, n));
  expect(own.read(lineOf(kind, 5)).params).toStrictEqual({ target: 5 });
});

test('two kinds with the same fields are each held to their own schema', () => {
  const own = new Stencils(ObservationSchema);
  const kind = (n) => ({ kind: n % 3 ? 'pair' : 'rotation', hash: sha256('one'), counter: n });
  for (let n = 0; n < 1000; n++) {
    const line = lineOf(kind, n);
    expect(own.read(line) ?? parsed(line)).toStrictEqual(parsed(line));
    own.learn(line);
  }
});

import { beforeEach, expect, test } from 'vitest';
import { StablePanel } from '../../src/content/stable-panel.ts';

const OLD = { hash: 'old', nextHash: 'new', clientSeed: 'first', counter: 7 };
const NEW = { hash: 'new', nextHash: 'later', clientSeed: 'second', counter: 0 };

let settled;
let now;
beforeEach(() => {
  settled = new StablePanel();
  now = 0;
});

const panelOf = (values, more = {}) => ({
  pair: Object.fromEntries(
    Object.entries(values).map(([name, value]) => [
      name,
      { value: String(value), editable: name === more.editable },
    ]),
  ),
  reveals: [],
  candidates: [],
  ...more,
});

/** Shows the values for a while, and gives what was recorded. */
function show(values, milliseconds = 500, more = {}) {
  const seen = [];
  for (const end = now + milliseconds; now < end; now += 20)
    seen.push(...settled.read(panelOf(values, more), now).seen);
  return seen;
}
const pair = (values) => ({ kind: 'pair', ...values });

test('a reading is recorded once, and again when the dialog comes back', () => {
  expect([...show(OLD), ...show({}), ...show(OLD)]).toEqual([pair(OLD), pair(OLD)]);
});

test('a dialog that closes at once still gives its hash', () => {
  expect([...show(OLD, 1), ...show({})]).toEqual([pair(OLD)]);
});

test('a hash on screen is recorded ahead of a request', () => {
  expect(settled.read(panelOf(OLD), 0, true).seen).toEqual([pair(OLD)]);
});

test('a counter that a bet has overtaken is not recorded after it', () => {
  show(OLD);
  settled.read(panelOf({ ...OLD, counter: 8 }), now, true);
  expect(show({ ...OLD, counter: 8 })).toEqual([pair({ ...OLD, counter: undefined })]);
});

test('old values beside a new hash are held back until they change', () => {
  show(OLD);
  expect(show({ ...OLD, hash: 'new' })).toEqual([pair({ hash: 'new' })]);
  expect(show(NEW)).toEqual([pair(NEW)]);
});

test('a new client seed beside the old hash is not recorded with it', () => {
  show(OLD);
  expect([...show({ ...OLD, clientSeed: 'second', counter: 0 }, 1000), ...show(NEW)]).toEqual([pair(NEW)]);
});

test('a change of hash is a rotation only after the player acted', () => {
  show(OLD);
  settled.acted(now);
  expect(show(NEW)).toEqual([{ kind: 'rotation', hash: 'new' }, pair(NEW)]);
  expect(show(OLD)).toEqual([pair(OLD)]);
});

test('what the player types is not a reading', () => {
  show(OLD, 500, { editable: 'clientSeed' });
  expect(show({ ...OLD, clientSeed: 'typing' }, 5000, { editable: 'clientSeed' })).toEqual([]);
});

test("a seed beside another bet's hash for a moment is not presented for it", () => {
  const details = (seed, hash) => ({ reveals: [{ serverSeed: { value: seed }, hash: { value: hash } }] });
  expect([...show({}, 100, details('one', 'B')), ...show({}, 1000, details('two', 'B'))]).toEqual([
    { kind: 'reveal', serverSeed: 'two', hash: 'B' },
  ]);
});

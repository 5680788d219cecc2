import { createHash, createHmac } from 'node:crypto';
import * as v from 'valibot';
import { expect, it } from 'vitest';
import { checkResult } from '../../../src/core/checks/result.ts';
import { GAMES } from '../../../src/core/games/catalogue.ts';
import { candidateDigests, candidateReadings } from '../../../src/core/schemes/candidates.ts';
import { MethodChoiceSchema, ruleFromSpec } from '../../../src/core/schemes/method-choice.ts';
import { isWorkable } from '../../../src/core/schemes/workable.ts';
import { rulesFor } from '../../../src/sites/rules.ts';

const [S, C] = ['0123456789abcdef'.repeat(2), 'lucky'];
const seedsAt = (nonce) => ({ serverSeed: S, clientSeed: C, nonce });
const hash = (name, text) => createHash(name).update(text).digest('hex');
const mac = (name, key, text) => createHmac(name, key).update(text).digest('hex');
const head = (hex, digits, from = 0) => Number.parseInt(hex.slice(from, from + digits), 16);

const DICE = {
  digest: { hash: 'sha256', key: '{server}', message: '{client}:{nonce}:{cursor}' },
  numbers: { digits: 8, reduce: 'scale' },
  draw: { kind: 'roll', range: 10_001, divisor: 100 },
};

it('builds rules that are confirmed only if the player says that the site publishes them', () => {
  for (const published of [true, false]) {
    const rules = rulesFor('casino.test', { published, like: 'stake', games: { dice: DICE }, firstNonce: 1 });
    expect(rules).toMatchObject({ id: 'casino.test', seeding: 'pair', firstNonces: [1] });
    expect(Object.values(rules.games).filter((rule) => rule.confirmed !== published || rule.payout)).toEqual(
      [],
    );
    expect(
      rules.games.dice.variants[0].deal(
        { serverSeed: 'server seed', clientSeed: 'client seed', nonce: 1 },
        {},
      ),
    ).toEqual({ roll: 74.67 });
    expect(rules.commit(S)).toEqual(
      expect.arrayContaining([hash('sha256', S), hash('sha512', Buffer.from(S, 'hex'))]),
    );
  }
});

it("never lets a choice replace a listed site's rules", () => {
  expect(rulesFor('stake', { published: true, like: 'duel' })).toBe(rulesFor('stake'));
  expect(rulesFor('casino.test')).toBeUndefined();
  expect(rulesFor('casino.test', { published: false, like: 'cryptogames' }).seeding).toBe('per-bet');
});

it.each([
  ['code in a template', 'dice', { digest: { ...DICE.digest, message: '{process.exit()}' } }],
  ['no server seed', 'dice', { digest: { hash: 'sha256', message: '{client}:{nonce}' } }],
  ["another game's draw", 'mines', {}],
  ['an unknown game', 'slots', {}],
  ['too few characters for the range', 'dice', { numbers: { digits: 2, reduce: 'unbiased' } }],
  [
    'a rejection that would never end',
    'dice',
    { numbers: { digits: 13, reduce: 'modulo', rejectFrom: 1e6 } },
  ],
  ['more characters than the digest has', 'dice', { numbers: { digits: 128, reduce: 'modulo' } }],
])('refuses a method with %s', (_fault, game, change) => {
  expect(v.is(MethodChoiceSchema, { published: true, games: { dice: DICE } })).toBe(true);
  expect(v.is(MethodChoiceSchema, { published: true, games: { [game]: { ...DICE, ...change } } })).toBe(
    false,
  );
});

it.each([...GAMES.keys()])('can save, deal and bound every reading that it offers for %s', (game) => {
  const params = { mines: 24, rows: 16, segments: 50, tileCount: 1, moles: 3, difficulty: 'easy' };
  const specs = candidateReadings(game).map((reading) => ({ digest: candidateDigests()[3], ...reading }));
  const workable = specs.filter((spec) => ruleFromSpec(game, spec));
  expect(workable.length).toBeGreaterThan(10);
  for (const spec of workable) {
    expect(v.is(MethodChoiceSchema, { published: false, games: { [game]: spec } })).toBe(true);
    const rule = ruleFromSpec(game, spec);
    const dealt = rule.variants[0].deal(seedsAt(1), params);
    expect(rule.fits(dealt, dealt, params)).toBe(true);
    expect(rule.luck(params, dealt)).toSatisfy((luck) => luck > 0 && luck <= 1);
  }
});

function skippingRepeats(first) {
  const mines = new Set();
  for (let hex = first, at = 0; mines.size < 20; at += 2) {
    if (at === hex.length) [hex, at] = [hash('sha256', hex), 0];
    mines.add(head(hex, 2, at) % 25);
  }
  return [...mines];
}

it.each([
  ['dice', (n) => ({ roll: (head(mac('sha512', S, `${C}-${n}`), 8) % 10001) / 100 })],
  [
    'dice',
    (n) => ({ roll: Number(((head(hash('sha256', `${S}:${C}:${n}`), 13) / 2 ** 52) * 100).toFixed(2)) }),
  ],
  ['dice', (n) => ({ roll: Number(BigInt(`0x${hash('sha256', C + S + n)}`) % 100n) + 1 })],
  [
    'dice',
    (n) => ({
      roll: Math.floor((head(mac('sha256', Buffer.from(S, 'hex'), `${C}:${n}`), 8) / 2 ** 32) * 10000) / 100,
    }),
  ],
  [
    'limbo',
    (n) => ({
      result: Math.max(1, Math.floor(97 / (1 - head(mac('sha256', `${C}_${n}`, S), 13) / 2 ** 52)) / 100),
    }),
  ],
  ['mines', (n) => ({ mines: skippingRepeats(hash('sha256', `${S}-${C}-${n}`)) })],
])('offers a method that fits a home-made %s (%#)', (game, deal) => {
  const shown = [1, 2, 3, 4, 5, 6].map(deal);
  const fitsAll = (rule) =>
    shown.every((outcome, i) => checkResult(rule, seedsAt(i + 1), { mines: 20 }, outcome).state === 'match');
  const readings = candidateReadings(game);
  const found = candidateDigests()
    .flatMap((digest) => readings.map((reading) => ({ digest, ...reading })))
    .find((spec) => isWorkable(game, spec) && fitsAll(ruleFromSpec(game, spec)));
  expect(checkResult(ruleFromSpec(game, found), seedsAt(99), { mines: 20 }, deal(99)).state).toBe('match');
});

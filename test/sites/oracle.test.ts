import fc from 'fast-check';
import { expect, it } from 'vitest';
import { SITE_RULES } from '../../src/sites/rules.ts';
import { minesweeper, ORACLE } from './oracle.ts';

const hexSeed = fc
  .uint8Array({ minLength: 1, maxLength: 140 })
  .map((seed) => Buffer.from(seed).toString('hex'));
const anySeed = fc.oneof(
  hexSeed,
  fc.string({ unit: 'grapheme' }),
  fc.string({ minLength: 200, maxLength: 300 }),
  fc.constantFrom('', '007', '1e21', 'a:b:1', '{nonce}', ' é ', '$&'),
);
const nonce = fc.oneof(fc.nat(1000), fc.maxSafeNat());

function settings({ settings }) {
  const anyValue = ({ name, kind, values, min, max }) => {
    if (name === 'gameSeed') return fc.string({ minLength: 1 });
    if (values) return fc.constantFrom(...values);
    return kind === 'text'
      ? fc.option(fc.string(), { nil: undefined })
      : fc.integer({ min, max: Math.min(max, 24) });
  };
  const deciding = settings.filter(({ decides }) => decides === 'outcome');
  return fc.record(Object.fromEntries(deciding.map((setting) => [setting.name, anyValue(setting)])));
}

/** Crash has no seed pair, and is held to its own oracle in test/core/chains. */
const RULES = Object.values(SITE_RULES).flatMap(({ id, games }) =>
  Object.keys(games)
    .filter((game) => !games[game].crash)
    .map((game) => [id, game]),
);

it.each(RULES)('%s %s agrees with a separate implementation, and so does its working', (site, game) => {
  const rule = SITE_RULES[site].games[game];
  const [method] = rule.variants;
  const serverSeed = site === 'duel' || site === 'liqd' ? hexSeed : anySeed;
  const agrees = fc.property(serverSeed, anySeed, nonce, settings(rule), (s, c, n, params) => {
    const seeds = { serverSeed: s, clientSeed: c, nonce: n };
    const expected = ORACLE[site][game]({ s, c, n }, params);
    // The oracle has only some of Winna's tables.
    fc.pre(site !== 'winna' || expected !== undefined);
    const dealt = method.deal(seeds, params);
    expect(dealt).toMatchObject(expected);
    expect(rule.fits(dealt, expected, params)).toBe(true);
    expect(method.explain(seeds, params).outcome).toEqual(dealt);
  });
  fc.assert(agrees, { seed: 3, numRuns: 60 });
});

it("reads CryptoGames' boards three characters at a time as a variant", () => {
  const variant = SITE_RULES.cryptogames.games.mines.variants.find(({ name }) => name === 'three-characters');
  const agrees = fc.property(anySeed, anySeed, fc.integer({ min: 1, max: 24 }), (s, c, mines) => {
    expect(variant.deal({ serverSeed: s, clientSeed: c, nonce: 0 }, { mines }).mines).toEqual(
      minesweeper({ s, c }, mines, 3),
    );
  });
  fc.assert(agrees, { seed: 3 });
});

it('keeps the key as text apart from the same key as bytes', () => {
  const [s, c] = ['ab'.repeat(32), 'client'];
  for (const site of ['stake', 'liqd', 'stake', 'duel', 'bcgame', 'stake']) {
    const dealt = SITE_RULES[site].games.dice.variants[0].deal(
      { serverSeed: s, clientSeed: c, nonce: 1 },
      {},
    );
    expect(dealt).toEqual(ORACLE[site].dice({ s, c, n: 1 }, {}));
  }
});

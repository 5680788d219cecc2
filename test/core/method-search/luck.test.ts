import fc from 'fast-check';
import { expect, it } from 'vitest';
import { chanceOf, handicapOf } from '../../../src/core/method-search/evidence.ts';
import { finish, searchGame } from '../../../src/core/method-search/search.ts';
import { ruleFromSpec } from '../../../src/core/schemes/method-choice.ts';
import { SITE_RULES } from '../../../src/sites/rules.ts';
import { type Dealing, fromElsewhere, samplesAt } from './play.ts';
import { programOf } from './programs.ts';

const stuck: Dealing = (seeds, turn) => ({ ...fromElsewhere(seeds, turn), nonce: 0 });

it.each<[string, string, number, Dealing]>([
  ['coinflip', 'CraftBet', 120, fromElsewhere],
  ['coinflip', 'the last bit of a digest', 60, stuck],
  ['wheel', 'a size for each risk, never stated', 20, fromElsewhere],
  ['roulette', 'two zeros', 20, stuck],
  ['crash', 'Wake', 20, fromElsewhere],
  // Each round shares most of its digests with the one before.
  ['plinko', 'Wake', 20, fromElsewhere],
  ['plinko', 'only a count of lefts, with no rows stated', 20, fromElsewhere],
])(
  '%s (%s) gets no method from results that its seeds did not give',
  { timeout: 60_000 },
  async (game, name, most, dealing) => {
    const property = fc.asyncProperty(
      fc.string(),
      fc.integer({ min: 1, max: most }),
      async (player, rounds) => {
        const samples = await samplesAt(programOf(game, name), rounds, dealing, player);
        expect(samples).toHaveLength(rounds);
        expect(finish(searchGame(game, samples, Object.values(SITE_RULES))).status).not.toBe('found');
      },
    );
    await fc.assert(property, { seed: 16, numRuns: 3, examples: [['all the rounds', most]] });
  },
);

it('one spin that is recorded again and again counts once', async () => {
  const [spin] = await samplesAt(programOf('roulette', 'plinkoo'), 1);
  expect(finish(searchGame('roulette', Array(30).fill(spin), [])).status).not.toBe('found');
});

it.each([0.5, 0.2])(
  'a method that fits by a chance of %f ever looks one in 50 at most once in 50',
  (luck) => {
    // Exactly, over every course of 80 rounds: the chance of each count of fits that has not yet reached the limit.
    let open = [1];
    let reached = 0;
    for (let rounds = 1; rounds <= 80; rounds++) {
      const before = open;
      open = Array.from({ length: rounds + 1 }, (_, fits) => {
        const share = (before[fits] ?? 0) * (1 - luck) + (before[fits - 1] ?? 0) * luck;
        const isReached =
          chanceOf(Array.from({ length: rounds }, (_, round) => ({ luck, fits: round < fits }))) <= 0.02;
        reached += isReached ? share : 0;
        return isReached ? 0 : share;
      });
    }
    expect(reached).toSatisfy((chance) => chance > 0.002 && chance <= 0.02);
  },
);

it.each([1, 10, 500_000])(
  'the shares of %i methods in the limit add up to no more than the whole',
  (places) => {
    let sum = 0;
    for (let place = 1; place <= places; place++) sum += 1 / handicapOf(place, places);
    expect(sum).toBeLessThanOrEqual(1);
  },
);

const byRanks = Array.from({ length: 52 }, (_, place) => 52 + (place % 13) * 4);
const floats = { digits: 8, reduce: 'scale' };

it.each([
  [
    'tower',
    floats,
    { kind: 'sample', by: 'swap-by-one', first: 0 },
    { layout: { rows: 2, columns: 3, safe: 1 } },
    {},
  ],
  [
    'tower',
    floats,
    { kind: 'sample', by: 'swap-by-one', first: 0 },
    { layout: { rows: 1, columns: 9, safe: 4 } },
    {},
  ],
  [
    'hilo',
    { digits: 2, reduce: 'modulo' },
    { kind: 'sample', by: 'swap-backward', first: 0, deck: byRanks },
    {},
    { cards: [0] },
  ],
  ['hilo', floats, { kind: 'each', deck: byRanks, noTies: true }, {}, { cards: [0, 0] }],
  ['limbo', floats, { kind: 'limbo', formula: 'discounted', edge: 3, places: 2, nearest: true }, {}, {}],
  [
    'limbo',
    floats,
    { kind: 'limbo', formula: 'shifted', edge: 1, places: 2, bust: { every: 20, digits: 64 } },
    {},
    {},
  ],
])('no result of %s comes up more often than its luck says (%#)', (game, numbers, draw, params, shown) => {
  const DEALS = 4000;
  const rule = ruleFromSpec(game, {
    digest: { hash: 'sha256', key: '{server}', message: '{client}:{nonce}' },
    numbers,
    draw,
  });
  const deals = Array.from({ length: DEALS }, (_, nonce) =>
    rule.variants[0].deal({ serverSeed: 's', clientSeed: 'c', nonce }, params, shown),
  );
  for (const { alsoShownAs: _, ...result } of deals.slice(0, 40)) {
    const most = rule.luck(params, result) * DEALS;
    expect(deals.filter((dealt) => rule.fits(dealt, result, params)).length).toBeLessThan(
      most + 4 * Math.sqrt(most) + 2,
    );
  }
});

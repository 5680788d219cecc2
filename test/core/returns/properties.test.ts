import fc from 'fast-check';
import { expect, test } from 'vitest';
import { workOutOdds } from '../../../src/core/returns/calculator.ts';
import { readPays } from '../../../src/core/returns/read.ts';
import * as exact from './exact.ts';
import { codesOf, firstOf, kenoBet, returnsOf } from './tallied.ts';

const check = (property) => fc.assert(property, { seed: 17, numRuns: 200 });
const whole = (min, max) => fc.integer({ min, max });

const tableOf = (game, sizes, chancesOf) =>
  sizes.chain((size) => {
    const chances = chancesOf(size);
    const cents = fc.array(fc.oneof(whole(0, 200), whole(0, 100_000)), {
      minLength: chances.length,
      maxLength: chances.length,
    });
    return cents.map((pays) => ({ game, size, chances, cents: pays }));
  });
const table = fc.oneof(
  tableOf('plinko', whole(8, 16), exact.plinkoChances),
  tableOf('keno', whole(1, 10), exact.kenoChances),
  tableOf('wheel', whole(2, 50), exact.wheelChances),
);

function betOn({ game, size, cents }, entry) {
  const paid = { amount: '1', payout: String(cents[entry] / 100), multiplier: String(cents[entry] / 100) };
  if (game === 'keno') return { ...kenoBet(size, entry), ...paid };
  return {
    game,
    params: { rows: size, segments: size, risk: 'low' },
    outcome: { slot: entry, segment: entry },
    ...paid,
  };
}

test('the calculator gives the exact return of any table, however it is written', () => {
  const styles = fc.constantFrom(
    (pays) => pays.join(' '),
    (pays) => JSON.stringify(pays),
    (pays) => pays.map((pay) => `${pay}x`).join(''),
    (pays) => pays.map((pay) => `${pay}×`.replace('.', ',')).join('\n'),
    (pays) => pays.map((pay) => pay.toFixed(2).replace('.', ',')).join(', '),
    (pays) => pays.map((pay) => `x${pay.toFixed(2)}`).join('\t'),
  );
  check(
    fc.property(table, styles, ({ game, chances, cents }, write) => {
      const text = write(cents.map((pay) => pay / 100));
      const read = readPays(text);
      expect(workOutOdds({ game, ...read }).return).toBeCloseTo(exact.tableReturn(chances, cents), 7);
    }),
  );
});

test('keno is exact on any board', () => {
  check(
    fc.property(whole(20, 80), whole(10, 19), whole(1, 10), (numbers, drawn, picks) => {
      const cents = Array.from({ length: picks + 1 }, (_, hits) => 37 * hits ** 3);
      const answer = workOutOdds({ game: 'keno', numbers, drawn, pays: cents.map((pay) => pay / 100) });
      expect(answer.return).toBeCloseTo(
        exact.tableReturn(exact.kenoChances(picks, numbers, drawn), cents),
        7,
      );
    }),
  );
});

test('a table that its bets have shown whole has its exact return', () => {
  check(
    fc.property(table, (one) => {
      const [found] = returnsOf(one.cents.map((_, entry) => betOn(one, entry))).returns;
      expect(found.isRange).toBeUndefined();
      expect(Math.abs(found.lowest - exact.tableReturn(one.chances, one.cents))).toBeLessThan(0.0051);
    }),
  );
});

test('a part of a usual table never gives more than the whole, and never accuses it', () => {
  check(
    fc.property(
      table,
      fc.array(fc.nat(), { minLength: 1, maxLength: 30 }),
      ({ cents: drawn, ...one }, entries) => {
        const mirrored = drawn.map((_, slot) => drawn[Math.min(slot, drawn.length - 1 - slot)]);
        const cents = { plinko: mirrored, keno: drawn.toSorted((a, b) => a - b), wheel: drawn }[one.game];
        const truth = exact.tableReturn(one.chances, cents);
        const bets = entries.map((entry) => betOn({ ...one, cents }, entry % cents.length));
        const report = returnsOf(bets, Math.min(100, truth).toFixed(2));
        expect(report.returns[0].lowest).toBeLessThan(truth + 0.0051);
        expect(codesOf(report)).toEqual([]);
      },
    ),
  );
});

/** How a site writes its figures. */
const habits = fc.record({
  amount: fc.constantFrom('0.01', '0.03', '0.10', '0.37', '1.00', '25.00', '0.00001234', '4000.00'),
  payoutPlaces: fc.constantFrom(2, 8),
  multiplierPlaces: fc.constantFrom(2, 4, 8),
  nearest: fc.boolean(),
  paysShownMultiplier: fc.boolean(),
  shows: fc.constantFrom('payout', 'multiplier', 'both', 'steps'),
});

function paidAt(
  offers: exact.Fraction[],
  { amount, payoutPlaces, multiplierPlaces, nearest, paysShownMultiplier, shows },
) {
  const steps = offers.map((offer) => exact.written(offer, multiplierPlaces, nearest));
  const used = paysShownMultiplier ? exact.fractionOf(steps.at(-1)) : offers.at(-1);
  const payout = exact.written(
    exact.times(used, exact.fractionOf(amount)),
    Math.max(payoutPlaces, amount.length - 2 > 7 ? 8 : 2),
    nearest,
  );
  return {
    amount,
    ...(shows !== 'multiplier' && { payout }),
    ...(shows !== 'payout' && { multiplier: steps.at(-1) }),
    ...(shows === 'steps' && { steps }),
  };
}

/** `keeps(step)` is what the ladder returns there. */
function minesBet([mines, picks], keeps, habit) {
  const offers = firstOf(picks).map((at) =>
    exact.times(keeps(at + 1), exact.inverse(exact.minesChance(mines, at + 1))),
  );
  return { game: 'mines', params: { mines, picks: firstOf(picks) }, ...paidAt(offers, habit) };
}

const climb = whole(1, 15).chain((mines) => fc.tuple(fc.constant(mines), whole(1, 10)));
const PRECISE = { amount: '1.00', payoutPlaces: 8, multiplierPlaces: 8, shows: 'both' };

test('an edge that is taken once raises nothing, whatever the stakes and the rounding', () => {
  const dice = fc.tuple(whole(1, 9800), fc.constantFrom('over', 'under'), fc.constantFrom(10_000, 10_001));
  check(
    fc.property(
      whole(900, 1000),
      fc.array(fc.tuple(climb, dice, habits), { minLength: 1, maxLength: 12 }),
      (tenths, rounds) => {
        const keeps = exact.over(tenths, 1000);
        const bets = rounds.flatMap(([steps, [winning, condition, rolls], habit]) => {
          const target = (condition === 'under' ? winning : rolls - 1 - winning) / 100;
          const prize = exact.times(keeps, exact.over(rolls, winning));
          return [
            minesBet(steps, () => keeps, habit),
            { game: 'dice', params: { target, condition }, ...paidAt([prize], habit) },
          ];
        });
        expect(codesOf(returnsOf(bets, String(tenths / 10)))).toEqual([]);
      },
    ),
  );
});

test('a lower edge that is taken once is below the claim by its exact gap, and no edge at every step', () => {
  check(
    fc.property(whole(900, 979), climb, (tenths, steps) => {
      const keeps = () => exact.over(tenths, 1000);
      const report = returnsOf(
        [minesBet(steps, keeps, { ...PRECISE, amount: '200.00', shows: 'steps' })],
        '99',
      );
      fc.pre(report.returns.length > 0);
      expect(report.returns).toMatchObject([{ lowest: tenths / 10, highest: tenths / 10 }]);
      expect(codesOf(report)).toEqual(['return-below-claim']);
      expect(Number(report.findings[0].data.amount)).toBeCloseTo(2 * (99 - tenths / 10), 4);
    }),
  );
});

test('an edge at every step shows from two steps, or from one payout and the claim', () => {
  check(
    fc.property(
      whole(90, 99),
      climb,
      fc.constantFrom('steps', 'payout', 'two rounds'),
      (kept, [mines, picks], seen) => {
        fc.pre(picks > 1);
        const keeps = (step): exact.Fraction => [BigInt(kept) ** BigInt(step), 100n ** BigInt(step)];
        const bet = minesBet([mines, picks], keeps, {
          ...PRECISE,
          shows: seen === 'steps' ? seen : 'payout',
        });
        const others = seen === 'two rounds' ? [minesBet([7, 1], keeps, PRECISE)] : [];
        const { findings } = returnsOf([bet, ...others], seen === 'payout' ? String(kept) : undefined);
        expect(findings[0]).toMatchObject({
          code: 'edge-every-step',
          count: 1,
          data: { step: picks, perStep: kept },
        });
        expect(Math.abs(findings[0].data.percent - exact.percent(keeps(picks)))).toBeLessThan(0.0051);
      },
    ),
  );
});

import { createHmac } from 'node:crypto';
import { describe, expect, it } from 'vitest';
import { checkRound } from '../../../src/core/check-round.ts';
import { explainRound } from '../../../src/core/explain-round.ts';
import { rulesFor } from '../../../src/sites/rules.ts';

const leading = (nonce: number, digits: number) =>
  Number.parseInt(
    createHmac('sha256', 'server').update(`otter:${nonce}:0`).digest('hex').slice(0, digits),
    16,
  );
const usual = (nonce: number) => leading(nonce, 8) / 2 ** 32;
const overMax = (nonce: number) => leading(nonce, 8) / 0xffffffff;
const wide = (nonce: number) => leading(nonce, 13) / 2 ** 52;
const HUNDREDTHS = {
  dice: (float: number) => Math.floor(float * 10_001),
  limbo: (float: number) => Math.floor(99 / (1 - float)),
};

const method = (draw: object, digits = 8) => ({
  digest: { hash: 'sha256', key: '{server}', message: '{client}:{nonce}:{cursor}' },
  numbers: { digits, reduce: 'scale' },
  draw,
});
const ROLL = { kind: 'roll', range: 10_001, divisor: 100 };
const LIMBO = { kind: 'limbo', formula: 'complement', edge: 1, places: 2 };
const chosen = (choice: object) => rulesFor('casino.test', { published: true, ...choice });
const OWN = chosen({ games: { dice: method(ROLL), limbo: method(LIMBO) } });

const roundOf = (game: string, nonce: number, hundredths: number) => ({
  site: 'casino.test',
  game,
  serverSeed: 'server',
  clientSeed: 'otter',
  nonce,
  params: {},
  outcome: { [game === 'dice' ? 'roll' : 'result']: hundredths / 100 },
});

/** The first nonces at which these ways of making a float give different results. */
const [OVER_MAX_EDGE, WIDE_EDGE, LIMBO_EDGE] = [2_918_385, 2_799_015, 6317];

describe.each([
  ['divides by 0xFFFFFFFF', OWN, 'dice', OVER_MAX_EDGE, overMax, usual],
  [
    'divides by 0xFFFFFFFF, under a named scheme',
    chosen({ like: 'float-stream' }),
    'dice',
    OVER_MAX_EDGE,
    overMax,
    usual,
  ],
  ['reads 52 bits', OWN, 'dice', WIDE_EDGE, wide, usual],
  ['reads 52 bits for limbo', OWN, 'limbo', LIMBO_EDGE, wide, usual],
  [
    'reads 32 bits, under a method of 52',
    chosen({ games: { limbo: method(LIMBO, 13) } }),
    'limbo',
    LIMBO_EDGE,
    usual,
    wide,
  ],
])('at the edge of a step, a site that %s', (_, rules, game, nonce, siteFloat, ownFloat) => {
  const [theirs, ours] = [siteFloat, ownFloat].map((float) => HUNDREDTHS[game](float(nonce)));

  it('fits on either side, and no further', () => {
    const low = Math.min(theirs, ours);
    const verdicts = [-1, 0, 1, 2].map((step) => checkRound(rules, roundOf(game, nonce, low + step)).verdict);
    expect(verdicts).toEqual(['mismatch', 'match', 'match', 'mismatch']);
  });

  it('is explained by its own arithmetic', () => {
    const round = roundOf(game, nonce, theirs);
    expect(explainRound(rules, round).working.outcome).toMatchObject(round.outcome);
  });
});

it.each(['dice', 'limbo'])('away from an edge, a %s result that is one step off never fits', (game) => {
  for (let nonce = 0; nonce < 500; nonce++) {
    const dealt = HUNDREDTHS[game](usual(nonce));
    if (game === 'limbo' && dealt <= 100) continue;
    const verdicts = [-1, 0, 1].map((step) => checkRound(OWN, roundOf(game, nonce, dealt + step)).verdict);
    expect(verdicts).toEqual(['mismatch', 'match', 'mismatch']);
  }
});

it('leaves a listed site with its one reading', () => {
  const round = roundOf('dice', OVER_MAX_EDGE, HUNDREDTHS.dice(overMax(OVER_MAX_EDGE)));
  expect(checkRound(rulesFor('stake'), round).verdict).toBe('mismatch');
});

it('holds an unrounded roll to its fifth decimal', () => {
  const rules = chosen({
    games: { dice: method({ kind: 'roll', range: 100, divisor: 1, unrounded: true }) },
  });
  const verdictAt = (excess: number) =>
    checkRound(rules, roundOf('dice', 1, (wide(1) * 100 + excess) * 100)).verdict;
  expect([-2e-5, 0, 2e-5].map(verdictAt)).toEqual(['mismatch', 'match', 'mismatch']);
});

import { dice, hashDice, overUnder } from '../../core/games/dice.ts';
import { gameRule } from '../../core/games/game-rule.ts';
import { keno } from '../../core/games/keno.ts';
import { limbo, reachTarget } from '../../core/games/limbo.ts';
import { mines, minesPricing } from '../../core/games/mines.ts';
import { plinko } from '../../core/games/plinko.ts';
import { edgeSetting } from '../../core/games/shapes/settings.ts';
import { guessedPayout, payoutRule } from '../../core/payouts/payout-rule.ts';
import type { Params } from '../../core/play.ts';
import { SHA256_OF_TEXT } from '../../core/schemes/commitment.ts';
import {
  EACH,
  FIVE_HEX,
  FLOATS,
  FLOATS_52,
  limboDraw,
  ROLL_TO_100,
  sample,
} from '../../core/schemes/parts.ts';
import type { DigestSpec, DrawOf, MethodSpec } from '../../core/schemes/spec.ts';
import { siteRules } from '../../core/site-rules.ts';
import { crash } from './crash-rules.ts';
import { videoPokerRule } from './poker-rules.ts';

const HMAC_256: DigestSpec = { hash: 'sha256', key: '{server}', message: '{client}:{nonce}' };
const HMAC_512: DigestSpec = { ...HMAC_256, hash: 'sha512' };

/** The return has been 99%, then 96%, then 98%. A round's own edge always comes first. */
const EDGES = [2, 1, 4] as const;

const MINES_ORDER = [
  7, 2, 19, 25, 1, 13, 5, 24, 14, 6, 15, 9, 22, 16, 3, 17, 18, 20, 8, 21, 4, 12, 10, 23, 11,
];
const KENO_ORDER = [
  1, 30, 11, 40, 2, 29, 12, 39, 3, 28, 13, 38, 4, 27, 14, 37, 5, 26, 15, 36, 6, 25, 16, 35, 7, 24, 17, 34, 8,
  23, 18, 33, 9, 22, 19, 32, 10, 21, 20, 31,
];

function sorted(order: number[]) {
  return { standard: { digest: HMAC_256, numbers: FLOATS, draw: { ...sample('rotate-sort', 1), order } } };
}

function limboAt(usualEdge: number) {
  return ({ edge = usualEdge }: Params) => ({
    digest: HMAC_256,
    numbers: FLOATS_52,
    draw: limboDraw('complement', edge),
  });
}

type ClassicDice = MethodSpec<DrawOf<'roll' | 'sliding-roll'>>;

const NEW_DICE: ClassicDice = {
  digest: HMAC_256,
  numbers: FLOATS,
  draw: { ...ROLL_TO_100, kind: 'sliding-roll' },
};
const OLD_DICE: ClassicDice = { digest: HMAC_256, numbers: FLOATS, draw: ROLL_TO_100 };
/** The verifier's page rounds the float first, which changes about one roll in 200,000. */
const OLD_DICE_ROUNDED: ClassicDice = { ...OLD_DICE, draw: { ...ROLL_TO_100, floatPlaces: 9 } };

export const bcgame = siteRules({
  id: 'bcgame',
  name: 'BC.Game',
  seeding: 'pair',
  firstNonces: [0],
  commitments: [SHA256_OF_TEXT],
  // It has changed the return of its other games twice, and names the one in force with each bet.
  advertised: {
    crash: { percent: '99', seen: '2025-04', source: 'the help centre' },
    'video-poker': { percent: '98', seen: '2026-11', source: "the game's page" },
  },
  games: {
    // The date of the switch is unknown, so a round that names no version may be of either.
    dice: gameRule(dice, {
      confirmed: true,
      methods: {
        standard: ({ version }) => (version === 'old' ? OLD_DICE : NEW_DICE),
        old: ({ version }) => (version === 'new' ? NEW_DICE : OLD_DICE),
        'old-rounded': ({ version }) => (version === 'new' ? NEW_DICE : OLD_DICE_ROUNDED),
      },
      settings: [
        { name: 'version', kind: 'choice', values: ['new', 'old'], initial: 'new', decides: 'outcome' },
      ],
      payout: guessedPayout(overUnder({ rolls: 10_001, pricedOn: 10_000 }), EDGES),
    }),
    'hash-dice': gameRule(hashDice, {
      confirmed: true,
      methods: {
        standard: { digest: HMAC_512, numbers: FIVE_HEX, draw: { kind: 'roll', range: 100_000, divisor: 1 } },
      },
      settings: [{ name: 'target', kind: 'number', min: 0, max: 99_999, decides: 'payout' }],
    }),
    limbo: gameRule(limbo, {
      confirmed: true,
      methods: { standard: limboAt(2), 'edge-1': limboAt(1), 'edge-4': limboAt(4) },
      settings: [edgeSetting('outcome', 2)],
      payout: guessedPayout(reachTarget('result'), EDGES),
    }),
    mines: gameRule(mines, {
      confirmed: true,
      methods: sorted(MINES_ORDER),
      settings: [edgeSetting('payout', 2)],
      payout: payoutRule({
        pricing: minesPricing,
        edge: EDGES,
        // The odds are rounded to four places twice: before the edge and after it.
        rounding: { relative: 1e-12, multiplier: 1e-4, amount: 1e-8 },
        table: 'limbowin100mc/fastbet',
      }),
    }),
    'video-poker': videoPokerRule(HMAC_256, EDGES),
    crash,
    keno: gameRule(keno, { confirmed: true, methods: sorted(KENO_ORDER) }),
    plinko: gameRule(plinko, {
      confirmed: true,
      methods: { standard: { digest: HMAC_512, numbers: { ...FLOATS, reduce: 'scale-up' }, draw: EACH } },
    }),
  },
});

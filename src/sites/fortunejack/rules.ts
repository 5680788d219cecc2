import { gameRule } from '../../core/games/game-rule.ts';
import { keno, kenoPricing } from '../../core/games/keno.ts';
import { plinko, plinkoPricing } from '../../core/games/plinko.ts';
import { riskSetting } from '../../core/games/shapes/settings.ts';
import { listedTables } from '../../core/payouts/listed-tables.ts';
import { payoutRule } from '../../core/payouts/payout-rule.ts';
import type { Pricing } from '../../core/payouts/pricing.ts';
import { SHA256_OF_TEXT } from '../../core/schemes/commitment.ts';
import { EACH, sample } from '../../core/schemes/parts.ts';
import type { Draw, MethodSpec } from '../../core/schemes/spec.ts';
import { siteRules } from '../../core/site-rules.ts';
import { KENO_TABLES, PLINKO_TABLES, TABLES_SEEN } from './pay-tables.ts';

/** Each number has a nonce and a digest of its own. A round's nonce is the first that it takes. */
const numberByNumber = <D extends Draw>(draw: D): Record<string, MethodSpec<D>> => ({
  standard: {
    digest: { hash: 'sha512', key: '{server}', message: '{client}-{nonce+cursor}' },
    numbers: { digits: 16, reduce: 'scale', overMax: true, fresh: true },
    draw,
  },
});

/** Each wallet has its own last place, which may be the cent. Only USDT was seen. */
const ROUNDING = { relative: 1e-9, amount: 1e-8, coarse: { places: 2, fromStake: 0.1 } };

const paidBy = (pricing: Pricing) =>
  payoutRule({ pricing, edge: 0, rounding: ROUNDING, period: TABLES_SEEN });

export const fortunejack = siteRules({
  id: 'fortunejack',
  name: 'FortuneJack',
  seeding: 'pair',
  firstNonces: [1],
  commitments: [SHA256_OF_TEXT],
  advertised: {
    plinko: { percent: '99', seen: '2026-11-24', source: '"House edge: 1%" in its Game Rules' },
    keno: { percent: '99', seen: '2026-11-24', source: 'only a post on its blog' },
  },
  payTables: [
    ...listedTables('plinko', PLINKO_TABLES, TABLES_SEEN),
    ...listedTables('keno', KENO_TABLES, TABLES_SEEN),
  ],
  games: {
    plinko: gameRule(plinko, {
      confirmed: true,
      methods: numberByNumber(EACH),
      noncesTaken: ({ rows }) => rows,
      settings: [riskSetting(PLINKO_TABLES)],
      payout: paidBy(plinkoPricing(PLINKO_TABLES)),
    }),
    keno: gameRule(keno, {
      confirmed: true,
      methods: numberByNumber(sample('swap-forward', 1)),
      // All 40 balls are shuffled, though the first ten swaps decide the draw.
      noncesTaken: () => 40,
      settings: [riskSetting(KENO_TABLES)],
      payout: paidBy(kenoPricing(KENO_TABLES)),
    }),
  },
});

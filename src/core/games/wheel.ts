import type { Pricing } from '../payouts/pricing.ts';
import { type PayTables, tablePricing } from '../payouts/tables.ts';
import type { DrawOf } from '../schemes/spec.ts';
import type { Game } from './game.ts';
import { isWholeBetween } from './shapes/counting.ts';
import { oneSpin } from './shapes/spin.ts';

export const wheel: Game<'segments', 'segment', DrawOf<'each'>> = {
  ...oneSpin<'segments', 'segment'>('segment', ({ segments = 1 }) => segments),
  settings: [
    { name: 'segments', kind: 'choice', values: [10, 20, 30, 40, 50], initial: 10, decides: 'outcome' },
  ],
  problem: ({ segments }) => (isWholeBetween(segments, 2, 256) ? undefined : 'segments'),
};

/** Each row of the table lists the segments. */
export function wheelPricing(tables: PayTables): Pricing {
  return tablePricing(
    {
      size: ({ segments }) => segments,
      entry: (_terms, { segment }) => segment,
      chance: (_segment, segments) => 1 / segments,
    },
    tables,
  );
}

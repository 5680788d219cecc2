import * as v from 'valibot';
import type { Play } from './play.ts';

const path = v.pipe(v.string(), v.maxLength(80));

/** Where a round's `values` hold the player's picks, and what it was paid for each unit staked. */
export const PricedFieldSchema = v.object({
  picks: path,
  prize: path,
  /** The prize leaves out the stake, and is 0 or less for a loss. */
  isProfit: v.optional(v.literal(true)),
});
export type PricedField = v.InferOutput<typeof PricedFieldSchema>;

type Values = Record<string, number | number[]>;

export function readPriced({ picks, prize, isProfit }: PricedField, values: Values = {}) {
  const [tiles, stated] = [values[picks], values[prize]];
  const paid = typeof stated === 'number' && stated > 0 ? stated + Number(isProfit ?? 0) : 0;
  return {
    picks: Array.isArray(tiles) ? tiles : undefined,
    paid: typeof stated === 'number' ? paid : undefined,
  };
}

/** Just the values that the field reads. */
export const pricedValues = ({ picks, prize }: PricedField, values: Values = {}): Values =>
  Object.fromEntries(Object.entries(values).filter(([key]) => key === picks || key === prize));

export function withPrice<R extends Play & { values?: Values }>(round: R, field: PricedField): R {
  const { picks, paid = Number.NaN } = readPriced(field, round.values);
  const payout = Number((paid * Number(round.amount)).toPrecision(13));
  return {
    ...round,
    params: picks ? { ...round.params, picks } : round.params,
    payout: Number.isFinite(payout) ? String(payout) : round.payout,
  };
}

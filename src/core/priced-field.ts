import * as v from 'valibot';
import type { Play } from './play.ts';
import { isSentPath, type NamedPath } from './value-paths.ts';

export const CASHED_OUT: NamedPath = '$cashedOut';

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

/** Otherwise they are a reply's list of open tiles, which has no order and may lack the mine that was hit. */
export const hasEachPick = ({ picks }: Pick<PricedField, 'picks'>): boolean => isSentPath(picks);

export function readPriced(field: PricedField, values: Values = {}) {
  const { picks, prize, isProfit } = field;
  const [tiles, stated] = [values[picks], values[prize]];
  const paid = typeof stated === 'number' && stated > 0 ? stated + Number(isProfit ?? 0) : 0;
  const isWhole = hasEachPick(field) || paid > 0 || CASHED_OUT in values;
  return {
    picks: Array.isArray(tiles) && isWhole ? tiles : undefined,
    paid: typeof stated === 'number' ? paid : undefined,
  };
}

/** Just the values that the field reads. */
export const pricedValues = ({ picks, prize }: PricedField, values: Values = {}): Values =>
  Object.fromEntries(Object.entries(values).filter(([key]) => [picks, prize, CASHED_OUT].includes(key)));

export function withPrice<R extends Play & { values?: Values }>(round: R, field: PricedField): R {
  const { picks, paid = Number.NaN } = readPriced(field, round.values);
  const payout = Number((paid * Number(round.amount)).toPrecision(13));
  return {
    ...round,
    params: picks ? { ...round.params, picks } : round.params,
    payout: Number.isFinite(payout) ? String(payout) : round.payout,
  };
}

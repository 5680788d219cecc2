// What a rounds file says of a bet's prices, for its true return. None of it is part of the format's core, so a value
// that means something else is passed over.
import * as v from 'valibot';
import { CallsSchema, LadderSchema } from '../core/offer.ts';
import type { StatedPrices } from '../core/returns/bet.ts';
import { type Fields, isFields } from './json-fields.ts';

const LadderText = v.pipe(
  v.array(v.pipe(v.union([v.string(), v.number()]), v.transform(String))),
  LadderSchema,
);
const CallsText = v.pipe(
  v.object({ calls: v.array(v.pipe(v.string(), v.trim(), v.toLowerCase())), ranks: v.array(v.number()) }),
  CallsSchema,
);

export function addPrices(round: StatedPrices & { game: string }, fields: Fields): void {
  const ladder = fields.ladder === undefined ? undefined : v.safeParse(LadderText, fields.ladder);
  if (ladder?.success) round.ladder = ladder.output;
  if (round.game !== 'hilo') return;
  const { calls } = isFields(fields.params) ? fields.params : fields;
  const { ranks } = isFields(fields.outcome) ? fields.outcome : fields;
  const hilo = v.safeParse(CallsText, { calls, ranks });
  if (hilo.success) round.hilo = hilo.output;
}

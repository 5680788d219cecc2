// What a rounds file says of a bet's prices, for its true return. None of it is part of the format's core, so a value
// that means something else is passed over.
import * as v from 'valibot';
import { DecimalSchema } from '../core/play.ts';
import type { StatedPrices } from '../core/returns/bet.ts';
import { type Fields, isFields } from './json-fields.ts';

const MAX_STEPS = 128;

const listOf = <T extends v.GenericSchema>(item: T) =>
  v.pipe(v.array(item), v.minLength(1), v.maxLength(MAX_STEPS + 1));

const LadderSchema = listOf(v.pipe(v.union([v.string(), v.number()]), v.transform(String), DecimalSchema));
const CallsSchema = v.object({
  calls: listOf(v.pipe(v.string(), v.trim(), v.toLowerCase(), v.maxLength(64))),
  ranks: listOf(v.pipe(v.number(), v.integer())),
});

export function addPrices(round: StatedPrices & { game: string }, fields: Fields): void {
  const ladder = fields.ladder === undefined ? undefined : v.safeParse(LadderSchema, fields.ladder);
  if (ladder?.success) round.ladder = ladder.output;
  if (round.game !== 'hilo') return;
  const { calls } = isFields(fields.params) ? fields.params : fields;
  const { ranks } = isFields(fields.outcome) ? fields.outcome : fields;
  const hilo = v.safeParse(CallsSchema, { calls, ranks });
  if (hilo.success) round.hilo = hilo.output;
}

import * as v from 'valibot';

export const MAX_TICKET = 100;
export const LAST_TIME = 8.64e15;

const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const time = v.pipe(count, v.maxValue(LAST_TIME));

/** Where the player says that their complaint about a session stands. */
export const ComplaintSchema = v.object({
  /** `open` is a mark that was undone. It is kept, so that an older backup does not bring the mark back. */
  state: v.picklist(['open', 'sent', 'settled']),
  ticket: v.optional(v.pipe(v.string(), v.maxLength(MAX_TICKET))),
  /** When it was last changed. Of two marks, the later one stands. */
  at: time,
  sentAt: v.optional(time),
  /** By finding code: how many cases it covers. */
  cases: v.record(v.pipe(v.string(), v.regex(/^[a-z0-9-]{1,64}$/)), count),
});

export type Complaint = v.InferOutput<typeof ComplaintSchema>;

import * as v from 'valibot';

const word = v.pipe(v.string(), v.maxLength(64));
const figure = v.pipe(v.number(), v.finite());
const whole = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const wholes = v.pipe(v.array(whole), v.maxLength(128));

/** A non-negative decimal as text, so that no digit is lost. */
export const DecimalSchema = v.pipe(v.string(), v.maxLength(80), v.regex(/^\d+(\.\d+)?(e[+-]?\d{1,3})?$/i));

/** The settings of a bet, in the units of the rounds file. */
export const ParamsSchema = v.partial(
  v.object({
    target: figure,
    condition: v.picklist(['over', 'under']),
    lower: figure,
    upper: figure,
    inverted: v.boolean(),
    version: word,
    /** A percentage. */
    edge: figure,
    mines: whole,
    tiles: whole,
    /** Mines and keno: tiles in the order picked. Tower: the column picked in each row. */
    picks: wholes,
    risk: word,
    rows: whole,
    segments: whole,
    difficulty: word,
    label: word,
    draw: v.picklist(['float', 'unbiased']),
    end: v.picklist(['first', 'last']),
  }),
);

/** As much of a result as was seen. Every field that is present must fit the seeds. */
export const OutcomeSchema = v.partial(
  v.object({
    roll: figure,
    result: figure,
    mines: wholes,
    /** Mines: the picks that were answered as safe. */
    safe: wholes,
    /** Mines: the picks that were answered as a mine. */
    hit: wholes,
    drawn: wholes,
    path: v.pipe(v.string(), v.regex(/^[LR]{1,64}$/)),
    slot: whole,
    segment: whole,
    pocket: whole,
    /** In the order dealt. */
    cards: wholes,
    /** Cards by hand, where the order of the deal is not known. Together they are the first cards dealt. */
    hands: v.pipe(v.array(wholes), v.maxLength(8)),
    rows: v.pipe(v.array(wholes), v.maxLength(32)),
  }),
);

/** One bet as the casino showed it. */
export const PlaySchema = v.object({
  game: word,
  params: ParamsSchema,
  outcome: v.optional(OutcomeSchema),
  amount: v.optional(DecimalSchema),
  payout: v.optional(DecimalSchema),
  multiplier: v.optional(DecimalSchema),
  /** The multiplier offered after each safe pick. */
  steps: v.optional(v.pipe(v.array(DecimalSchema), v.maxLength(128))),
  currency: v.optional(word),
});

export type Params = v.InferOutput<typeof ParamsSchema>;
export type Outcome = v.InferOutput<typeof OutcomeSchema>;
export type Play = v.InferOutput<typeof PlaySchema>;

import * as v from 'valibot';

const word = v.pipe(v.string(), v.maxLength(64));
const figure = v.pipe(v.number(), v.finite());
const whole = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const wholes = v.pipe(v.array(whole), v.maxLength(128));
const words = v.pipe(v.array(word), v.maxLength(128));

/** A non-negative decimal as text, so that no digit is lost. */
export const DecimalSchema = v.pipe(v.string(), v.maxLength(80), v.regex(/^\d+(\.\d+)?(e[+-]?\d{1,3})?$/i));

/** The settings of a bet, in the units of the rounds file. */
export const SettingsSchema = v.partial(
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
    /** Mines, keno and bars: the tiles, in the order picked. Tower and moles: the place picked in each row. */
    picks: wholes,
    risk: word,
    rows: whole,
    segments: whole,
    difficulty: word,
    label: word,
    draw: v.picklist(['float', 'unbiased']),
    end: v.picklist(['first', 'last']),
    /** Hilo, flip and rock paper scissors: the guesses. Blackjack: a `draw` for each card that the player took. */
    moves: words,
    /** Pump, chicken and snakes: how many steps or rolls the player went for. */
    stepCount: whole,
    /** Bars: how many tiles were picked. */
    tileCount: whole,
    moles: whole,
    /** Drill: which of the three, from 1. */
    drill: whole,
    /** Video poker: the places of the cards that were kept, from 0. */
    held: wholes,
    /** Prime dice: a second range that also wins. */
    secondLower: figure,
    secondUpper: figure,
    /** Crash: the multiplier at which the player cashed out by hand. `target` is the automatic cash-out. */
    cashOut: figure,
    /** Crash: the salt that came with the round. At Aviator, the players' seeds, joined. */
    salt: v.pipe(v.string(), v.maxLength(256)),
    /** Duel's crash: the signature of a round of drand, in hex, and that round's number. */
    beacon: v.pipe(v.string(), v.maxLength(256)),
    drandRound: whole,
    /** A third seed that stands in for the nonce. It is made from the account id, so no export holds it. */
    gameSeed: word,
  }),
);

/** The settings, and the terms of a table game that only a recorded round has. */
export const ParamsSchema = v.object({
  ...SettingsSchema.entries,
  /** Roulette and baccarat: the share of the stake that lies on each place, such as `{ red: 0.5, 17: 0.5 }`. */
  chips: v.optional(v.pipe(v.record(word, figure), v.maxEntries(64))),
  /** Hilo: the card that the first guess is made against. */
  startCard: v.optional(whole),
  /** Slots: how many pay lines are played. */
  lines: v.optional(whole),
  /** Tower at an unlisted site, whose levels are its own: how many rows were shown, and what each holds. */
  layout: v.optional(v.object({ rows: whole, columns: whole, safe: whole })),
});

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
    /** How many of `hands`, from the first, are the player's. The last is then the dealer's or the banker's. */
    playerHands: whole,
    /** Video poker: the hand after the draw, in any order. */
    final: wholes,
    rows: v.pipe(v.array(wholes), v.maxLength(32)),
    /** Tower: the column that lost, in the row after `rows`. */
    trap: whole,
    /** What the round paid for each unit staked. Where nothing else was shown, it stands for the result. */
    multiplier: figure,
    multipliers: v.pipe(v.array(figure), v.maxLength(128)),
    gems: words,
    flips: words,
    /** The house's. */
    throws: words,
    safeSteps: whole,
    /** Darts: the two floats, each from 0 to 1. */
    rotation: figure,
    distance: figure,
    totals: wholes,
    cardIds: wholes,
    holes: v.pipe(v.array(wholes), v.maxLength(32)),
    /** The middle stop of each reel, for each spin. */
    spins: v.pipe(v.array(v.pipe(v.array(whole), v.maxLength(8))), v.maxLength(256)),
    /** Tile by tile, spin after spin. */
    symbols: v.pipe(v.array(word), v.maxLength(4096)),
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

/** What the player's request asked for, whatever the casino then made of it. */
export const SentSchema = v.object({
  ...v.pick(PlaySchema, ['game', 'params', 'amount', 'currency']).entries,
  /** Absent for a new bet. A `choice` has only its own picks or moves in `params`. */
  step: v.optional(v.picklist(['choice', 'cash-out'])),
  /** The step may add as much again to the stake, as a double or a split does. */
  raises: v.optional(v.literal(true)),
});

export type Sent = v.InferOutput<typeof SentSchema>;
export type Params = v.InferOutput<typeof ParamsSchema>;
export type SettingName = keyof v.InferOutput<typeof SettingsSchema>;
export type Outcome = v.InferOutput<typeof OutcomeSchema>;
export type Play = v.InferOutput<typeof PlaySchema>;

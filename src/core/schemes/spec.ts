import * as v from 'valibot';

const between = (min: number, max: number) =>
  v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));

const template = v.pipe(
  v.string(),
  v.maxLength(80),
  v.regex(
    /^(\{(server|client|label|row|nonce|cursor(\+1)?|nonce(\*1000?|\+row)?\+cursor)\}|[\w :,.|;+/#-])+$/,
  ),
);

/**
 * How seeds become digests. `key` and `message` are templates over `{server}`, `{client}`, `{nonce}`,
 * `{label}`, `{cursor}`, which counts digests from 0, and sums such as `{nonce+cursor}`. Without a cursor, each
 * further digest is the plain hash of the hex text of the one before. `{row}` is for a draw `byRow`.
 */
export const DigestSpecSchema = v.object({
  hash: v.picklist(['sha256', 'sha512', 'sha1']),
  /** With a key the digest is an HMAC, without one a plain hash. */
  key: v.optional(template),
  message: template,
  /** The key is decoded from hex instead of being taken as text. */
  hexKey: v.optional(v.boolean()),
  label: v.optional(v.pipe(v.string(), v.maxLength(64))),
  /** The digest is then the plain hash of that one's hex text and this, such as `:{cursor}`. */
  suffix: v.optional(template),
});

/** How digests become integers below a range. */
export const NumberSpecSchema = v.object({
  /** Hex characters read for one value. The value over 16^digits is its float. */
  digits: between(1, 128),
  /**
   * - `scale`: floor(float × range)
   * - `scale-up`: ceil(float × range) − 1, at least 0
   * - `scale-nearest`: round(float × range), so the range itself can come up
   * - `modulo`: value mod range
   * - `unbiased`: value mod range, after rejecting the values above the last whole multiple of the range
   */
  reduce: v.picklist(['scale', 'scale-up', 'scale-nearest', 'modulo', 'unbiased']),
  /** The float is the value over 16^digits − 1, such as 0xFFFFFFFF. */
  overMax: v.optional(v.boolean()),
  /** Values from this one up are rejected. */
  rejectFrom: v.optional(v.literal(1_000_000)),
  /** The float is (value mod this) ÷ this. */
  modulus: v.optional(v.picklist([100, 10_000, 1_000_000])),
  /** Each integer starts a new digest. */
  fresh: v.optional(v.boolean()),
  /** A value may straddle two digests. Otherwise characters left over at the end of one are dropped. */
  straddles: v.optional(v.boolean()),
  /** There is only one digest, and after its end it is read again from the start. */
  wraps: v.optional(v.boolean()),
});

const scaled = { range: between(2, 1_000_001), divisor: v.picklist([1, 10, 100, 1000, 10_000]) };

/** (first + an integer below `range`) ÷ divisor */
const RollSchema = v.object({
  kind: v.literal('roll'),
  ...scaled,
  first: v.optional(between(0, 1)),
  /** The float is rounded to this many decimals, then scaled and floored. */
  floatPlaces: v.optional(between(1, 15)),
  /** float × range takes the place of the integer. */
  unrounded: v.optional(v.boolean()),
});

/**
 * The first 15 hex characters mod 47 say where to read 14 more. Without their last 3 bits and over 2^53
 * they give the float, and the roll is floor(float × range) ÷ divisor.
 */
const SlidingRollSchema = v.object({ kind: v.literal('sliding-roll'), ...scaled });

/**
 * With R = 1 − edge ÷ 100 and one float f, the result is cut to `places`, and is at least 1:
 * - `inverse`: R ÷ f
 * - `complement`: R ÷ (1 − f)
 * - `shifted`: R ÷ (1 − f) + 1 − R
 * - `steps`: R × steps ÷ (floor(f × steps) + 1)
 * - `smooth-steps`: R × steps ÷ (f × steps + 1)
 * - `discounted`: R × (0.99 ÷ (1 − f) + 0.01, cut to two places)
 */
const LimboSchema = v.object({
  kind: v.literal('limbo'),
  formula: v.picklist(['inverse', 'complement', 'shifted', 'steps', 'smooth-steps', 'discounted']),
  edge: v.pipe(v.number(), v.minValue(0), v.maxValue(50)),
  places: between(0, 6),
  /** The result is rounded to the nearest instead of cut. */
  nearest: v.optional(v.boolean()),
  /** 2^24 if absent. */
  steps: v.optional(between(2, 2 ** 32)),
  max: v.optional(between(2, 1e12)),
  /** The site may have a `max` that no round has shown, so a round figure below the result accuses nobody. */
  mayCap: v.optional(v.boolean()),
  /**
   * One round in `every` ends at 1: if the digest's first `digits` hex characters are a multiple of that or, without
   * `digits`, if f is below 1 ÷ `every`. With `unknown` the site has some such rule, so a 1 accuses nobody.
   */
  bust: v.optional(
    v.union([
      v.literal('unknown'),
      v.object({ every: between(2, 1000), digits: v.optional(between(1, 128)) }),
    ]),
  ),
});

const siteOptions = {
  /** A site's own deck, in the codes of `card-codes.ts`. An integer picks its entry. */
  deck: v.optional(v.pipe(v.array(between(0, 160)), v.minLength(2), v.maxLength(52))),
  /** Each row of a tower, or each card, has digests of its own: `{row}` counts those from 0, and the cursor restarts.
   * A deck is then shuffled anew for each card. */
  byRow: v.optional(v.boolean()),
};

/**
 * Different items out of the list `first`, `first + 1`, …
 * - `remove`: take the entry at an integer below the list's length and close the gap
 * - `swap-forward`: for i from 0, swap entry i with entry i + (an integer below length − i)
 * - `swap-backward`: for i from the last index down to 1, swap entry i with an entry from 0 to i; then take
 *   the first entries, or the last ones with `fromEnd`
 * - `swap-by-position`: as `swap-backward`, but entry i uses the integer numbered i, from 0
 * - `swap-by-one`: as `swap-backward`, but every partner is scaled from the same float
 * - `sort`: give each entry a float in turn, and take those with the lowest
 * - `skip-repeats`: take an integer below the whole length, unless it has come up before
 * - `rotate-sort`: sort `order` twice, giving entry i the key rotated left by i characters; the first key is
 *   the SHA-256 of the digest's hex text and the second that of the first key's
 * - `combination`: one integer picks among all the sets, listed as 0 1, 0 2, 1 2
 */
const SampleSchema = v.object({
  kind: v.literal('sample'),
  by: v.picklist([
    'remove',
    'swap-forward',
    'swap-backward',
    'swap-by-position',
    'swap-by-one',
    'sort',
    'skip-repeats',
    'rotate-sort',
    'combination',
  ]),
  first: between(0, 1),
  fromEnd: v.optional(v.boolean()),
  order: v.optional(v.pipe(v.array(between(0, 64)), v.maxLength(64))),
  /** For `rotate-sort`: there is only one sort, and this hash makes its key. */
  once: v.optional(v.picklist(['sha256', 'sha512'])),
  ...siteOptions,
  /** Cards: so many decks, one after another, are shuffled together. */
  decks: v.optional(between(2, 8)),
  /** Keno: `count` of `size` numbers are drawn, and not 10 of 40. */
  size: v.optional(between(2, 128)),
  count: v.optional(between(1, 64)),
  /** Tower: the columns drawn are those that lose. */
  traps: v.optional(v.boolean()),
});

/** One number for each event, such as a bounce (below 2, 1 is right), a pocket (37), a card (52) or a table's row. */
const EachSchema = v.object({
  kind: v.literal('each'),
  /** Each row of a weighted table ends 0.00000001 later. */
  lateBounds: v.optional(v.boolean()),
  /** Plinko and flip: 0 is right, or heads. */
  reversed: v.optional(v.boolean()),
  /** Plinko: an integer below 256 gives eight bounces, from its highest bit or its lowest. */
  bits: v.optional(v.picklist(['high', 'low'])),
  /** Plinko: no ball falls. One float is looked up in the running sum of these, the slots' chances from the left. */
  chances: v.optional(v.pipe(v.array(v.pipe(v.number(), v.minValue(0), v.maxValue(1))), v.maxLength(65))),
  /** Flip: a round has as many flips as were shown. */
  asShown: v.optional(v.boolean()),
  /** Roulette: an integer picks its entry. 37 stands for 00. */
  pockets: v.optional(v.pipe(v.array(between(0, 37)), v.minLength(37), v.maxLength(38))),
  ...siteOptions,
  /** Cards: an integer below 13 and then one below 4 pick entry 4 × the first + the second. */
  rankThenSuit: v.optional(v.boolean()),
  /** Cards: one of the same rank as the card before it is drawn again. */
  noTies: v.optional(v.boolean()),
});

/** A whole method as data: enough to deal a round, to explain it and to write a program that does. */
export const MethodSpecSchema = v.object({
  digest: DigestSpecSchema,
  numbers: NumberSpecSchema,
  draw: v.variant('kind', [RollSchema, SlidingRollSchema, LimboSchema, SampleSchema, EachSchema]),
});

/** Only a listed site's crash has these two. */
export type DigestSpec = v.InferOutput<typeof DigestSpecSchema> & {
  /** The message is decoded from hex instead of being taken as text. */
  hexMessage?: true;
  /** The message itself is the digest. */
  unhashed?: true;
};
export type NumberSpec = v.InferOutput<typeof NumberSpecSchema>;
export type Draw = v.InferOutput<typeof MethodSpecSchema>['draw'];
export type DrawOf<K extends Draw['kind']> = Extract<Draw, { kind: K }>;

export interface MethodSpec<D extends Draw = Draw> {
  digest: DigestSpec;
  numbers: NumberSpec;
  draw: D;
}

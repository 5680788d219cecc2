import * as v from 'valibot';
import { OFFER_FIELDS, QuoteSchema } from './offer.ts';
import { DecimalSchema, OutcomeSchema, PlaySchema, SentSchema } from './play.ts';
import { ValuesSchema } from './result-fields.ts';
import { MethodChoiceSchema } from './schemes/method-choice.ts';
import { ProofsSchema } from './trust/proof.ts';
import { TYPED_SEEDS } from './typed-seeds.ts';

const name = v.pipe(v.string(), v.minLength(1), v.maxLength(128));
const whole = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

export const HashSchema = v.pipe(v.string(), v.regex(/^([0-9a-f]{64}|[0-9a-f]{128})$/));
export const SeedSchema = v.pipe(v.string(), v.maxLength(4096));

/** Whose seed pair a fact is about. */
const owner = {
  /** The site's id of the player. The background replaces it with a salted hash before it is stored. */
  account: v.optional(name),
  /** The game, or game and coin, where a site keeps a pair for each. */
  scope: v.optional(name),
};

/** What the site itself says a bet was dealt from. */
const dealtFrom = {
  nonce: v.optional(whole),
  hash: v.optional(HashSchema),
  clientSeed: v.optional(SeedSchema),
  serverSeed: v.optional(SeedSchema),
};

const betIds = {
  id: name,
  /** A second id that the site gave the bet, such as the one that it shows the player. No check reads it. */
  otherId: v.optional(name),
};

const multiplier = v.pipe(v.number(), v.finite(), v.minValue(0));

/** Names a round that all players share, as far as the site does: by an id, by its game number, or by both. */
const roundName = { roundId: v.optional(name), number: v.optional(whole) };

/** Marks a bet in a shared round, such as crash, and names that round. Such a bet has no seed pair. */
const inRound = v.optional(v.object(roundName));

const facts = {
  /** A reading of the pair in use. Where each bet has its own seed, `hash` is the one promised for the next bet. */
  pair: {
    kind: v.literal('pair'),
    hash: HashSchema,
    nextHash: v.optional(HashSchema),
    clientSeed: v.optional(SeedSchema),
    /** How many nonces the pair has used, whatever the site's first. At most sites that is its bets. */
    counter: v.optional(whole),
  },
  /**
   * A rotation that the site accepted. It comes before the reading of the new pair. One that is `typed` is the
   * player's word that they made the change to `hash` themselves.
   */
  rotation: {
    kind: v.literal('rotation'),
    /** The hash that became active. */
    hash: v.optional(HashSchema),
    /** The client seed in the request, not its echo. */
    sentClientSeed: v.optional(SeedSchema),
  },
  /** A seed presented for `hash` or, without one, for the pair that the rotation just before it retired. */
  reveal: { kind: v.literal('reveal'), serverSeed: SeedSchema, hash: v.optional(HashSchema) },
  /** A bet of the player's, with all that is known of it so far. Later steps repeat the id. */
  round: {
    kind: v.literal('round'),
    ...betIds,
    ...PlaySchema.entries,
    ...dealtFrom,
    sentClientSeed: v.optional(SeedSchema),
    /** The request that this answers. */
    sent: v.optional(SentSchema),
    /** The stake in the currency that it was sent in, where `amount` is in the wallet's. */
    displayAmount: v.optional(DecimalSchema),
    /** The reply named no round, so `id` is that of the one that this tab had open. */
    idAssumed: v.optional(v.literal(true)),
    /** Another device may have bet since this tab's last promise, and so used it up. */
    afterOthers: v.optional(v.literal(true)),
    /** The steps in `params` are those sent from this tab. The replies do not rule out more from another. */
    stepsAssumed: v.optional(v.literal(true)),
    /** These two are of an imported row, as in `StatedRound`. */
    readByGuess: v.optional(v.literal(true)),
    typed: v.optional(v.picklist(TYPED_SEEDS)),
    values: v.optional(ValuesSchema),
    quote: v.optional(QuoteSchema),
    /** The round has not ended. */
    open: v.optional(v.literal(true)),
    /** A later step or a resumed round: it takes no new nonce. */
    continued: v.optional(v.literal(true)),
    inRound,
    /** Of an imported row in a shared round: the address that named its site, as in `StatedRound`. */
    host: v.optional(name),
    /** The multiplier at which the site says that it was cashed out, and why. `params.target` stays the automatic one. */
    cashOut: v.optional(v.object({ at: multiplier, by: v.optional(v.picklist(['auto', 'manual', 'site'])) })),
  },
  /**
   * What was shown of a round that all players share. Its parts may come at any time and in any order, and are joined
   * by `roundId` or `number`. One with neither is a later hash that the player supplied.
   */
  'shared-round': {
    kind: v.literal('shared-round'),
    game: PlaySchema.entries.game,
    ...roundName,
    /** The id of the round just before it, as its neighbour in a list or on a socket that stayed open. */
    after: v.optional(name),
    /** Cut or uncut, as the site gave it. */
    result: v.optional(multiplier),
    /** Its hash on the chain or, with `commitment`, its own seed. */
    revealed: v.optional(HashSchema),
    salt: v.optional(v.pipe(v.string(), v.maxLength(256))),
    commitment: v.optional(HashSchema),
    /** A drand round, and its signature in hex. */
    drandRound: v.optional(whole),
    beacon: v.optional(v.pipe(v.string(), v.regex(/^([0-9a-f]{2}){1,128}$/))),
    /** When the page got it, if it was held back until a bet needed it. */
    seenAt: v.optional(whole),
  },
  /** A look-up of a past bet, which is kept only if that bet was recorded. With `offer` it is a claim or a pay table. */
  detail: {
    kind: v.literal('detail'),
    ...betIds,
    ...dealtFrom,
    outcome: v.optional(OutcomeSchema),
    ...OFFER_FIELDS,
  },
  /** The settled result of a round as the page drew it. */
  screen: { kind: v.literal('screen'), id: name, outcome: OutcomeSchema },
  /** A bet or a step that was sent and was not answered with its round. */
  unanswered: {
    kind: v.literal('unanswered'),
    ...PlaySchema.entries,
    step: SentSchema.entries.step,
    sentClientSeed: v.optional(SeedSchema),
    /** What came instead. Absent if nothing did, or only an error that does not say whether it was taken. */
    answer: v.optional(v.picklist(['refusal', 'no-bet', 'other-account'])),
    inRound,
  },
  /** The method in use at an unlisted site, or the fields found at a listed one, and the rounds that earned trust. */
  scheme: { kind: v.literal('scheme'), method: MethodChoiceSchema, proofs: v.optional(ProofsSchema) },
  /** Something went unrecorded, from `since` (or just now) until this observation. */
  gap: {
    kind: v.literal('gap'),
    reason: v.picklist(['unreadable', 'not-recording', 'overflow', 'storage', 'damaged', 'deleted']),
    since: v.optional(whole),
    /** Says more than `reason`, whose list is closed so that every release can open an evidence file. */
    cause: v.optional(v.picklist(['paused', 'unanswered-rotation'])),
    /** The cause where a HAR does not hold a reply whole. The list above is closed too. */
    body: v.optional(v.picklist(['body-missing', 'body-cut'])),
    /** The client seed that such a rotation sent. */
    sentClientSeed: v.optional(SeedSchema),
  },
};

const stamp = {
  ...owner,
  seq: whole,
  /** Milliseconds since 1970, when the reply or reading was complete. */
  at: v.pipe(whole, v.maxValue(8.64e15)),
  source: v.picklist(['markup', 'traffic', 'typed', 'imported']),
  /** Milliseconds between the request and `at`. */
  took: v.optional(whole),
  /** How many of this recorder's observations came between the request and this one. */
  lag: v.optional(whole),
};

export const ObservationSchema = v.variant('kind', [
  v.object({ ...facts.pair, ...stamp }),
  v.object({ ...facts.rotation, ...stamp }),
  v.object({ ...facts.reveal, ...stamp }),
  v.object({ ...facts.round, ...stamp }),
  v.object({ ...facts['shared-round'], ...stamp }),
  v.object({ ...facts.detail, ...stamp }),
  v.object({ ...facts.screen, ...stamp }),
  v.object({ ...facts.unanswered, ...stamp }),
  v.object({ ...facts.scheme, ...stamp }),
  v.object({ ...facts.gap, ...stamp }),
]);

/** What names no account may be any account's. */
export const mayBeOneAccount = (a: string | undefined, b: string | undefined): boolean =>
  a === undefined || b === undefined || a === b;

export const MAX_BATCH_ITEMS = 1000;

export const PLACINGS = ['here', 'guest', 'elsewhere', 'suspect'] as const;
export type Placed = (typeof PLACINGS)[number];

export const BatchHeadSchema = v.object({
  /** One document, or one import. `(recorder, seq)` names an observation for good. */
  recorder: name,
  origin: v.pipe(v.string(), v.maxLength(300)),
  /** A listed site's id, or an unlisted site's host. */
  site: v.pipe(v.string(), v.minLength(1), v.maxLength(300)),
  adapterVersion: whole,
  /** Milliseconds to add to `at` for ordering, once the clock has been set back. */
  skew: v.optional(whole),
  /**
   * In a session's slice of the journal: whether these bets are the session's (`here`), are unless their tab was another
   * account's (`guest`), are another session's (`elsewhere`), or are another's and may have been this pair's (`suspect`).
   */
  placed: v.optional(v.picklist(PLACINGS)),
});

export const BatchSchema = v.object({
  ...BatchHeadSchema.entries,
  items: v.pipe(v.array(ObservationSchema), v.maxLength(MAX_BATCH_ITEMS)),
});

export type Observation = v.InferOutput<typeof ObservationSchema>;
export type Kind = Observation['kind'];
export type ObservationOf<K extends Kind> = Extract<Observation, { kind: K }>;
export type Source = Observation['source'];
export type BatchHead = v.InferOutput<typeof BatchHeadSchema>;
export type Batch = v.InferOutput<typeof BatchSchema>;

/** An observation before the recorder stamps it. */
export type FactOf<K extends Kind> = Omit<ObservationOf<K>, 'seq' | 'at' | 'source' | 'took' | 'lag'>;
export type Fact = { [K in Kind]: FactOf<K> }[Kind];

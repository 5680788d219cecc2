// What a site offers besides its bets: the return that it advertises, and its pay tables.
import * as v from 'valibot';
import { DecimalSchema, OutcomeSchema, PlaySchema, SettingsSchema } from './play.ts';

const game = v.pipe(v.string(), v.minLength(1), v.maxLength(64));

export const MAX_PAYS = 256;
export const MAX_WHERE = 60;

/** A return as a percentage, with the places that were written: "99.0" for "House edge 1.0%". */
export const PercentSchema = v.pipe(
  v.string(),
  v.regex(/^\d{1,3}(\.\d{1,8})?$/),
  v.check((text) => Number(text) <= 100),
);

/** The return that goes with a house edge, to the same places. */
export const returnAtEdge = (edge: string): string =>
  (100 - Number(edge)).toFixed(edge.split('.')[1]?.length ?? 0);

const ClaimOfferSchema = v.object({
  type: v.literal('claim'),
  /** As its rounds are recorded. Absent for every game, as the player or the site's settings may claim. */
  game: v.optional(game),
  /** Absent where the player takes back what they typed. */
  percent: v.optional(PercentSchema),
  /** The label as the page showed it, or the name of the reply's field. */
  where: v.optional(v.pipe(v.string(), v.maxLength(MAX_WHERE))),
});

/** The settings that choose a table. Keno's number of picks is one less than the length of its table. */
export const TABLE_SETTINGS = ['risk', 'rows', 'segments', 'mines', 'tiles', 'difficulty'] as const;

const TableOfferSchema = v.object({
  type: v.literal('table'),
  game,
  params: v.pick(SettingsSchema, TABLE_SETTINGS),
  /**
   * For each unit staked: by plinko's slot, the wheel's segment or keno's hits, from 0, or by a ladder's step, from 1.
   * A pay that is not known is null. The player takes back a table with one of nulls alone.
   */
  pays: v.pipe(
    v.array(v.nullable(v.pipe(v.number(), v.finite(), v.minValue(0)))),
    v.minLength(1),
    v.maxLength(MAX_PAYS),
  ),
});

export const OfferSchema = v.variant('type', [ClaimOfferSchema, TableOfferSchema]);

export type Offer = v.InferOutput<typeof OfferSchema>;
export type ClaimOffer = v.InferOutput<typeof ClaimOfferSchema>;
export type TableOffer = v.InferOutput<typeof TableOfferSchema>;

const MAX_TURNS = 129;
const listOf = <T extends v.GenericSchema>(item: T) =>
  v.pipe(v.array(item), v.minLength(1), v.maxLength(MAX_TURNS));

/** These two are as in `StatedPrices`. */
export const LadderSchema = listOf(DecimalSchema);
export const CallsSchema = v.object({
  calls: listOf(v.pipe(v.string(), v.maxLength(64))),
  ranks: listOf(v.pipe(v.number(), v.integer())),
});

/**
 * What an unlisted site's exchanges, or an imported row, say of a bet's price. It serves only to work out the return,
 * and is kept apart from the terms that the seeds and the request are checked against.
 */
export const QuoteSchema = v.object({
  /** The return that the reply states for this bet. A listed site's is in `params.edge`. */
  percent: v.optional(PercentSchema),
  params: v.optional(v.pick(SettingsSchema, ['risk', 'rows', 'segments', 'picks'])),
  outcome: v.optional(v.pick(OutcomeSchema, ['slot', 'drawn'])),
  ...v.pick(PlaySchema, ['multiplier', 'steps']).entries,
  ladder: v.optional(LadderSchema),
  hilo: v.optional(CallsSchema),
});

export type Quote = v.InferOutput<typeof QuoteSchema>;

const time = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

/** The fields of a look-up that carries an offer. Every release can read one, and takes it for no bet of the session. */
export const OFFER_FIELDS = {
  offer: v.optional(OfferSchema),
  /** The same page had shown another before. */
  replaces: v.optional(v.literal(true)),
  /** The times of the session that the player typed it for. */
  typedFor: v.optional(v.object({ from: time, to: time })),
};

export const offerFact = (offer: Offer) => ({ kind: 'detail', id: 'offer', offer }) as const;

/** Stands in an export for the offer of a game that was not played, so that no position moves. */
export const HIDDEN_OFFER: Offer = { type: 'claim', game: 'hidden' };

/** What an offer is about. A later one with the same key and source takes its place. */
export function offerKey(offer: Offer): string {
  if (offer.type === 'claim') return JSON.stringify([offer.game]);
  const { game, params, pays } = offer;
  return JSON.stringify([
    game,
    ...TABLE_SETTINGS.map((name) => params[name]),
    game === 'keno' && pays.length,
  ]);
}

/** What it says, without where that stood. */
export const offerValue = (offer: Offer): string =>
  JSON.stringify(offer.type === 'claim' ? (offer.percent ?? null) : offer.pays);

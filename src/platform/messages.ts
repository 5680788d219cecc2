import * as v from 'valibot';
import { ComplaintSchema } from '../core/complaint.ts';
import {
  type ImportHead,
  ImportHeadSchema,
  ImportIdSchema,
  ReplacedSchema,
} from '../core/journal/import-head.ts';
import { BatchSchema, HashSchema, MAX_BATCH_ITEMS, SeedSchema } from '../core/observation.ts';
import { OfferSchema } from '../core/offer.ts';
import { OutcomeSchema, ParamsSchema } from '../core/play.ts';
import { MethodChoiceSchema } from '../core/schemes/method-choice.ts';

const key = v.pipe(v.string(), v.minLength(1), v.maxLength(300));

const CasesSchema = v.record(key, v.pipe(v.number(), v.safeInteger(), v.minValue(0)));

export const MAX_CANDIDATES = 200;

/** Batches for one session, from an import, an evidence file or a backup. */
export const StagedSchema = v.object({
  site: key,
  /** The session is found by its hash, or by its key where it has none. */
  hash: v.optional(HashSchema),
  key: v.optional(key),
  account: v.optional(key),
  scope: v.optional(key),
  /** It is someone's evidence file, which gets a session of its own whatever its hash. */
  evidence: v.optional(v.object({ id: key, origins: v.array(key), lost: v.optional(v.array(key)) })),
  seenCases: v.optional(CasesSchema),
  complaint: v.optional(ComplaintSchema),
  /** The imports that hold these batches. */
  imports: v.optional(v.array(ImportIdSchema)),
  batches: v.array(BatchSchema),
  /** In their place: one batch of imported rows, packed. Its recorder is named after its content. */
  page: v.optional(
    v.object({
      recorder: key,
      count: v.pipe(v.number(), v.safeInteger(), v.minValue(1), v.maxValue(MAX_BATCH_ITEMS)),
      json: v.string(),
    }),
  ),
});
export type Staged = v.InferOutput<typeof StagedSchema>;

/** The keys of the sessions touched, and how many observations were new or already there. */
export interface Committed {
  sessions: string[];
  added: number;
  known: number;
  /** The ids that its imports are listed under. */
  imports: string[];
}

/** What a content script may ask. The site is taken from the sender, never from the message. */
export const PAGE_REQUESTS = {
  /** The browser has reset the tab's icon for a new page. No other site's pages wake the background. */
  'page-shown': v.object({}),
  /** Asked by a frame whose host has no set-up of its own. */
  'setup-origin': v.object({}),
  record: v.object({
    recorder: key,
    adapterVersion: v.pipe(v.number(), v.safeInteger(), v.minValue(0)),
    /** Observations. Each is validated alone, so that a bad one costs a gap and not its batch. */
    items: v.pipe(v.array(v.unknown()), v.maxLength(MAX_BATCH_ITEMS)),
    /** The document's last reading before these, in case it was never stored. */
    standing: v.optional(v.unknown()),
    /** Strings that may be a seed. Each takes a `seq` of its own, and is dropped unless it fits a hash. */
    candidates: v.pipe(
      v.array(
        v.object({
          text: SeedSchema,
          seq: v.pipe(v.number(), v.safeInteger(), v.minValue(0)),
          source: v.picklist(['markup', 'traffic']),
          at: v.optional(v.pipe(v.number(), v.safeInteger(), v.minValue(0), v.maxValue(8.64e15))),
        }),
      ),
      v.maxLength(MAX_CANDIDATES),
    ),
  }),
};

/** What only the extension's own pages may ask. */
export const UI_REQUESTS = {
  /** Starts any check that is due. A page asks when it opens. */
  wake: v.object({}),
  /** Answers once every bet on disk is in a session. */
  settle: v.object({}),
  /** Throws away all that was derived from the journals, and derives it again. */
  rebuild: v.object({}),
  'paste-seeds': v.object({
    seeds: v.pipe(v.array(SeedSchema), v.maxLength(10_000)),
    source: v.optional(v.literal('imported')),
    /** The id of the evidence that they came with. They go when its import is undone. */
    evidence: v.optional(key),
  }),
  /** A hash of a later round, which checks the site's earlier bets. `number` is that round's, if the player knows it. */
  'supply-hash': v.object({
    site: key,
    game: key,
    hash: HashSchema,
    number: v.optional(v.pipe(v.number(), v.safeInteger(), v.minValue(0))),
  }),
  /** Stops the walks that a session waits for, or carries them on from where they were. */
  'set-walk': v.object({ session: key, state: v.picklist(['cancelled', 'running']) }),
  'compare-round': v.object({
    session: key,
    id: key,
    params: ParamsSchema,
    outcome: OutcomeSchema,
    serverSeed: v.optional(SeedSchema),
    clientSeed: v.optional(SeedSchema),
  }),
  /** A claim that the player types or takes back, or a table that they paste. It judges this session and later bets. */
  'state-offer': v.object({ session: key, offer: OfferSchema }),
  'choose-method': v.object({ site: key, method: MethodChoiceSchema }),
  /** `cases` are those on the player's screen, since more may have come before the click. */
  'mark-seen': v.object({ session: key, cases: v.optional(CasesSchema) }),
  /** Where the complaint about each session stands. Its `cases` are those on the screen too. */
  'mark-complaint': v.object({
    marks: v.array(
      v.object({ session: key, ...v.pick(ComplaintSchema, ['state', 'ticket', 'cases']).entries }),
    ),
  }),
  /** The player says that they changed to this session's seeds themselves. */
  'that-was-me': v.object({ session: key }),
  delete: v.variant('what', [
    v.object({ what: v.literal('session'), session: key }),
    v.object({ what: v.literal('site'), site: key }),
    v.object({ what: v.literal('everything') }),
  ]),
  /** Nothing staged is in the log until its commit, and a commit that was cut off is finished later. */
  stage: v.object({ upload: key, parts: v.array(StagedSchema) }),
  /** `salt` to `choices` are a backup's. With its salts, its accounts stay recognisable. */
  'commit-staged': v.object({
    upload: key,
    salt: v.optional(key),
    otherSalts: v.optional(v.array(key)),
    choices: v.optional(v.unknown()),
    imports: v.optional(v.array(ImportHeadSchema)),
    /** These are undone as part of the commit. */
    replaces: v.optional(v.array(ReplacedSchema)),
  }),
  'drop-staged': v.object({ upload: key }),
  'list-imports': v.object({}),
  'undo-import': v.object({ id: ImportIdSchema }),
};

export const REQUESTS = { ...PAGE_REQUESTS, ...UI_REQUESTS };

export interface Replies {
  'page-shown': null;
  /** The origin whose set-up applies to it, if any does. */
  'setup-origin': string | null;
  /** Sent once the batch is on disk, or the site is paused. */
  record: { paused: boolean };
  wake: null;
  settle: null;
  rebuild: null;
  /** How many of the seeds fit a hash in the log, and the keys of those sessions. */
  'paste-seeds': { fitted: number; sessions: string[] };
  /** The sessions that will be checked with it. Whether it fits is known once their `sitting.walks` are done. */
  'supply-hash': { sessions: string[]; refusal?: 'nothing-waits' | 'too-early' | 'beyond-chain' };
  'set-walk': null;
  'compare-round': null;
  'state-offer': null;
  'choose-method': null;
  'mark-seen': null;
  'mark-complaint': null;
  'that-was-me': null;
  delete: null;
  stage: null;
  /** Null while the commit is still under way: ask again. */
  'commit-staged': Committed | null;
  'drop-staged': null;
  /** The newest first. */
  'list-imports': ImportHead[];
  'undo-import': null;
}

export type RequestType = keyof typeof REQUESTS;
export type Request<T extends RequestType> = v.InferOutput<(typeof REQUESTS)[T]>;

/** Errors travel as values, because a thrown one does not cross in every browser. */
export type ReplyOrError<T> = { ok: true; value: T } | { ok: false; error: string };

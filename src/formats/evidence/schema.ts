import * as v from 'valibot';
import { BatchHeadSchema, HashSchema } from '../../core/observation.ts';

const name = v.pipe(v.string(), v.minLength(1), v.maxLength(300));
export const whole = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
/** Not a closed list: a later release may know verdicts and findings that this one does not. */
export const code = v.pipe(v.string(), v.regex(/^[a-z0-9-]{1,64}$/));
const codes = v.pipe(v.array(code), v.maxLength(200));

export const TimeSchema = v.pipe(whole, v.maxValue(8.64e15));

/** Names a session: by its hash, or by its key where no hash was seen. */
export const SessionHeadSchema = v.object({
  site: name,
  hash: v.optional(HashSchema),
  key: v.optional(name),
  account: v.optional(name),
  scope: v.optional(name),
});

export const EvidenceHeadSchema = v.object({
  rulesVersion: whole,
  savedAt: TimeSchema,
  session: SessionHeadSchema,
  /** What the writer's audit made of the batches as they stand in the file. No reader relies on it. */
  claimed: v.object({
    verdict: code,
    counts: v.object({ match: whole, mismatch: whole, waiting: whole, unchecked: whole }),
    findings: codes,
  }),
  redacted: v.object({
    betIds: v.boolean(),
    amounts: v.boolean(),
    /** Server seeds that may still be in use were left out. */
    liveSeeds: v.boolean(),
    /** Findings of the player's full record that this file no longer shows. */
    lostFindings: codes,
  }),
});

export const MAX_ORIGINS = 5;
export const ORIGIN = /^https?:\/\/[\w.:[\]-]+$/;

/** Marks a session in a log as an imported evidence file. */
export const ImportedEvidenceSchema = v.object({
  id: v.pipe(v.string(), v.regex(/^[0-9a-f]{32}$/)),
  /** Where the file says that it was recorded. */
  origins: v.pipe(v.array(v.pipe(name, v.regex(ORIGIN))), v.maxLength(MAX_ORIGINS)),
  /** The mismatches and warnings that the file says were lost by hiding, if any were. */
  lost: v.optional(codes),
});

export type ImportedEvidence = v.InferOutput<typeof ImportedEvidenceSchema>;
export type EvidenceHead = v.InferOutput<typeof EvidenceHeadSchema>;

export const EVIDENCE_FORMAT = {
  kind: 'evidence',
  head: EvidenceHeadSchema,
  batchHead: BatchHeadSchema,
} as const;

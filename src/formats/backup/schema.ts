import * as v from 'valibot';
import { ComplaintSchema } from '../../core/complaint.ts';
import { ImportHeadSchema } from '../../core/journal/import-head.ts';
import { BatchHeadSchema } from '../../core/observation.ts';
import { code, ImportedEvidenceSchema, SessionHeadSchema, TimeSchema, whole } from '../evidence/schema.ts';

const salt = v.pipe(v.string(), v.minLength(1), v.maxLength(300));

export const BackupHeadSchema = v.object({
  savedAt: TimeSchema,
  /** Accounts are stored as salted hashes, so later play joins them only under the same salt. */
  salt: v.optional(salt),
  /** Those of the backups that had been restored into the log. */
  otherSalts: v.optional(v.array(salt)),
  /** These two belong to the extension, which validates them before it restores anything. */
  settings: v.record(v.string(), v.unknown()),
  siteAccess: v.unknown(),
});

const BackupSessionSchema = v.object({
  ...SessionHeadSchema.entries,
  evidence: v.optional(ImportedEvidenceSchema),
  /** Every mismatch that the session holds was marked as seen. */
  seen: v.optional(v.boolean()),
  /** By finding code: how many cases were marked as seen. */
  seenCases: v.optional(v.record(code, whole)),
  complaint: v.optional(ComplaintSchema),
});

export type BackupHead = v.InferOutput<typeof BackupHeadSchema>;
export type BackupSession = v.InferOutput<typeof BackupSessionSchema>;

export const BACKUP_FORMAT = {
  kind: 'backup',
  head: BackupHeadSchema,
  batchHead: v.object({
    session: BackupSessionSchema,
    /** The imports that hold the batch. */
    imports: v.optional(v.array(ImportHeadSchema)),
    ...BatchHeadSchema.entries,
  }),
} as const;

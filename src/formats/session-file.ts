import { Audit } from '../core/audit/audit.ts';
import type { AuditResult } from '../core/audit/report.ts';
import type { WalkSource } from '../core/audit/sitting/walking.ts';
import type { Batch } from '../core/observation.ts';
import type { Claim } from '../core/returns/offer.ts';
import { WalkedLinks } from '../core/sittings/walked-links.ts';
import { rulesFor, SITE_RULES } from '../sites/rules.ts';
import type { ImportedEvidence } from './evidence/schema.ts';

export type Batches = AsyncIterable<Batch> | Iterable<Batch>;

export interface Subject {
  site: string;
  hash?: string;
  /** What this browser's own walks have shown of the site's chains. A file's word on that is never taken. */
  links?(): Promise<WalkedLinks>;
}

/** A session's observations, which can be read more than once and are the same each time. */
export interface SessionFile extends Subject {
  key: string;
  account?: string;
  scope?: string;
  /** Set where it is someone's evidence file, and not play that this log recorded. */
  evidence?: ImportedEvidence;
  /** How many observations it holds, at most. */
  length: number;
  read(): Batches;
}

/** It is awaited, so a page can draw in between, or throw to stop the work. */
export type OnProgress = (progress: { done: number; total: number }) => void | Promise<void>;

type AuditSubject = Subject & { length?: number; claim?: Claim };

/** So that the sittings of one HAR or backup share their walks. */
const walked = new WalkedLinks();

export function newAudit(
  { site, hash, length, claim }: AuditSubject,
  keepsBooks = false,
  walks: WalkSource = { links: walked },
): Audit {
  return new Audit(
    { hash, length, keepsBooks, claim, walks },
    (method) => rulesFor(site, method),
    Object.values(SITE_RULES),
  );
}

export async function auditBatches(
  subject: AuditSubject,
  batches: Batches,
  onProgress?: OnProgress,
): Promise<AuditResult> {
  const audit = newAudit(subject, false, subject.links && { links: await subject.links() });
  for await (const batch of batches) audit.add(batch);
  const steps = audit.steps();
  for (let step = steps.next(); ; step = steps.next()) {
    if (step.done) return step.value;
    await onProgress?.(step.value);
  }
}

/** The same file, which tells how far each pass over it has come. */
export function withProgress(file: SessionFile, onProgress?: OnProgress): SessionFile {
  async function* read() {
    let done = 0;
    for await (const batch of file.read()) {
      yield batch;
      done += batch.items.length;
      await onProgress?.({ done, total: file.length });
    }
  }
  return { ...file, read };
}

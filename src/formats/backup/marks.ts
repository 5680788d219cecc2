import type { Audit } from '../../core/audit/audit.ts';
import type { SessionReport } from '../../core/audit/report.ts';
import { newAudit } from '../session-file.ts';
import type { Backup } from './read.ts';
import type { BackupSession } from './schema.ts';

export const nameOf = ({ site, hash, key, evidence }: BackupSession): string =>
  evidence?.id ?? `${hash ?? key} ${site}`;

/**
 * Reads a backup to its end. The first release wrote `seen: true` without saying what was seen, so each session
 * that is marked in that way is audited as the backup holds it. Returns those reports, by `nameOf`.
 */
export async function auditMarked(parts: Backup['parts']): Promise<Map<string, SessionReport>> {
  const audits = new Map<string, Audit>();
  for await (const part of parts) {
    if (!part.seen || part.seenCases) continue;
    const audit = audits.get(nameOf(part)) ?? newAudit(part);
    audits.set(nameOf(part), audit);
    for (const batch of part.batches) audit.add(batch);
  }
  return new Map([...audits].map(([name, audit]) => [name, audit.finish().report]));
}

import type { SessionReport } from '../../core/audit/report.ts';
import { liveSeedFilter } from '../redaction/live-seeds.ts';
import { writeSealed } from '../sealed/write.ts';
import { auditBatches, type SessionFile } from '../session-file.ts';
import type { BackupHead, BackupSession } from './schema.ts';

export interface BackedUpFile extends SessionFile {
  seen?: boolean;
  /** The audit of exactly these observations, where there is one already. */
  report?: SessionReport;
}

export function writeBackup(head: BackupHead, files: Iterable<BackedUpFile>) {
  return writeSealed('backup', head, batchesOf(files));
}

async function* batchesOf(files: Iterable<BackedUpFile>) {
  for (const file of files) {
    const { site, hash, key, account, scope, seen } = file;
    const session: BackupSession = { site, hash, key, account, scope, seen };
    const report = file.report ?? (await auditBatches(file, file.read())).report;
    const filter = await liveSeedFilter(file, report);
    for await (const batch of file.read()) yield { session, ...filter(batch) };
  }
}

import type { SessionReport } from '../../core/audit/report.ts';
import type { ImportHead } from '../../core/journal/import-head.ts';
import { withStoredValues } from '../../core/kept-values.ts';
import { rulesFor } from '../../sites/rules.ts';
import { liveSeedFilter } from '../redaction/live-seeds.ts';
import { writeSealed } from '../sealed/write.ts';
import { auditBatches, type OnProgress, type SessionFile } from '../session-file.ts';
import type { BackupHead, BackupSession } from './schema.ts';

export interface BackedUpFile extends SessionFile, Pick<BackupSession, 'seen' | 'seenCases' | 'complaint'> {
  /** The audit of exactly these observations, where there is one already. */
  report?: SessionReport;
  /** The imports that hold a batch of it. */
  importsOf?(recorder: string): ImportHead[];
}

export function writeBackup(head: BackupHead, files: BackedUpFile[], onProgress?: OnProgress) {
  return writeSealed('backup', head, batchesOf(files, onProgress));
}

async function* batchesOf(files: BackedUpFile[], onProgress?: OnProgress) {
  const total = files.reduce((sum, { length }) => sum + length, 0);
  let done = 0;
  for (const file of files) {
    const { site, hash, key, account, scope, evidence, seen, seenCases, complaint } = file;
    const session: BackupSession = { site, hash, key, account, scope, evidence, seen, seenCases, complaint };
    const report =
      file.report ?? (await auditBatches(file, file.read(), () => onProgress?.({ done, total }))).report;
    const filter = await liveSeedFilter(file, report);
    for await (const batch of file.read()) {
      const holders = file.importsOf?.(batch.recorder);
      const imports = holders?.length ? holders : undefined;
      const spent = filter(batch);
      yield {
        session,
        imports,
        ...(rulesFor(site) ? spent : withStoredValues(spent, report.method?.results)),
      };
      done += batch.items.length;
      await onProgress?.({ done, total });
    }
  }
}

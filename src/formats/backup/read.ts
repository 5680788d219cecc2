import type { ImportHead } from '../../core/journal/import-head.ts';
import type { Batch } from '../../core/observation.ts';
import type { Bytes } from '../sealed/lines.ts';
import { readSealed } from '../sealed/read.ts';
import { BACKUP_FORMAT, type BackupHead, type BackupSession } from './schema.ts';

export interface Backup {
  head: BackupHead;
  /** Parts to stage. Commit them only if this ends without an error. */
  parts: AsyncIterable<BackupSession & { imports?: ImportHead[]; batches: Batch[] }>;
}

export async function readBackup(bytes: Bytes): Promise<Backup> {
  const { head, batches } = await readSealed(BACKUP_FORMAT, bytes);
  async function* parts() {
    for await (const { session, imports, ...batch } of batches)
      yield { ...session, imports, batches: [batch] };
  }
  return { head, parts: parts() };
}

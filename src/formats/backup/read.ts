import type { Batch } from '../../core/observation.ts';
import type { Bytes } from '../sealed/lines.ts';
import { readSealed } from '../sealed/read.ts';
import { BACKUP_FORMAT, type BackupHead, type BackupSession } from './schema.ts';

export interface Backup {
  head: BackupHead;
  /** Parts to stage. Commit them only if this ends without an error. */
  parts: AsyncIterable<BackupSession & { batches: Batch[] }>;
}

export async function readBackup(bytes: Bytes): Promise<Backup> {
  const { head, batches } = await readSealed(BACKUP_FORMAT, bytes);
  async function* parts() {
    for await (const { session, ...batch } of batches) yield { ...session, batches: [batch] };
  }
  return { head, parts: parts() };
}

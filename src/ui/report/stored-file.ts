import type { SessionFile } from '../../formats/session-file.ts';
import { readBatches } from '../../store/read.ts';
import type { Session } from '../../store/session.ts';
import { t } from '../../words/t.ts';

/** A session as it is now. Play may go on meanwhile, and every pass of an export must see the same record. */
export function storedFile({ key, site, hash, account, scope, evidence, length }: Session): SessionFile {
  async function* read() {
    let left = length;
    for await (const batch of readBatches(key, length)) {
      left -= batch.items.length;
      yield batch;
    }
    if (left > 0) throw new Error(t('reportSessionChanged'));
  }
  return { key, site, hash, account, scope, evidence, length, read };
}

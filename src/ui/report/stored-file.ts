import type { SessionFile } from '../../formats/session-file.ts';
import { readBatches } from '../../store/read.ts';
import type { Session } from '../../store/session.ts';
import { t } from '../shared/t.ts';

/** A session as it is now. Play may go on meanwhile, and every pass of an export must see the same record. */
export function storedFile({ key, site, hash, account, scope, length }: Session): SessionFile {
  async function* read() {
    let left = length;
    for await (const batch of readBatches(key)) {
      if (left === 0) break;
      const items = batch.items.slice(0, left);
      left -= items.length;
      yield { ...batch, items };
    }
    if (left > 0) throw new Error(t('reportSessionChanged'));
  }
  return { key, site, hash, account, scope, length, read };
}

import type { SessionFile } from '../../formats/session-file.ts';
import type { ChunkReader } from '../../store/chunks.ts';
import { getSession, readSlice } from '../../store/read.ts';
import type { Session } from '../../store/session.ts';
import { readLinks } from '../../store/walks.ts';
import { t } from '../../words/t.ts';

/** A session as it is now. Play may go on meanwhile, and every pass of an export must see the same record. */
export function storedFile(session: Session, reader?: ChunkReader): SessionFile {
  const { key, site, hash, account, scope, evidence, length } = session;
  async function* read() {
    let left = length;
    for await (const batch of readSlice(session, 0, reader)) {
      left -= batch.items.length;
      yield batch;
    }
    // What was deleted meanwhile reads as less, or as damaged.
    if (left > 0 || (await getSession(key))?.key !== key) throw new Error(t('reportSessionChanged'));
  }
  return { key, site, hash, account, scope, evidence, length, read, links: () => readLinks(site) };
}

import { database } from './database.ts';
import { URGENT } from './indexes.ts';
import { isEvidenceKey } from './session.ts';

/** Whether any of the player's sessions since a time is a mismatch, settled or not. */
export async function hasMismatchSince(from: number, site?: string): Promise<boolean> {
  const { store } = (await database()).transaction('sessions');
  const [index, prefix] =
    site === undefined ? [store.index('listed'), []] : [store.index('listedAtSite'), [site]];
  const keys = [1, URGENT].map((urgency) =>
    index.getAllKeys(IDBKeyRange.bound([...prefix, urgency, from], [...prefix, urgency, []])),
  );
  return (await Promise.all(keys)).flat().some((key) => !isEvidenceKey(key));
}

import { database, type Searches, writing } from './database.ts';
import type { Session } from './session.ts';

export async function readSearches(site: string): Promise<Searches> {
  return (await (await database()).get('searches', site)) ?? { byKey: {}, open: [] };
}

/** Nothing is kept of a site that was deleted meanwhile. */
export function saveSearches(site: string, searches: Searches): Promise<void> {
  return writing(['sessions', 'searches'], async (transaction) => {
    if (await transaction.objectStore('sessions').index('site').getKey(site))
      await transaction.objectStore('searches').put(searches, site);
  });
}

/** The sites with a session that the work on their trust has not seen yet. */
export async function sitesAwaitingTrust(): Promise<string[]> {
  const sites: string[] = [];
  const index = (await database()).transaction('sessions').store.index('awaitsTrust');
  for (let cursor = await index.openKeyCursor(null, 'nextunique'); cursor; cursor = await cursor.continue())
    sites.push(cursor.key);
  return sites;
}

/** Takes the mark off those that have not been audited again since they were read. Returns the keys of those changed. */
export function markTrustDone(seen: readonly Session[], open: Searches['open']): Promise<string[]> {
  const searchOf = ({ report }: Session): Session['search'] =>
    (['found', 'too-few'] as const).find((wanted) =>
      open.some(
        ({ recordedAs, status }) => status === wanted && Object.hasOwn(report?.games ?? {}, recordedAs),
      ),
    );
  const changed = seen.filter((session) => session.awaitsTrust || session.search !== searchOf(session));
  return writing(['sessions'], async (transaction) => {
    const sessions = transaction.objectStore('sessions');
    for (const { key, incarnation, audited } of changed) {
      const now = await sessions.get(key);
      const isSame = now?.incarnation === incarnation && now?.audited?.length === audited?.length;
      if (now && (isSame || !now.audited))
        await sessions.put({ ...now, awaitsTrust: undefined, search: searchOf(now) });
    }
    return changed.map(({ key }) => key);
  });
}

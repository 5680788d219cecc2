import { isOnlyOtherId } from '../core/journal/admit.ts';
import type { FactOf, Observation } from '../core/observation.ts';
import { setStorageFailure } from '../platform/health.ts';
import type { Replies, Request } from '../platform/messages.ts';
import { readSettings } from '../platform/settings.ts';
import { readSetups } from '../platform/site-access.ts';
import { isResumed, joinResumed, RECENT } from '../sites/generic/resumed-rounds.ts';
import { arrivalsOf, validated } from '../sites/recording/arrivals.ts';
import { rulesFor } from '../sites/rules.ts';
import { readRanges } from '../store/chunks.ts';
import { type Delivery, recordDelivery } from '../store/deliveries.ts';
import { journalKey, readJournal } from '../store/journal.ts';
import { deriveSoon } from './check-queue.ts';
import { outline } from './deriving.ts';
import { ownBatch } from './own-batch.ts';
import { followPauses } from './pauses.ts';
import type { RecordedSite } from './recorded-site.ts';
import type { OnInterruption } from './site-access/interruptions.ts';
import { showSite } from './toolbar.ts';
import { migrated } from './uploads.ts';
import { withWriteLock } from './write-lock.ts';

/** Undefined until the first write of this run, since an earlier run may have left a failure behind. */
let isFailing: boolean | undefined;

export async function record(
  { recorder, adapterVersion, items, candidates, standing }: Request<'record'>,
  { site, origin }: RecordedSite,
): Promise<Replies['record']> {
  const arrivals = arrivalsOf(items, candidates, Date.now());
  // Its count is long out of date, and would make a gap of bets that the player paused or deleted.
  const [reading] = [validated(standing, Date.now())].flat().filter((item) => item.kind === 'pair');
  const last = reading && { item: { ...reading, counter: undefined } };
  return withWriteLock(async () => {
    const paused = (await pausedSites()).includes(site);
    if (!paused) await deliver({ recorder, origin, site, adapterVersion }, arrivals, last);
    return { paused };
  });
}

export const recordInterruption: OnInterruption = ({ site, origin, since }) =>
  withWriteLock(() => deliverGap(site, { since }, origin));

/** Call it when the settings change. */
export const recordPauses = (): Promise<unknown> => withWriteLock(pausedSites);

/** A pause that has ended is filed first, so that it stands before whatever is recorded after it. */
async function pausedSites(): Promise<string[]> {
  const { pausedSites: sites } = await readSettings();
  await followPauses(sites, (site, since) => deliverGap(site, { since, cause: 'paused' }));
  return sites;
}

function deliverGap(
  site: string,
  gap: Pick<FactOf<'gap'>, 'since' | 'cause'>,
  origin?: string,
): Promise<void> {
  const { items, ...head } = ownBatch(site, [{ kind: 'gap', reason: 'not-recording', ...gap }], origin);
  return deliver(
    head,
    items.map((item) => ({ item })),
  );
}

async function recentItems(site: string): Promise<Observation[]> {
  const { key, length } = await readJournal(journalKey(site), site);
  const items: Observation[] = [];
  for await (const { batch } of readRanges(key, [{ from: Math.max(0, length - RECENT), to: length }]))
    items.push(...batch.items);
  return items;
}

async function deliver(
  head: Delivery['head'],
  arrivals: Delivery['arrivals'],
  lastReading?: Delivery['lastReading'],
): Promise<void> {
  const { site } = head;
  const rules = rulesFor(site);
  const method = rules ? undefined : (await readSetups(site))[0]?.method;
  const firstBatch = method && ownBatch(site, [{ kind: 'scheme', method }]);
  try {
    await migrated();
    const resumes = !rules && arrivals.some(({ item }) => isResumed(item));
    const joined = resumes ? joinResumed(await recentItems(site), arrivals) : arrivals;
    const grown = await recordDelivery({ head, arrivals: joined, lastReading, firstBatch, outline });
    if (grown.length > 0) {
      const isRoutine = arrivals.every(
        ({ item }) =>
          item.kind === 'round' ||
          item.kind === 'screen' ||
          item.kind === 'shared-round' ||
          isOnlyOtherId(item),
      );
      deriveSoon(grown, { isRoutine });
    }
  } catch (error) {
    if (!isFailing) await reportHealth(site, String(error));
    throw error;
  }
  if (isFailing !== false) await reportHealth(site, undefined);
}

async function reportHealth(site: string, failure: string | undefined): Promise<void> {
  isFailing = failure !== undefined;
  await setStorageFailure(failure === undefined ? undefined : { at: Date.now(), message: failure });
  showSite(site);
}

import * as v from 'valibot';
import { isOnlyOtherId } from '../core/journal/admit.ts';
import { type FactOf, type Observation, ObservationSchema } from '../core/observation.ts';
import { setStorageFailure } from '../platform/health.ts';
import type { Replies, Request } from '../platform/messages.ts';
import { readSettings } from '../platform/settings.ts';
import { readSetups } from '../platform/site-access.ts';
import { rulesFor } from '../sites/rules.ts';
import { type Delivery, recordDelivery } from '../store/deliveries.ts';
import { journalKey } from '../store/journal.ts';
import { deriveSoon } from './check-queue.ts';
import { outline } from './deriving.ts';
import { ownBatch } from './own-batch.ts';
import { followPauses } from './pauses.ts';
import type { RecordedSite } from './recorded-site.ts';
import { joinResumed } from './resumed-rounds.ts';
import type { OnInterruption } from './site-access/interruptions.ts';
import { showSite } from './toolbar.ts';
import { migrated } from './uploads.ts';
import { withWriteLock } from './write-lock.ts';

const StampSchema = v.object({ seq: v.pipe(v.number(), v.safeInteger(), v.minValue(0)) });

/** Undefined until the first write of this run, since an earlier run may have left a failure behind. */
let isFailing: boolean | undefined;

/** What a page may not claim, or what is malformed, is kept as a gap. */
function validated(sent: unknown): Observation | [] {
  const read = v.safeParse(ObservationSchema, sent);
  if (read.success) {
    const { source, kind } = read.output;
    if ((source === 'markup' || source === 'traffic') && kind !== 'scheme') return read.output;
  }
  if (!v.is(StampSchema, sent)) return [];
  return { kind: 'gap', reason: 'unreadable', seq: sent.seq, at: Date.now(), source: 'traffic' };
}

export async function record(
  { recorder, adapterVersion, items, candidates, standing }: Request<'record'>,
  { site, origin }: RecordedSite,
): Promise<Replies['record']> {
  const arrivals: Delivery['arrivals'] = [
    ...items.flatMap(validated).map((item) => ({ item })),
    ...candidates.map(({ text, seq, source, at = Date.now() }) => ({
      item: { kind: 'reveal' as const, serverSeed: text, seq, at, source },
      isCandidate: true,
    })),
  ].sort((a, b) => a.item.seq - b.item.seq);
  // Its count is long out of date, and would make a gap of bets that the player paused or deleted.
  const [reading] = [standing].flatMap(validated).filter((item) => item.kind === 'pair');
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
    const joined = rules ? arrivals : await joinResumed(site, arrivals);
    if (await recordDelivery({ head, arrivals: joined, lastReading, firstBatch, outline })) {
      const isRoutine = arrivals.every(
        ({ item }) => item.kind === 'round' || item.kind === 'screen' || isOnlyOtherId(item),
      );
      deriveSoon([journalKey(site)], { isRoutine });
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

// A listed site's bets name no frame, so a hash in any of its frames would be taken for the account's. But a third
// party's game has seeds of its own, under the same labels, and the casino may serve it from its own host.
import type { Runtime } from 'webextension-polyfill';
import type { Request } from '../platform/messages.ts';
import { ADAPTERS } from '../sites/adapters.ts';
import { validated } from '../sites/recording/arrivals.ts';
import { journalKey, readJournal } from '../store/journal.ts';
import { outline } from './deriving.ts';

function hashOnScreen(sent: unknown): string | undefined {
  const [item] = [validated(sent, Date.now())].flat();
  return item?.source === 'markup' && (item.kind === 'pair' || item.kind === 'rotation')
    ? item.hash
    : undefined;
}

/**
 * Leaves out the hashes on a frame's screen that the log does not know, if the page or the frame is a game that is
 * not checked, or if the site's traffic tells of the pair and so would have told of these.
 */
export async function withoutForeignPairs(
  delivery: Request<'record'>,
  site: string,
  { frameId, url, tab }: Runtime.MessageSender,
): Promise<Request<'record'>> {
  const createAdapter = ADAPTERS.get(site);
  const { items, standing } = delivery;
  if (!frameId || !createAdapter || ![...items, standing].some(hashOnScreen)) return delivery;
  const { hashes, notes } = await outline(await readJournal(journalKey(site), site));
  const adapter = createAdapter();
  const isOtherGame = [url, tab?.url].some(
    (address) => address && adapter.isUncheckedGame?.(new URL(address)),
  );
  const readings = notes.flatMap(({ item }) => (item.kind === 'pair' ? item : []));
  const isInTraffic = readings.some(
    ({ source, hash }) => source === 'traffic' && hash === readings.at(-1)?.hash,
  );
  if (!isOtherGame && !isInTraffic) return delivery;
  const isOwn = (item: unknown) => {
    const hash = hashOnScreen(item);
    return hash === undefined || hashes.has(hash);
  };
  return { ...delivery, items: items.filter(isOwn), standing: isOwn(standing) ? standing : undefined };
}

// Works out each site's trust once its sessions have been audited. It runs beside the checks, since a search is long.
import { createLRU } from 'lru.min';
import browser from 'webextension-polyfill';
import type { Sample } from '../core/method-search/samples.ts';
import { type GameSearch, searchGame, searchKey } from '../core/method-search/search.ts';
import { isSameData } from '../core/same-data.ts';
import { hashText } from '../core/schemes/commitment.ts';
import { earnTrust } from '../core/trust/earn.ts';
import type { SiteRecord } from '../core/trust/record.ts';
import { type RecordedSession, recordedSession, siteTrust } from '../formats/site-trust.ts';
import { RULES_VERSION, rulesFor, SITE_RULES } from '../sites/rules.ts';
import { announce } from '../store/changes.ts';
import { database, type Searches } from '../store/database.ts';
import { getSessionAndTable, readSlice } from '../store/read.ts';
import { markTrustDone, readSearches, saveSearches, sitesAwaitingTrust } from '../store/searches.ts';
import type { Session } from '../store/session.ts';
import { besideChecks, CHECK_ALARM } from './check-queue.ts';
import { changeScheme, readScheme, type StoredScheme } from './scheme.ts';
import { showSite } from './toolbar.ts';
import { yieldToBrowser } from './yield-to-browser.ts';

/** What the work rested on has changed. */
class Superseded extends Error {}

/** By a session's incarnation and length. Where each bet is a session, every bet would read hundreds again. */
const records = createLRU<string, SiteRecord>({ max: 1000 });
/** By site and game: the last work that changed nothing, which the same rounds need not bring again. */
const settled = createLRU<string, string>({ max: 1000 });

export const forgetRecords = (): void => records.clear();

export const earnDueTrust = besideChecks(async () => {
  let isSuperseded = false;
  for (const site of await sitesAwaitingTrust()) {
    // The sessions keep their mark, so work that fails is tried again after the next audit or start.
    await earnAt(site).catch((error: unknown) => {
      if (error instanceof Superseded) isSuperseded = true;
      else console.error('The work on trust failed.', error);
    });
  }
  return isSuperseded;
});

async function earnAt(site: string): Promise<void> {
  let before = await readScheme(site);
  const all = await (await database()).getAllFromIndex('sessions', 'site', site);
  const own = all.filter(({ evidence }) => !evidence);
  const sessions = own.flatMap(asRecorded);
  const stored = await readSearches(site);
  const searches: Searches = { byKey: {}, open: [] };

  async function search(recordedAs: string, samples: Sample[]): Promise<GameSearch> {
    const key = searchKey(recordedAs, samples);
    const result = stored.byKey[key] ?? (await searchInSteps(recordedAs, samples));
    searches.byKey[key] = result;
    if (stored.byKey[key]) return result;
    stored.byKey[key] = result;
    await saveSearches(site, stored);
    return result;
  }

  // An unlisted site's searches are kept instead, for as long as its work names them.
  const earn = rulesFor(site) ? earnOnce(site) : earnTrust;
  for await (const { scheme, search: open } of siteTrust(site, sessions, before.scheme, search, earn)) {
    if (open) searches.open.push(open);
    if (scheme === before.scheme) continue;
    const isUnchanged = (now: StoredScheme): boolean =>
      now.incarnation === before.incarnation && isSameData(now.scheme, before.scheme);
    if (!(await changeScheme(site, (now) => (isUnchanged(now) ? scheme : undefined)))) throw new Superseded();
    before = { ...before, scheme };
  }
  if (!isSameData(searches, stored)) await saveSearches(site, searches);
  announce({ sessions: await markTrustDone(own, searches.open) });
  showSite(site);
}

const earnOnce =
  (site: string): typeof earnTrust =>
  async (source, scheme, recordedAs, rounds) => {
    const [game, given] = [`${site} ${recordedAs}`, hashText('sha256', JSON.stringify([scheme, rounds]))];
    if (settled.get(game) === given) return { scheme };
    const earned = await earnTrust(source, scheme, recordedAs, rounds);
    if (earned.scheme === scheme) settled.set(game, given);
    return earned;
  };

function asRecorded({ key, site, report, audited, incarnation }: Session): RecordedSession[] {
  if (!report || audited?.rulesVersion !== RULES_VERSION) return [];
  const version = `${incarnation} ${audited.length}`;
  async function read(): Promise<SiteRecord> {
    const { session, table } = (await getSessionAndTable(key)) ?? {};
    if (!session?.report || session.incarnation !== incarnation) throw new Superseded();
    if (!table) return new Map();
    const record = await recordedSession(site, { report: session.report, table }, () =>
      readSlice(session),
    ).record();
    records.set(version, record);
    await yieldToBrowser();
    return record;
  }
  return [{ report, record: async () => records.get(version) ?? read() }];
}

async function searchInSteps(recordedAs: string, samples: Sample[]): Promise<GameSearch> {
  // If the background is stopped during the search, this starts it again.
  await browser.alarms.create(CHECK_ALARM, { delayInMinutes: 0.5 });
  const steps = searchGame(recordedAs, samples, Object.values(SITE_RULES));
  for (let step = steps.next(); ; step = steps.next()) {
    if (step.done) return step.value;
    await yieldToBrowser();
  }
}

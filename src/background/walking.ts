// Does the walks that sittings wait for. It runs beside the checks and gives way to them, since a walk is long.

import browser from 'webextension-polyfill';
import { crashRuleOf } from '../core/chains/crash-rule.ts';
import { crashProblem } from '../core/chains/result.ts';
import { nameInKey } from '../core/journal/names.ts';
import type { Replies, Request } from '../platform/messages.ts';
import { rulesFor } from '../sites/rules.ts';
import { announce } from '../store/changes.ts';
import { database } from '../store/database.ts';
import { journalOf } from '../store/journal.ts';
import type { Session } from '../store/session.ts';
import { saveStride, sessionToWalk } from '../store/walks.ts';
import { changeSession } from '../store/write.ts';
import { besideChecks, CHECK_ALARM, checkAllDue, deriveNow } from './check-queue.ts';
import { linksOf } from './links.ts';
import { appendOwn, ownBatch } from './own-batch.ts';
import { showSite } from './toolbar.ts';
import { withWriteLock } from './write-lock.ts';
import { yieldToBrowser } from './yield-to-browser.ts';

/** The pages are told of the progress, and the player's wish is looked up, after so many strides. */
const STRIDES_PER_TURN = 10;

export const walkWhatIsDue = besideChecks(async () => {
  const session = await sessionToWalk();
  if (session) await takeTurn(session);
  return session !== undefined;
});

async function takeTurn(session: Session): Promise<void> {
  const { key, site, report } = session;
  // If the background is stopped during the walk, this starts it again.
  await browser.alarms.create(CHECK_ALARM, { delayInMinutes: 0.5 });
  const links = await linksOf(site);
  let strides = 0;
  for (const walk of report?.sitting?.walks ?? []) {
    for (const stride of links.walk(walk)) {
      await saveStride(session, stride);
      await yieldToBrowser();
      if (++strides === STRIDES_PER_TURN) return announce({ walking: { sessions: [key] } });
    }
  }
  await changeSession(key, () => ({ audited: undefined }));
  await checkAllDue();
}

const sessionsAt = async (site: string): Promise<Session[]> =>
  (await database()).getAllFromIndex('sessions', 'site', site);

/** The sittings of a site wait for the same chain, so the player's wish holds for them all. */
export async function setWalk({ session: key, state }: Request<'set-walk'>): Promise<null> {
  const session = await (await database()).get('sessions', key);
  if (!session) throw new Error('That session is no longer in the log.');
  const keys = (await sessionsAt(session.site)).flatMap((one) => (one.report?.sitting?.walks ? one.key : []));
  for (const one of keys)
    await changeSession(one, () => ({ walkCancelled: state === 'cancelled' || undefined }));
  announce({ sessions: keys });
  announce({ walking: { sessions: keys } });
  await checkAllDue();
  return null;
}

export async function supplyHash({
  site,
  game,
  hash,
  number,
}: Request<'supply-hash'>): Promise<Replies['supply-hash']> {
  const rule = crashRuleOf(rulesFor(site), game);
  if (rule && crashProblem(rule, { round: number, serverSeed: hash, params: {} }))
    return { sessions: [], refusal: 'beyond-chain' };
  const waiting = (await sessionsAt(site)).filter(
    ({ report }) => report?.games[game] && report.sitting?.commits === 'chain' && report.counts.waiting > 0,
  );
  const served = waiting.filter(
    ({ report }) => !((number ?? Number.NaN) < (report?.sitting?.firstAwaited ?? 0)),
  );
  if (served.length === 0)
    return { sessions: [], refusal: waiting.length > 0 ? 'too-early' : 'nothing-waits' };
  for (const session of served) {
    const batch = ownBatch(site, [{ kind: 'shared-round', game, revealed: hash, number }]);
    await changeSession(session.key, () => ({ walkCancelled: undefined }));
    await withWriteLock(() =>
      appendOwn(journalOf(session), () => ({ ...batch, under: nameInKey(session.key) })),
    );
  }
  for (const journal of new Set(served.map(journalOf))) await deriveNow(journal);
  showSite(site);
  return { sessions: served.map(({ key }) => key) };
}

import { awaitsSeed } from './needs.ts';
import { currentSession, listSessions, recentSessions } from './read.ts';
import { type Session, URGENT } from './session.ts';

export interface SiteState {
  kind: 'no-hash' | 'ready' | 'recording' | 'awaiting-seed' | 'checking' | 'judged';
  session?: Session;
}

/** How long the last pair's verdict is the news, while the new pair has no bets. */
const NEWS_FOR = 60 * 60_000;

/** Listed only for a warning, so there is no seed to ask for yet. */
export const isUnplayed = ({ report }: Session): boolean =>
  report?.rounds === 0 && report.verdict === 'waiting';

function stateOf(session: Session): SiteState {
  const { report, due, revealed, hash } = session;
  if (!report || !awaitsSeed(session)) {
    return { kind: due && report?.verdict !== 'mismatch' ? 'checking' : 'judged', session };
  }
  if (due && revealed && !report.seedLive) return { kind: 'checking', session };
  if (report.retired) return { kind: 'awaiting-seed', session };
  return { kind: hash === undefined ? 'no-hash' : 'recording', session };
}

/** The one thing to say of a site, in the popup and on the toolbar. */
export async function siteState(site: string): Promise<SiteState> {
  const [current, [worst], recent] = await Promise.all([
    currentSession(site),
    listSessions({ site, limit: 1 }),
    recentSessions(site, 2),
  ]);
  if (worst?.listing?.urgency === URGENT) return { kind: 'judged', session: worst };
  if (current?.listing && !isUnplayed(current)) return stateOf(current);
  const latest = recent.find((session) => !isUnplayed(session));
  const last = latest && stateOf(latest);
  // A mismatch that comes this far has been marked as seen.
  const isNews = latest && latest.report?.verdict !== 'mismatch' && Date.now() - latest.updatedAt < NEWS_FOR;
  if (last?.kind === 'awaiting-seed' || last?.kind === 'checking' || (last?.kind === 'judged' && isNews))
    return last;
  return current?.hash === undefined ? { kind: 'no-hash' } : { kind: 'ready', session: current };
}

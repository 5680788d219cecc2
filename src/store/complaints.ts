import { type Complaint, LAST_TIME } from '../core/complaint.ts';
import { SHORT_ODDS } from '../core/short-odds.ts';
import { withSeen } from './alarms.ts';
import { database, writing } from './database.ts';
import { indexed } from './indexes.ts';
import { complaintOf } from './needs.ts';
import type { Session } from './session.ts';

type Mark = Omit<Complaint, 'at' | 'sentAt'>;

/** The player's own sessions with a mismatch or short odds at a site, settled or not, the oldest first. */
export async function disputedAt(site: string): Promise<Session[]> {
  const urgent = IDBKeyRange.bound([site, 1], [site, []]);
  const { store } = (await database()).transaction('sessions');
  const found = await Promise.all([
    store.index('listedAtSite').getAll(urgent),
    ...SHORT_ODDS.map((code) =>
      store.index('needs').getAll(IDBKeyRange.bound([code, site], [code, site, []])),
    ),
  ]);
  const sessions = [...new Map(found.flat().map((session) => [session.key, session])).values()];
  const startOf = ({ report }: Session): number => report?.firstAt ?? 0;
  return sessions.filter(({ evidence }) => !evidence).sort((a, b) => startOf(a) - startOf(b));
}

/** The session with this mark, unless it has a later one. Whoever marks a case has seen it, so its alarm ends. */
export function withComplaint(session: Session, complaint: Complaint | undefined): Session {
  if (!complaint || (session.complaint && session.complaint.at >= complaint.at)) return session;
  return { ...session, complaint, seen: withSeen(session, complaint.cases) };
}

function dated(session: Session, { state, ticket, cases }: Mark): Complaint {
  const now = Date.now();
  const sentAt = complaintOf(session)?.sentAt;
  return {
    state,
    ticket: ticket?.trim() || undefined,
    // Later than the mark that it replaces, even if the clock has been set back since.
    at: Math.min(Math.max(now, (session.complaint?.at ?? 0) + 1), LAST_TIME),
    sentAt: state === 'open' ? undefined : (sentAt ?? (state === 'sent' ? now : undefined)),
    cases,
  };
}

/** Marks all of these sessions or none. */
export function markComplaints(marks: (Mark & { session: string })[]): Promise<void> {
  return writing(['sessions'], async (transaction) => {
    const sessions = transaction.objectStore('sessions');
    const stored = await Promise.all(marks.map(({ session }) => sessions.get(session)));
    const marked = marks.map((mark, index) => {
      const session = stored[index];
      if (!session) throw new Error('That session is no longer in the log.');
      if (session.evidence) throw new Error("Someone else's record can't be marked.");
      return withComplaint({ ...session, complaint: undefined }, dated(session, mark));
    });
    await Promise.all(marked.map((session) => sessions.put(indexed(session))));
  });
}

import { shortOddsIn } from '../../../core/short-odds.ts';
import { casesOf } from '../../../store/alarms.ts';
import { disputedAt } from '../../../store/complaints.ts';
import { isSettled } from '../../../store/needs.ts';
import type { Session } from '../../../store/session.ts';
import { shownVerdict } from '../../sessions/shown-verdict.ts';
import type { Case } from '../case.ts';
import { prepareSession } from '../prepare.ts';
import { type Letter, SESSIONS_QUOTED, writeLetter } from './letter-text.ts';

/** A casino's sessions with a mismatch or short odds, the oldest first. */
export interface Complaints {
  open: Session[];
  settled: Session[];
  /** Absent where nothing is open, and until every open session has a verdict by the present rules. */
  letter?: Letter;
}

/** All that a letter takes from a session. One more honest bet changes none of it. */
const letterInputsOf = ({ key, incarnation, report }: Session): string =>
  JSON.stringify([
    key,
    incarnation,
    casesOf(report),
    report?.owed,
    shortOddsIn(report?.findings),
    report?.marked,
    report?.revealedAt,
    report?.seedLive,
  ]);

/** Gives a function that reads a casino's complaint, and that reads a session's record again only when it matters. */
export function complaintsReader(site: string): () => Promise<Complaints> {
  let known = new Map<string, Case>();
  let letter: Letter | undefined;
  return async () => {
    const disputed = await disputedAt(site);
    const open = disputed.filter((session) => !isSettled(session));
    const settled = disputed.filter(isSettled);
    if (open.length === 0) return { open, settled };
    // The player may be typing in the last letter, so it stays until the verdict is back.
    if (open.some((session) => shownVerdict(session) === 'checking')) return { open, settled, letter };
    const quoted = new Map<string, Case>();
    for (const session of open.slice(0, SESSIONS_QUOTED)) {
      const gist = letterInputsOf(session);
      quoted.set(gist, known.get(gist) ?? (await prepareSession(session.key)).subject);
    }
    known = quoted;
    letter = writeLetter(site, open, [...quoted.values()]);
    return { open, settled, letter };
  };
}

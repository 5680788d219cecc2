import type { AuditedRound } from '../../../core/audit/report.ts';
import { dayOf } from '../../../core/books/lines.ts';
import { csvHeader, csvRows } from '../../../formats/csv-writer.ts';
import { disclose } from '../../../formats/redaction/disclose.ts';
import type { OnProgress } from '../../../formats/session-file.ts';
import { keepingLastRead } from '../../../store/chunks.ts';
import { readSalt } from '../../../store/read.ts';
import { NOTHING_HIDDEN, reviewSession } from '../../report/open-session.ts';
import { type Period, startOf } from '../overview/period.ts';
import { entriesOf, type Query } from './read-list.ts';

/** Someone's evidence is no play of the player's, so it is no more in the file than in the totals. */
async function sessionsOf(query: Query, from: number) {
  const sessions: { key: string; firstAt: number; length: number }[] = [];
  for await (const { session } of entriesOf(query)) {
    const { key, report, evidence, length } = session;
    if (report && !evidence && report.lastAt >= from) sessions.push({ key, firstAt: report.firstAt, length });
  }
  return sessions.sort((a, b) => a.firstAt - b.firstAt);
}

/** The selected rounds, the oldest session first. Only one session and its chunks are in memory at a time. */
export async function* writeSelection(query: Query, period: Period, onProgress?: OnProgress) {
  const { game, day } = query;
  const from = startOf(period);
  const isWanted = ({ round }: AuditedRound): boolean =>
    round.at >= from && (game ?? round.game) === round.game && (!day || dayOf(round.at) === day);
  const sessions = await sessionsOf(query, from);
  const total = sessions.reduce((sum, { length }) => sum + length, 0);
  let before = 0;
  const checking: OnProgress = () => onProgress?.({ done: before, total });
  const writing: OnProgress = ({ done }) => onProgress?.({ done: before + done, total });
  const reader = keepingLastRead();
  const salt = await readSalt();
  yield csvHeader();
  for (const { key, length } of sessions) {
    const full = await reviewSession(key, checking, reader);
    // As for any export, this takes out the seeds that are still in use.
    const disclosure = await disclose(full, NOTHING_HIDDEN, salt, checking);
    yield* csvRows(disclosure, isWanted, writing);
    before += length;
  }
}

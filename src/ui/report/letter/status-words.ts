import { totalOwed } from '../../../core/owed.ts';
import { shortOddsByCode } from '../../../core/short-odds.ts';
import { complaintOf } from '../../../store/needs.ts';
import type { Session } from '../../../store/session.ts';
import { owedText } from '../../../words/cost.ts';
import { describeFinding } from '../../../words/findings.ts';
import { formatDate } from '../../../words/format.ts';
import { gapCostText } from '../../../words/returns.ts';
import { joinSentences, sentence } from '../../../words/sentences.ts';
import { t } from '../../../words/t.ts';
import { oneLine } from '../markup.ts';

/** The others of a complaint have only short odds, for which no sum is owed. */
export const mismatchesIn = (sessions: Session[]): Session[] =>
  sessions.filter(({ report }) => report?.verdict === 'mismatch');

/** What the mismatches cost or, where there is none, the short odds. A currency's name must not be able to turn the sentence around. */
export function costTitle(sessions: Session[]): string {
  const mismatches = mismatchesIn(sessions);
  const [odds] = shortOddsByCode(sessions.flatMap(({ report }) => report?.findings ?? []));
  if (mismatches.length === 0 && odds)
    return oneLine(
      joinSentences([t('answerSentence', describeFinding(odds[0]).headline), gapCostText(...odds)]),
    );
  return oneLine(owedText(totalOwed(mismatches.map(({ report }) => report?.owed))) ?? '');
}

/** Where the complaint about a session stands, in a sentence or two. */
export function complaintStatusText(session: Session): string {
  const complaint = complaintOf(session);
  if (!complaint)
    return t(session.complaint && session.complaint.state !== 'open' ? 'letterReopened' : 'letterUnsent');
  const { state, at, sentAt = at, ticket } = complaint;
  return joinSentences([
    state === 'settled' ? t('letterSettledOn', formatDate(at)) : t('letterSentOn', formatDate(sentAt)),
    sentence('letterTicket', ticket && oneLine(ticket)),
  ]);
}

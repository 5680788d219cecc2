import { totalOwed } from '../../../core/owed.ts';
import { complaintOf } from '../../../store/needs.ts';
import type { Session } from '../../../store/session.ts';
import { owedText } from '../../../words/cost.ts';
import { formatDate } from '../../../words/format.ts';
import { joinSentences, sentence } from '../../../words/sentences.ts';
import { t } from '../../../words/t.ts';
import { oneLine } from '../markup.ts';

/** What these mismatches cost. A currency's name must not be able to turn the sentence around. */
export const owedTitle = (sessions: Session[]): string =>
  oneLine(owedText(totalOwed(sessions.map(({ report }) => report?.owed))) ?? '');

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

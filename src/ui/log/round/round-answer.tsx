import type { AuditedRound } from '../../../core/audit/report.ts';
import type { PayoutCheck } from '../../../core/rules.ts';
import type { Session } from '../../../store/session.ts';
import { payoutDetail } from '../../../words/figures.ts';
import { describeUnchecked } from '../../../words/unchecked.ts';
import { shownRoundVerdict } from '../../sessions/facts.ts';
import { toneOf } from '../../shared/badge.tsx';
import { Notice } from '../../shared/notice.tsx';
import { t } from '../../shared/t.ts';

interface Props {
  session: Session;
  audited: AuditedRound;
  payout: PayoutCheck | undefined;
  /** The form for marking the board follows. */
  byHand: boolean;
}

function wordsOf({
  session,
  audited: { verdict, state, shortPaid, round, comparedByPlayer },
  payout,
  byHand,
}: Props): [string, string?] {
  if (shownRoundVerdict(session, verdict) === 'checking')
    return [t('answerChecking'), t('answerCheckingText')];
  if (comparedByPlayer && state === 'mismatch') return [t('handMismatch'), t('handMismatchText')];
  if (state === 'mismatch') return [t('roundMismatch'), t('roundMismatchText')];
  if (shortPaid) return [t('roundShort'), payoutDetail({ ...payout, currency: round.currency })];
  if (comparedByPlayer && state === 'match') return [t('handMatch'), t('handMatchText')];
  if (state === 'match') return [t('roundMatch'), t('roundMatchText')];
  if (byHand) return [t('roundWaiting'), t('handText')];
  if (state === 'waiting') return [t('roundWaiting'), t('roundWaitingText')];
  const { headline, next } = describeUnchecked(state);
  return [t('roundUnchecked'), `${t('answerSentence', headline)} ${next}`];
}

export function RoundAnswer(props: Props) {
  const { session, audited } = props;
  const [title, text] = wordsOf(props);
  return (
    <Notice tone={toneOf(shownRoundVerdict(session, audited.verdict))} title={title} large live>
      {text && <p>{text}</p>}
    </Notice>
  );
}

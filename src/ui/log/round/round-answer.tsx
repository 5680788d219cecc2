import type { AuditedRound } from '../../../core/audit/report.ts';
import type { Cost } from '../../../core/cost.ts';
import type { PayoutCheck } from '../../../core/rules.ts';
import type { Session } from '../../../store/session.ts';
import { costText } from '../../../words/cost.ts';
import { differenceText, faultTexts } from '../../../words/round-faults.ts';
import { isAtBreak } from '../../../words/sitting.ts';
import { t } from '../../../words/t.ts';
import { describeUnchecked } from '../../../words/unchecked.ts';
import { shownRoundVerdict } from '../../sessions/shown-verdict.ts';
import { toneOf } from '../../shared/badge.tsx';
import { Notice } from '../../shared/notice.tsx';
import { ComplaintLink, canComplain } from '../session/complaint-link.tsx';

interface Props {
  session: Session;
  audited: AuditedRound;
  payout: PayoutCheck;
  cost: Cost | undefined;
  /** The form for marking the board follows. */
  byHand: boolean;
}

function wordsOf({ session, audited, byHand }: Props): [title: string, text?: string] {
  const { verdict, state, shortPaid, betChanged, comparedByPlayer } = audited;
  if (shownRoundVerdict(session, verdict) === 'checking')
    return [t('answerChecking'), t('answerCheckingText')];
  if (comparedByPlayer && state === 'mismatch') return [t('handMismatch'), t('handMismatchText')];
  if (state === 'mismatch') return [t('roundMismatch'), t('roundMismatchText')];
  if (betChanged) return [t('roundChanged')];
  if (shortPaid) return [t('roundShort')];
  if (state === 'match' && isAtBreak(session.report, audited))
    return [t('sittingOffChain'), t('sittingOffChainText')];
  if (comparedByPlayer && state === 'match') return [t('handMatch'), t('handMatchText')];
  if (state === 'match' && audited.shared && !audited.round.outcome)
    return [t('roundMatch'), t('sittingPaidAsDealt')];
  if (state === 'match')
    return [t('roundMatch'), t(audited.hash ? 'roundMatchText' : 'roundMatchWithoutHash')];
  if (audited.difference)
    return [
      t(audited.difference.field === 'payout' ? 'roundPaidLess' : 'roundTermsDiffer'),
      describeUnchecked('terms-differ').next,
    ];
  if (byHand && state === 'end-not-seen') return [describeUnchecked(state).headline, t('handTextNoEnd')];
  if (byHand) return [t('roundWaiting'), t('handText')];
  if (state === 'waiting') return [t('roundWaiting'), t('roundWaitingText')];
  const { headline, next } = describeUnchecked(state);
  if (verdict === 'mismatch' || state === 'end-not-seen') return [headline, next];
  return [t('roundUnchecked'), `${t('answerSentence', headline)} ${next}`];
}

export function RoundAnswer(props: Props) {
  const { session, audited, payout, cost } = props;
  const [title, text] = wordsOf(props);
  // A known cost has the figures of a short payout already.
  const faults =
    Number(cost?.owed) > 0 ? [differenceText(audited)] : faultTexts(audited, payout, audited.round.currency);
  const tone = toneOf(shownRoundVerdict(session, audited.verdict));
  return (
    <Notice
      tone={tone === 'match' && isAtBreak(session.report, audited) ? 'warning' : tone}
      title={title}
      large
      live
    >
      {faults.map((each) => each && <p key={each}>{each}</p>)}
      {cost && <p class="notice-lead">{costText(cost)}</p>}
      {text && <p>{text}</p>}
      {cost && !audited.comparedByPlayer && canComplain(session) && (
        <div class="row">
          <ComplaintLink session={session} />
        </div>
      )}
    </Notice>
  );
}

import type { AuditedRound } from '../../../core/audit/report.ts';
import type { Cost } from '../../../core/cost.ts';
import type { PayoutCheck } from '../../../core/rules.ts';
import type { Session } from '../../../store/session.ts';
import { payoutDetail, times } from '../../../words/figures.ts';
import { formatMoney } from '../../../words/format.ts';
import { joinSentences } from '../../../words/sentences.ts';
import { type MessageKey, t } from '../../../words/t.ts';
import { shownRoundVerdict } from '../../sessions/shown-verdict.ts';
import { CopyField } from '../../shared/copy.tsx';
import { Section } from '../../shared/section.tsx';
import { SOURCES } from '../session/observations.tsx';
import { RoundReturn } from './round-return.tsx';

interface Props {
  session: Session;
  audited: AuditedRound;
  payout: PayoutCheck;
  cost: Cost | undefined;
}

/** Only a round that matches has a payout that does: a stolen win is paid correctly for the loss that was shown. */
function payoutText({ session, audited, payout, cost }: Props): string {
  const { status, table } = payout;
  const { currency } = audited.round;
  if (audited.difference?.field === 'payout') return t('roundPayoutDoubtful');
  if (status === 'short')
    return joinSentences([t('roundPayoutShort'), payoutDetail({ ...payout, currency })]);
  if (cost) return t(Number(cost.owed) > 0 ? 'roundPayoutShort' : 'roundPayoutOfMismatch');
  if (status === 'over') return joinSentences([t('roundPayoutOver'), payoutDetail({ ...payout, currency })]);
  if (status === 'not-checked') return t('roundPayoutUnchecked');
  if (shownRoundVerdict(session, audited.verdict) !== 'match') return t('roundPayoutIfResult');
  return joinSentences([t('roundPayoutMatch'), payoutDetail({ table })]);
}

export function RoundFacts(props: Props) {
  const { id, otherId, amount, multiplier, payout, currency, source } = props.audited.round;
  const facts: [MessageKey, string | undefined][] = [
    ['roundStake', amount && formatMoney(amount, currency)],
    ['commonMultiplier', multiplier && times(multiplier)],
    ['commonPayout', payout && formatMoney(payout, currency)],
    ['roundPayoutCheck', payoutText(props)],
    ['roundSource', t(SOURCES[source])],
  ];
  return (
    <Section title={t('roundBet')}>
      <dl class="facts">
        {facts.map(
          ([label, value]) =>
            value && (
              <div key={label}>
                <dt>{t(label)}</dt>
                <dd>{value}</dd>
              </div>
            ),
        )}
        <RoundReturn session={props.session} round={props.audited.round} />
      </dl>
      {!id.startsWith('~') && <CopyField label={t('commonBetId')} value={id} />}
      {otherId && !otherId.startsWith('~') && <CopyField label={t('commonOtherBetId')} value={otherId} />}
    </Section>
  );
}

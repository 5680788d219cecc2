import type { AuditedRound } from '../../../core/audit/report.ts';
import type { PayoutCheck } from '../../../core/rules.ts';
import { payoutDetail } from '../../../words/figures.ts';
import { formatDecimal, formatMoney } from '../../../words/format.ts';
import { type MessageKey, t } from '../../../words/t.ts';
import { CopyField } from '../../shared/copy.tsx';
import { Section } from '../../shared/section.tsx';
import { SOURCES } from '../session/observations.tsx';

const PAYOUTS: Record<PayoutCheck['status'], MessageKey> = {
  match: 'roundPayoutMatch',
  short: 'roundPayoutShort',
  over: 'roundPayoutOver',
  'not-checked': 'roundPayoutUnchecked',
};

type Entry = [MessageKey, string | false | undefined];

const present = (entries: Entry[]) =>
  entries.filter((entry): entry is [MessageKey, string] => typeof entry[1] === 'string');

export function RoundFacts({ audited, payout }: { audited: AuditedRound; payout: PayoutCheck }) {
  const { round, nonce, hash, serverSeed, clientSeed } = audited;
  const { amount, multiplier, currency } = round;
  const detail = payoutDetail({
    ...(payout.status === 'match' ? { table: payout.table } : payout),
    currency,
  });
  const facts = present([
    ['roundStake', amount && formatMoney(amount, currency)],
    ['commonMultiplier', multiplier && t('commonTimes', formatDecimal(multiplier, 8))],
    ['commonPayout', round.payout && formatMoney(round.payout, currency)],
    [
      'roundPayoutCheck',
      [t(audited.difference?.field === 'payout' ? 'roundPayoutDoubtful' : PAYOUTS[payout.status]), detail]
        .filter(Boolean)
        .join(' '),
    ],
    ['roundNonce', nonce !== undefined && String(nonce)],
    ['roundSource', t(SOURCES[round.source])],
  ]);
  const toCopy = present([
    ['commonBetId', !round.id.startsWith('~') && round.id],
    ['commonServerSeedHash', hash],
    ['commonServerSeed', serverSeed],
    ['commonClientSeed', clientSeed],
  ]);
  return (
    <Section title={t('roundBet')}>
      <dl class="facts">
        {facts.map(([label, value]) => (
          <div key={label}>
            <dt>{t(label)}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      {toCopy.map(([label, value]) => (
        <CopyField key={label} label={t(label)} value={value} />
      ))}
    </Section>
  );
}

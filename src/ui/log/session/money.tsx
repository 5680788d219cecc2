import { netOf } from '../../../core/books/lines.ts';
import type { Session } from '../../../store/session.ts';
import { formatMoney, formatNet } from '../../../words/format.ts';
import { plural, t } from '../../../words/t.ts';
import { moneyOf } from '../../sessions/money.ts';

export function SessionMoney({ session }: { session: Session }) {
  const { sums, unpriced } = moneyOf(session);
  if (sums.length + unpriced === 0) return null;
  return (
    <section class="card stack tight">
      <h2>{t('roundsMoney')}</h2>
      {sums.map(({ currency, staked, paid }) => (
        <dl key={currency} class="facts session-sums">
          <dt>{t('roundsStaked')}</dt>
          <dd>{formatMoney(staked, currency)}</dd>
          <dt>{t('roundsPaid')}</dt>
          <dd>{formatMoney(paid, currency)}</dd>
          <dt>{t('roundsNet')}</dt>
          <dd>
            <strong>{formatNet(netOf({ staked, paid }), currency)}</strong>
          </dd>
        </dl>
      ))}
      {unpriced > 0 && <p class="muted small">{plural('roundsUnpriced', unpriced)}</p>}
    </section>
  );
}

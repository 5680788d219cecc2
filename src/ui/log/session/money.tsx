import { netOf } from '../../../core/books/lines.ts';
import type { Session } from '../../../store/session.ts';
import { formatMoney } from '../../../words/format.ts';
import { plural, t } from '../../../words/t.ts';

export function Money({ session: { money = [] } }: { session: Session }) {
  const unpriced = money.reduce((sum, totals) => sum + totals.unpriced, 0);
  // Rounds without amounts leave sums of 0, which would read as breaking even.
  const summed = money.filter((totals) => totals.unpriced === 0 || totals.staked !== '0');
  if (money.length === 0) return null;
  return (
    <section class="card stack tight">
      <h2>{t('roundsMoney')}</h2>
      {summed.map(({ currency, ...sums }) => {
        const net = netOf(sums);
        return (
          <dl key={currency} class="facts session-sums">
            <dt>{t('roundsStaked')}</dt>
            <dd>{formatMoney(sums.staked, currency)}</dd>
            <dt>{t('roundsPaid')}</dt>
            <dd>{formatMoney(sums.paid, currency)}</dd>
            <dt>{t('roundsNet')}</dt>
            <dd>
              <strong>{`${Number(net) > 0 ? '+' : ''}${formatMoney(net, currency)}`}</strong>
            </dd>
          </dl>
        );
      })}
      {unpriced > 0 && <p class="muted small">{plural('roundsUnpriced', unpriced)}</p>}
    </section>
  );
}

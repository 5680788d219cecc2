import { type MessageKey, t } from '../../../words/t.ts';
import { siteName } from '../../sessions/facts.ts';
import { type Period, rememberPeriod } from './period.ts';
import { Switch } from './switch.tsx';

const WORDS: Record<Period, MessageKey> = {
  today: 'overviewToday',
  week: 'overviewWeek',
  month: 'overviewMonth',
  all: 'overviewAll',
};

interface Props {
  period: Period;
  site: string | undefined;
  sites: string[];
  onChange(change: { period?: Period; site?: string | undefined }): void;
}

export function PeriodAndSite({ period, site, sites, onChange }: Props) {
  function choose(period: Period) {
    onChange({ period });
    rememberPeriod(period).catch((error) => console.warn(error));
  }
  return (
    <>
      <Switch name="period" label={t('overviewPeriod')} words={WORDS} value={period} onValue={choose} />
      <select
        name="site"
        class="site-choice"
        aria-label={t('commonSite')}
        value={site ?? ''}
        onChange={({ currentTarget }) => onChange({ site: currentTarget.value || undefined })}
      >
        <option value="">{t('logAllSites')}</option>
        {[...new Set(site ? [...sites, site] : sites)].map((name) => (
          <option key={name} value={name}>
            {siteName(name)}
          </option>
        ))}
      </select>
    </>
  );
}

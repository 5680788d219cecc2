import type { SessionVerdict } from '../../../core/verdict.ts';
import { listSites } from '../../../store/read.ts';
import { t } from '../../../words/t.ts';
import { siteName } from '../../sessions/facts.ts';
import { onSessionsChange } from '../../sessions/live.ts';
import { verdictWord } from '../../shared/badge.tsx';
import { Icon } from '../../shared/icon.tsx';
import { useLive } from '../../shared/use-live.ts';
import type { Query } from './read-list.ts';

const VERDICTS: SessionVerdict[] = ['mismatch', 'warning', 'waiting', 'incomplete', 'match'];

export function Filters({ query, onChange }: { query: Query; onChange(change: Partial<Query>): void }) {
  const sites = useLive(listSites, [], onSessionsChange).value ?? [];
  return (
    <search class="filters">
      <div class="search-box">
        <Icon name="search" />
        <input
          type="search"
          aria-label={t('logSearch')}
          placeholder={t('logSearch')}
          autocomplete="off"
          spellcheck={false}
          value={query.search}
          onInput={({ currentTarget }) => onChange({ search: currentTarget.value })}
        />
      </div>
      <select
        name="site"
        aria-label={t('commonSite')}
        value={query.site ?? ''}
        onChange={({ currentTarget }) => onChange({ site: currentTarget.value || undefined })}
      >
        <option value="">{t('logAllSites')}</option>
        {sites.map((site) => (
          <option key={site} value={site}>
            {siteName(site)}
          </option>
        ))}
      </select>
      <select
        name="verdict"
        aria-label={t('logVerdict')}
        value={query.verdict ?? ''}
        onChange={({ currentTarget }) =>
          onChange({ verdict: VERDICTS.find((verdict) => verdict === currentTarget.value) })
        }
      >
        <option value="">{t('logAllVerdicts')}</option>
        {VERDICTS.map((verdict) => (
          <option key={verdict} value={verdict}>
            {verdictWord(verdict)}
          </option>
        ))}
      </select>
    </search>
  );
}

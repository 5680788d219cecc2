import { gameName } from '../../../words/names.ts';
import { t } from '../../../words/t.ts';
import { verdictWord } from '../../shared/badge.tsx';
import { Icon } from '../../shared/icon.tsx';
import type { Query } from './read-list.ts';
import { VERDICTS } from './view.ts';

interface Props {
  query: Query;
  games: string[];
  onChange(change: Partial<Query>): void;
}

export function Filters({ query, games, onChange }: Props) {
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
        name="game"
        aria-label={t('commonGame')}
        value={query.game ?? ''}
        onChange={({ currentTarget }) => onChange({ game: currentTarget.value || undefined })}
      >
        <option value="">{t('overviewAllGames')}</option>
        {games.map((game) => (
          <option key={game} value={game}>
            {gameName(game)}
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
      <input
        type="date"
        name="day"
        aria-label={t('overviewDay')}
        value={query.day ?? ''}
        onChange={({ currentTarget }) => onChange({ day: currentTarget.value || undefined })}
      />
    </search>
  );
}

import { gameName } from '../../../words/names.ts';
import { t } from '../../../words/t.ts';
import { verdictWord } from '../../shared/badge.tsx';
import type { RoundQuery } from './select-rounds.ts';

const VERDICTS = ['mismatch', 'unchecked', 'waiting', 'match'] as const;

interface Props {
  games: string[];
  query: RoundQuery;
  onChange(query: RoundQuery): void;
}

export function RoundFilters({ games, query, onChange }: Props) {
  // An option's value is its place, since a page may name a game anything, also ''.
  function choice<K extends keyof RoundQuery>(name: K, label: string, choices: [RoundQuery[K], string][]) {
    return (
      <select
        name={name}
        aria-label={label}
        value={choices.findIndex(([value]) => value === query[name])}
        onChange={({ currentTarget }) =>
          onChange({ ...query, [name]: choices[currentTarget.selectedIndex]?.[0] })
        }
      >
        {choices.map(([, words], place) => (
          <option key={place} value={place}>
            {words}
          </option>
        ))}
      </select>
    );
  }
  return (
    <search class="round-filters" aria-label={t('roundsFilters')}>
      {choice('game', t('commonGame'), [
        [undefined, t('roundsAllGames')],
        ...games.map((game): [string, string] => [game, gameName(game)]),
      ])}
      {choice('verdict', t('logVerdict'), [
        [undefined, t('roundsAllVerdicts')],
        ...VERDICTS.map((verdict): [typeof verdict, string] => [verdict, verdictWord(verdict)]),
      ])}
      {choice('ending', t('roundsEnding'), [
        [undefined, t('roundsWonOrLost')],
        ['won', t('roundsWon')],
        ['lost', t('roundsLost')],
      ])}
      {choice('order', t('roundsOrder'), [
        [undefined, t('roundsAsPlayed')],
        ['stakes', t('roundsByStake')],
        ['payouts', t('roundsByPayout')],
      ])}
    </search>
  );
}

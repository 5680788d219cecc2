import { t } from '../../../words/t.ts';
import { ChangeSeedRow, FetchRow, ProblemRow, ShortOddsRow } from './need-rows.tsx';
import type { Overview } from './read-overview.ts';

interface Props {
  overview: Overview;
  /** How many of each kind are shown. */
  limit: number;
  onMore(): void;
}

/** Whatever the period: a chore does not lapse with the week. */
export function Needs({ overview: { problems, shortOdds, toFetch, toChange }, limit, onMore }: Props) {
  const kinds = [
    { ...problems, Row: ProblemRow },
    { ...shortOdds, Row: ShortOddsRow },
    { ...toFetch, Row: FetchRow },
    { ...toChange, Row: ChangeSeedRow },
  ];
  if (kinds.every(({ count }) => count === 0)) return null;
  const hidden = kinds.reduce((sum, { count }) => sum + Math.max(0, count - limit), 0);
  return (
    <section class="card stack" data-part="needs">
      <h2>{t('overviewNeeds')}</h2>
      <ul class="plain-list needs">
        {kinds.map(({ sessions, Row }) =>
          sessions.slice(0, limit).map((session) => <Row key={session.key} session={session} />),
        )}
      </ul>
      {hidden > 0 && (
        <button type="button" class="button quiet show-more" data-action="more-needs" onClick={onMore}>
          {t('overviewMoreNeeds', hidden)}
        </button>
      )}
    </section>
  );
}

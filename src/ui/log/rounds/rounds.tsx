import './rounds.css';
import { useState } from 'preact/hooks';
import type { SessionReport } from '../../../core/audit/report.ts';
import type { Session } from '../../../store/session.ts';
import { plural, t } from '../../../words/t.ts';
import { ReadFailure } from '../../sessions/store-failure.tsx';
import { Progress } from '../../shared/progress.tsx';
import { placeIn } from './place.ts';
import { RoundFilters } from './round-filters.tsx';
import { RoundJumps } from './round-jumps.tsx';
import { RoundList } from './round-list.tsx';
import type { Jump } from './round-row.tsx';
import { asksForAll, type RoundQuery } from './select-rounds.ts';
import { useSelection } from './use-selection.ts';

export function Rounds({ session, report }: { session: Session; report: SessionReport }) {
  const [place] = useState(() => placeIn(session.key));
  const [query, setQuery] = useState(place.query);
  const [jump, setJump] = useState<Jump | undefined>(
    place.left?.round === undefined ? undefined : { index: place.left.round },
  );
  const { selected, done, error } = useSelection(session, query);

  function ask(next: RoundQuery) {
    Object.assign(place, { query: next, left: undefined });
    setQuery(next);
    setJump(undefined);
  }

  return (
    <section class="card stack rounds">
      <div class="row spread">
        <h2>{t('roundsTitle')}</h2>
        {asksForAll(query) ? (
          <RoundJumps
            report={report}
            table={selected?.table}
            from={jump?.index}
            onJump={(index) => setJump({ index })}
          />
        ) : (
          <div class="row">
            <span class="muted small" role="status">
              {selected && t('roundsShown', selected.rows.length, selected.table.states.length)}
            </span>
            <button type="button" class="button small" data-action="all-rounds" onClick={() => ask({})}>
              {t('roundsReset')}
            </button>
          </div>
        )}
      </div>
      {report.rounds > 1 && (
        <RoundFilters games={Object.keys(report.games).sort()} query={query} onChange={ask} />
      )}
      {error !== undefined && <ReadFailure cause={error} />}
      {selected && selected.rows.length > 0 && (
        <RoundList session={session} selected={selected} place={place} jump={jump} />
      )}
      {selected?.rows.length === 0 && <p class="muted">{t('roundsNoneFit')}</p>}
      {!selected && error === undefined && (
        <div class="round-wait">
          {done !== undefined && (
            <Progress done={done} total={report.rounds} label={t('roundsReading', done, report.rounds)} />
          )}
        </div>
      )}
      {selected && selected.undecided > 0 && (
        <p class="muted small">{plural('roundsUndecided', selected.undecided)}</p>
      )}
      {query.order && (session.money?.length ?? 0) > 1 && <p class="muted small">{t('roundsByCurrency')}</p>}
    </section>
  );
}

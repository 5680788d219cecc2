import './rounds.css';
import { useRef, useState } from 'preact/hooks';
import { decodeState, type RoundTable, type SessionReport } from '../../../core/audit/report.ts';
import type { RoundVerdict } from '../../../core/verdict.ts';
import { readTable } from '../../../store/read.ts';
import type { Session } from '../../../store/session.ts';
import { t } from '../../../words/t.ts';
import { ReadFailure } from '../../sessions/store-failure.tsx';
import { useLive } from '../../shared/use-live.ts';
import { type Jump, RoundList } from './round-list.tsx';

const JUMPS = [
  ['mismatch', 'roundsNextMismatch'],
  ['unchecked', 'roundsNextUnchecked'],
] as const;

/** The first such round after `after`, going on from the top at the end. */
function nextRound({ states }: RoundTable, verdict: RoundVerdict, after: number): number | undefined {
  const wanted = Array.from({ length: 256 }, (_, code) => decodeState(code).verdict === verdict);
  for (let step = 1; step <= states.length; step++) {
    const index = (after + step) % states.length;
    if (wanted[states[index] ?? 0]) return index;
  }
  return undefined;
}

export function Rounds({ session, report }: { session: Session; report: SessionReport }) {
  const { key, audited } = session;
  const { value: table, error } = useLive(
    () => readTable(key),
    [key, audited?.length, audited?.rulesVersion],
  );
  const [jump, setJump] = useState<Jump>();
  const number = useRef<HTMLInputElement>(null);

  function jumpToNext(verdict: RoundVerdict) {
    const index = table && nextRound(table, verdict, jump?.index ?? -1);
    if (index !== undefined) setJump({ index });
  }

  function jumpToNumber(event: Event) {
    event.preventDefault();
    if (number.current) setJump({ index: number.current.valueAsNumber - 1 });
  }

  return (
    <section class="card stack rounds">
      <div class="row spread">
        <h2>{t('roundsTitle')}</h2>
        <div class="row">
          {JUMPS.map(
            ([verdict, label]) =>
              report.counts[verdict] > 0 && (
                <button
                  key={verdict}
                  type="button"
                  class="button small"
                  data-action={`next-${verdict}`}
                  onClick={() => jumpToNext(verdict)}
                >
                  {t(label)}
                </button>
              ),
          )}
          {report.rounds > 50 && (
            <form class="row" onSubmit={jumpToNumber}>
              <input
                ref={number}
                type="number"
                name="round"
                required
                min={1}
                max={report.rounds}
                aria-label={t('roundsNumber')}
                placeholder={t('roundsNumber')}
              />
              <button type="submit" class="button small">
                {t('roundsGo')}
              </button>
            </form>
          )}
        </div>
      </div>
      {error !== undefined && <ReadFailure cause={error} />}
      {table && <RoundList session={session} table={table} jump={jump} />}
    </section>
  );
}

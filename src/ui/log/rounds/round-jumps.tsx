import { useRef } from 'preact/hooks';
import { type RoundTable, type SessionReport, VERDICT_OF_CODE } from '../../../core/audit/report.ts';
import type { RoundVerdict } from '../../../core/verdict.ts';
import { t } from '../../../words/t.ts';

const JUMPS = [
  ['mismatch', 'roundsNextMismatch'],
  ['unchecked', 'roundsNextUnchecked'],
] as const;

/** The first such round after `after`, going on from the top at the end. */
function nextRound({ states }: RoundTable, verdict: RoundVerdict, after: number): number | undefined {
  for (let step = 1; step <= states.length; step++) {
    const index = (after + step) % states.length;
    if (VERDICT_OF_CODE[states[index] ?? 0] === verdict) return index;
  }
  return undefined;
}

interface Props {
  report: SessionReport;
  table: RoundTable | undefined;
  /** The round that was jumped to last. */
  from: number | undefined;
  onJump(index: number): void;
}

export function RoundJumps({ report, table, from = -1, onJump }: Props) {
  const number = useRef<HTMLInputElement>(null);

  function jumpToNext(verdict: RoundVerdict) {
    const index = table && nextRound(table, verdict, from);
    if (index !== undefined) onJump(index);
  }

  function jumpToNumber(event: Event) {
    event.preventDefault();
    if (number.current) onJump(number.current.valueAsNumber - 1);
  }

  return (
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
  );
}

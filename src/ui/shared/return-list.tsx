import './return-list.css';
import type { SessionReport } from '../../core/audit/report.ts';
import type { FormatTime } from '../../words/returns.ts';
import { returnNotes, returnSentence } from '../../words/returns.ts';
import { returnsByName, returnsLeftOutText } from '../sessions/return-line.ts';

interface Props {
  report: SessionReport;
  formatTime?: FormatTime;
}

/** Each game's true return beside its claim. */
export function ReturnList({ report, formatTime }: Props) {
  const returns = returnsByName(report);
  if (returns.length === 0) return null;
  const leftOut = returnsLeftOutText(report);
  return (
    <ul class="plain-list return-list">
      {returns.map((one) => {
        const notes = returnNotes(one, formatTime);
        return (
          <li
            key={one.game}
            data-return={one.game}
            data-lowest={one.lowest}
            data-highest={one.highest}
            data-advertised={one.claim?.percent}
          >
            <p>{returnSentence(one)}</p>
            {notes && <p class="muted small">{notes}</p>}
          </li>
        );
      })}
      {leftOut && <li class="muted">{leftOut}</li>}
    </ul>
  );
}

import type { Finding } from '../../core/verdict.ts';
import { describeFinding } from '../../words/findings.ts';
import { Notice } from '../shared/notice.tsx';

/** The findings for a reader who is not the player, so without the player's next steps. */
export function FindingList({ findings }: { findings: Finding[] }) {
  return (
    <ul class="plain-list stack tight">
      {findings.map((finding, index) => {
        const { level, headline, detail, explanation } = describeFinding(finding);
        return (
          <li key={index} data-finding={finding.code}>
            <Notice tone={level === 'note' ? 'info' : level} title={headline}>
              {detail && <p>{detail}</p>}
              <p class="muted small">{explanation}</p>
            </Notice>
          </li>
        );
      })}
    </ul>
  );
}

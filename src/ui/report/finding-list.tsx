import type { Finding } from '../../core/verdict.ts';
import { type Sitting, withSittingVoice } from '../../words/voice.ts';
import { Notice } from '../shared/notice.tsx';
import { describeToOthers } from './claim-words.ts';

interface Props {
  findings: Finding[];
  stated?: boolean;
  sitting?: Sitting;
}

/** The findings for a reader who is not the player, so without the player's next steps. */
export function FindingList({ findings, stated, sitting }: Props) {
  return (
    <ul class="plain-list stack tight">
      {findings.map((finding, index) => {
        const { level, headline, detail, explanation } = withSittingVoice(sitting, () =>
          describeToOthers(finding, { stated }),
        );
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

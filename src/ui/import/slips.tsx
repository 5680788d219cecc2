import { newestInNeed } from '../../store/read.ts';
import { plural } from '../../words/t.ts';
import { answerOf } from '../sessions/answer.ts';
import { siteName } from '../sessions/facts.ts';
import { sessionLink } from '../sessions/links.ts';
import { onSessionsChange } from '../sessions/live.ts';
import { Notice } from '../shared/notice.tsx';
import { useLive } from '../shared/use-live.ts';
import { SeedCorrection } from './seed-correction.tsx';

const MAX_SHOWN = 3;

/** The sessions whose rounds do not fit a seed that the player typed, each with its correction. */
export function Slips({ onCorrected }: { onCorrected(keys: string[]): void }) {
  const { value: sessions = [] } = useLive(
    () => newestInNeed('typed-seed', '', MAX_SHOWN),
    [],
    onSessionsChange,
  );
  return (
    <>
      {sessions.map((session) => {
        const { code, title, text } = answerOf(session);
        if (code !== 'typed-seed') return null;
        return (
          <Notice key={session.key} tone="warning" title={title} live>
            <p>{text}</p>
            <p>
              <a href={sessionLink(session)}>
                {plural(
                  'importRoundsAt',
                  session.report?.uncheckedBy['typed-seed'] ?? 0,
                  siteName(session.site),
                )}
              </a>
            </p>
            <SeedCorrection session={session} onCorrected={onCorrected} />
          </Notice>
        );
      })}
    </>
  );
}

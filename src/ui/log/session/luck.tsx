import { doubtsOfLuck } from '../../../core/short-odds.ts';
import { readBooks } from '../../../store/books.ts';
import type { Session } from '../../../store/session.ts';
import { losingRunText, luckAnswer } from '../../../words/luck.ts';
import { t } from '../../../words/t.ts';
import { answerOf } from '../../sessions/answer.ts';
import { shownVerdict } from '../../sessions/shown-verdict.ts';
import { ReadFailure } from '../../sessions/store-failure.tsx';
import { useLive } from '../../shared/use-live.ts';

/** The session goes with its books, so that a new verdict never meets old ones. */
async function readLuck(session: Session) {
  if (shownVerdict(session) === 'checking') return undefined;
  const lines = await readBooks(session.key);
  const findings = {
    hasMismatch: session.report?.verdict === 'mismatch',
    warnings: doubtsOfLuck(session.report?.findings),
  };
  const answer = answerOf(session).kind === 'own-marks' ? t('luckOwnMarks') : luckAnswer(lines, findings);
  return { answer, run: losingRunText(lines) };
}

export function Luck({ session }: { session: Session }) {
  const { value, error } = useLive(() => readLuck(session), [session]);
  const luck = shownVerdict(session) === 'checking' ? undefined : value;
  return (
    <section class="card stack tight luck">
      <h2>{t('luckQuestion')}</h2>
      {error === undefined ? <p>{luck?.answer ?? t('answerCheckingText')}</p> : <ReadFailure cause={error} />}
      {luck?.run && <p class="muted">{luck.run}</p>}
    </section>
  );
}

import type { Session } from '../../store/session.ts';
import { t } from '../../words/t.ts';
import { Progress } from '../shared/progress.tsx';
import { useProgress } from './live.ts';

export function CheckingProgress({ session }: { session: Session }) {
  const progress = useProgress(session.key);
  const label = progress ? t('answerProgress', progress.done, progress.total) : t('answerCheckingText');
  return <Progress {...progress} label={label} />;
}

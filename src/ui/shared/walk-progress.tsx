import './walk-progress.css';
import { t } from '../../words/t.ts';
import { Progress } from './progress.tsx';

export interface WalkControls {
  state: 'running' | 'cancelled';
  /** In hashes. `total` is the most that it can take. */
  done: number;
  total: number;
  onState(state: WalkControls['state']): void;
}

/** A walk along a chain. Its one button changes its words, so that it keeps the focus. */
export function WalkProgress({ state, done, total, onState }: WalkControls) {
  const isRunning = state === 'running';
  return (
    <div class="walk-progress" data-walk={state} data-done={done} aria-live="off">
      <Progress
        done={done}
        total={total}
        label={t(isRunning ? 'crashWalking' : 'crashStopped', done, total)}
      />
      <button
        type="button"
        class="button small"
        data-action={isRunning ? 'cancel-walk' : 'resume-walk'}
        onClick={() => onState(isRunning ? 'cancelled' : 'running')}
      >
        {t(isRunning ? 'commonCancel' : 'crashResume')}
      </button>
    </div>
  );
}

import { useState } from 'preact/hooks';
import { t } from '../../words/t.ts';
import { Notice } from './notice.tsx';
import { messageOf } from './use-live.ts';

/** Runs what a click asks for, and gives a notice to render if it fails. */
export function useAction() {
  const [busy, setBusy] = useState(false);
  const [error, setError] = useState<string>();
  async function run(action: () => Promise<unknown>): Promise<void> {
    setBusy(true);
    setError(undefined);
    try {
      await action();
    } catch (thrown) {
      setError(messageOf(thrown));
    }
    setBusy(false);
  }
  const failure = error !== undefined && (
    <Notice tone="warning" title={t('commonFailed')} live>
      <p>{error}</p>
    </Notice>
  );
  return { run, busy, failure };
}

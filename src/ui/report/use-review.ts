import { useEffect, useRef, useState } from 'preact/hooks';
import type { Session } from '../../store/session.ts';
import { t } from '../../words/t.ts';
import { reviewSession, type StoredReview, versionOf } from './open-session.ts';
import { type Job, useJob } from './use-job.ts';

/** More bets wait this many times as long as the last reading took, so that a preview settles under autobet. */
const REST_FACTOR = 25;
const LEAST_REST_MS = 500;

/** A session's record, read again as it changes. The last one stays meanwhile, and with it the player's choices. */
export function useReview(session: Session): { job: Job; full: StoredReview | undefined } {
  const { key, report } = session;
  const job = useJob();
  const [full, setFull] = useState<StoredReview>();
  const version = versionOf(session);
  const [asked, setAsked] = useState(version);
  const restUntil = useRef(0);
  const isRunning = job.running !== undefined;

  useEffect(() => {
    if (isRunning || asked === version) return;
    const timer = setTimeout(() => setAsked(version), restUntil.current - performance.now());
    return () => clearTimeout(timer);
  }, [isRunning, asked, version]);

  useEffect(() => {
    job.run(t('reportPreparing'), async (progress) => {
      const began = performance.now();
      const read = await reviewSession(key, progress);
      // A reading that was overtaken stops here.
      await progress({ done: 1, total: 1 });
      const now = performance.now();
      restUntil.current = now + Math.max(LEAST_REST_MS, REST_FACTOR * (now - began));
      setFull(read);
    });
  }, [key, asked, report?.verdict, report?.revealedAt, report?.seedLive]);

  return { job, full };
}

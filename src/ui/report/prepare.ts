import type { Disclosure } from '../../formats/redaction/disclose.ts';
import type { Hidden } from '../../formats/redaction/redact.ts';
import type { Review } from '../../formats/redaction/review.ts';
import type { OnProgress } from '../../formats/session-file.ts';
import { buildCase, type Case } from './case.ts';
import { discloseSession, NOTHING_HIDDEN, reviewSession } from './open-session.ts';

/** What every export of a session is made from. */
export interface PreparedExport {
  disclosure: Disclosure;
  subject: Case;
}

export async function prepare(full: Review, hidden: Hidden, progress?: OnProgress): Promise<PreparedExport> {
  const disclosure = await discloseSession(full, hidden, progress);
  return { disclosure, subject: await buildCase(disclosure, progress) };
}

/** From the session as it is now. */
export const prepareSession = async (
  key: string,
  hidden = NOTHING_HIDDEN,
  progress?: OnProgress,
): Promise<PreparedExport> => prepare(await reviewSession(key, progress), hidden, progress);

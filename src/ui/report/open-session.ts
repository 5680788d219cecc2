import type { AuditResult } from '../../core/audit/report.ts';
import { type Disclosure, disclose } from '../../formats/redaction/disclose.ts';
import type { Hidden } from '../../formats/redaction/redact.ts';
import { type Review, review } from '../../formats/redaction/review.ts';
import type { OnProgress, SessionFile } from '../../formats/session-file.ts';
import { RULES_VERSION } from '../../sites/rules.ts';
import { getSession, readSalt, readTable } from '../../store/read.ts';
import { isCurrent, type Session } from '../../store/session.ts';
import { t } from '../../words/t.ts';
import { storedFile } from './stored-file.ts';

export const NOTHING_HIDDEN: Hidden = { betIds: false, amounts: false };

/** The stored audit, if it is of the session as it was read. */
async function storedResult(session: Session): Promise<AuditResult | undefined> {
  const { key, length, incarnation, report } = session;
  if (!report || !isCurrent(session, RULES_VERSION)) return undefined;
  const table = await readTable(key);
  // One more bet in between, and the table may be that of a later audit.
  const now = await getSession(key);
  const isUnchanged =
    now?.length === length && now.incarnation === incarnation && table?.states.length === report.rounds;
  return isUnchanged ? { report, table } : undefined;
}

/** Changes whenever the session's record does. */
export const versionOf = ({ incarnation, length }: Session): string => `${incarnation} ${length}`;

export interface StoredReview extends Review {
  version: string;
}

export async function isUpToDate({ file, version }: StoredReview): Promise<boolean> {
  const session = await getSession(file.key);
  return session !== undefined && versionOf(session) === version;
}

export async function openSession(
  key: string,
): Promise<{ file: SessionFile; stored: AuditResult | undefined; version: string }> {
  const session = await getSession(key);
  if (!session) throw new Error(t('reportSessionChanged'));
  return { file: storedFile(session), stored: await storedResult(session), version: versionOf(session) };
}

export async function reviewSession(key: string, onProgress?: OnProgress): Promise<StoredReview> {
  const { file, stored, version } = await openSession(key);
  return { ...(await review(file, onProgress, stored)), version };
}

/** A log that holds only imports has no salt yet. Its stand-ins stay the same while this page is open. */
const PAGE_SECRET = crypto.randomUUID();

export async function discloseSession(
  full: Review,
  hidden: Hidden,
  onProgress?: OnProgress,
): Promise<Disclosure> {
  return disclose(full, hidden, (await readSalt()) ?? PAGE_SECRET, onProgress);
}

import type { AuditResult, RoundTable } from '../../core/audit/report.ts';
import { type Disclosure, disclose } from '../../formats/redaction/disclose.ts';
import type { Hidden } from '../../formats/redaction/redact.ts';
import { type Review, review } from '../../formats/redaction/review.ts';
import type { OnProgress, SessionFile } from '../../formats/session-file.ts';
import { RULES_VERSION } from '../../sites/rules.ts';
import type { ChunkReader } from '../../store/chunks.ts';
import { getSession, getSessionAndTable, readSalt } from '../../store/read.ts';
import { isCurrent, type Session } from '../../store/session.ts';
import { t } from '../../words/t.ts';
import { storedFile } from './stored-file.ts';

export const NOTHING_HIDDEN: Hidden = { betIds: false, amounts: false };

/** The stored audit, if it is of the session as it is now. */
function storedResult(session: Session, table: RoundTable | undefined): AuditResult | undefined {
  const { report } = session;
  if (!report || !isCurrent(session, RULES_VERSION)) return undefined;
  return table?.states.length === report.rounds ? { report, table } : undefined;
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
  reader?: ChunkReader,
): Promise<{ file: SessionFile; stored: AuditResult | undefined; version: string }> {
  const found = await getSessionAndTable(key);
  if (!found) throw new Error(t('reportSessionChanged'));
  const { session, table } = found;
  return {
    file: storedFile(session, reader),
    stored: storedResult(session, table),
    version: versionOf(session),
  };
}

export async function reviewSession(
  key: string,
  onProgress?: OnProgress,
  reader?: ChunkReader,
): Promise<StoredReview> {
  const { file, stored, version } = await openSession(key, reader);
  return { ...(await review(file, onProgress, stored)), version };
}

export async function discloseSession(
  full: Review,
  hidden: Hidden,
  onProgress?: OnProgress,
): Promise<Disclosure> {
  return disclose(full, hidden, await readSalt(), onProgress);
}

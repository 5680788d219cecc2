import type { AuditResult } from '../../core/audit/report.ts';
import { writeEvidence } from '../../formats/evidence/write.ts';
import { type Disclosure, disclose } from '../../formats/redaction/disclose.ts';
import type { Hidden } from '../../formats/redaction/redact.ts';
import { presuming, type Review, review } from '../../formats/redaction/review.ts';
import type { SlowSha256 } from '../../formats/sealed/sha256.ts';
import type { OnProgress, SessionFile, Subject } from '../../formats/session-file.ts';
import { RULES_VERSION } from '../../sites/rules.ts';
import { getSession, readSalt, readTable } from '../../store/read.ts';
import { isCurrent, type Session } from '../../store/session.ts';
import { t } from '../../words/t.ts';
import { download } from '../shared/download.ts';
import { withDigestAside } from './digest-aside.ts';
import { exportName } from './export-name.ts';
import { storedFile } from './stored-file.ts';
import { streamBlob } from './stream-blob.ts';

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

async function openSession(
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

/** Below this many observations, starting a worker takes longer than hashing them. */
const LONG_SESSION = 10_000;

function evidenceBlob(disclosure: Disclosure, onProgress?: OnProgress): Promise<Blob> {
  const write = (digest?: SlowSha256): Promise<Blob> =>
    streamBlob(writeEvidence(disclosure, Date.now(), onProgress, digest), 'application/json');
  return disclosure.file.length < LONG_SESSION ? write() : withDigestAside(write);
}

const evidenceName = (subject: Subject): string => exportName(subject, 'evidence.json');

export async function saveEvidence(disclosure: Disclosure, onProgress?: OnProgress): Promise<void> {
  download(await evidenceBlob(disclosure, onProgress), evidenceName(disclosure.file));
}

/** Saves the evidence file with its bet ids and amounts, as a casino needs it. */
export async function downloadEvidence({ key }: Session, onProgress?: OnProgress): Promise<void> {
  const { file, stored } = await openSession(key);
  const blobOf = async (full: Review) =>
    evidenceBlob(await discloseSession(full, NOTHING_HIDDEN, onProgress), onProgress);
  const blob = (await presuming(file, stored, blobOf)) ?? (await blobOf(await review(file, onProgress)));
  download(blob, evidenceName(file));
}

import { writeEvidence } from '../../formats/evidence/write.ts';
import { type Disclosure, disclose } from '../../formats/redaction/disclose.ts';
import type { Hidden } from '../../formats/redaction/redact.ts';
import { type Review, review } from '../../formats/redaction/review.ts';
import type { OnProgress } from '../../formats/session-file.ts';
import { getSession, readSalt } from '../../store/read.ts';
import type { Session } from '../../store/session.ts';
import { t } from '../../words/t.ts';
import { download } from '../shared/download.ts';
import { exportName } from './export-name.ts';
import { storedFile } from './stored-file.ts';
import { streamBlob } from './stream-blob.ts';

export const NOTHING_HIDDEN: Hidden = { betIds: false, amounts: false };

export async function reviewSession(key: string, onProgress?: OnProgress): Promise<Review> {
  const session = await getSession(key);
  if (!session) throw new Error(t('reportSessionChanged'));
  return review(storedFile(session), onProgress);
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

export async function saveEvidence(disclosure: Disclosure, onProgress?: OnProgress): Promise<void> {
  const blob = await streamBlob(writeEvidence(disclosure, Date.now(), onProgress), 'application/json');
  download(blob, exportName(disclosure.file, 'evidence.json'));
}

/** Saves the evidence file with its bet ids and amounts, as a casino needs it. */
export async function downloadEvidence(session: Session, onProgress?: OnProgress): Promise<void> {
  const full = await reviewSession(session.key, onProgress);
  await saveEvidence(await discloseSession(full, NOTHING_HIDDEN, onProgress), onProgress);
}

import { writeEvidence } from '../../formats/evidence/write.ts';
import { type Disclosure, disclose, type Review, review } from '../../formats/redaction/disclose.ts';
import type { Hidden } from '../../formats/redaction/redact.ts';
import type { OnProgress, Subject } from '../../formats/session-file.ts';
import { getSession, readSalt } from '../../store/read.ts';
import type { Session } from '../../store/session.ts';
import { download } from '../shared/download.ts';
import { t } from '../shared/t.ts';
import { storedFile } from './stored-file.ts';
import { streamBlob } from './stream-blob.ts';

export const NOTHING_HIDDEN: Hidden = { betIds: false, amounts: false };

export function exportName({ site, hash }: Subject, ending: string): string {
  return ['fair-witness', site.slice(0, 40), hash?.slice(0, 8), ending].filter(Boolean).join('-');
}

export async function reviewSession(key: string, onProgress?: OnProgress): Promise<Review> {
  const session = await getSession(key);
  if (!session) throw new Error(t('reportSessionChanged'));
  return review(storedFile(session), onProgress);
}

export async function saveEvidence(disclosure: Disclosure, onProgress?: OnProgress): Promise<void> {
  const blob = await streamBlob(writeEvidence(disclosure, Date.now(), onProgress), 'application/json');
  download(blob, exportName(disclosure.file, 'evidence.json'));
}

/** Saves the evidence file with its bet ids and amounts, as a casino needs it. */
export async function downloadEvidence(session: Session, onProgress?: OnProgress): Promise<void> {
  const full = await reviewSession(session.key, onProgress);
  await saveEvidence(await disclose(full, NOTHING_HIDDEN, await readSalt(), onProgress), onProgress);
}

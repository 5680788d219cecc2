import { writeEvidence } from '../../formats/evidence/write.ts';
import type { Disclosure } from '../../formats/redaction/disclose.ts';
import { presuming, type Review, review } from '../../formats/redaction/review.ts';
import type { SlowSha256 } from '../../formats/sealed/sha256.ts';
import type { OnProgress, Subject } from '../../formats/session-file.ts';
import type { Session } from '../../store/session.ts';
import { download } from '../shared/download.ts';
import { exportName } from './export-name.ts';
import { discloseSession, NOTHING_HIDDEN, openSession } from './open-session.ts';
import { streamBlob } from './stream-blob.ts';
import { withDigestWorker } from './with-digest-worker.ts';

/** Below this many observations, starting a worker takes longer than hashing them. */
const LONG_SESSION = 10_000;

function evidenceBlob(disclosure: Disclosure, onProgress?: OnProgress): Promise<Blob> {
  const write = (digest?: SlowSha256): Promise<Blob> =>
    streamBlob(writeEvidence(disclosure, Date.now(), onProgress, digest), 'application/json');
  return disclosure.file.length < LONG_SESSION ? write() : withDigestWorker(write);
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

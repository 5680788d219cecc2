import type { BatchHead } from '../../core/observation.ts';
import type { Bytes } from '../sealed/lines.ts';
import { readSealed, type SealedFile } from '../sealed/read.ts';
import type { SlowSha256 } from '../sealed/sha256.ts';
import { EVIDENCE_FORMAT, type EvidenceHead } from './schema.ts';

export function readEvidence(bytes: Bytes, hash?: SlowSha256): Promise<SealedFile<EvidenceHead, BatchHead>> {
  return readSealed(EVIDENCE_FORMAT, bytes, hash);
}

import type { Batch, BatchHead } from '../../core/observation.ts';
import type { Bytes } from '../sealed/lines.ts';
import { readSealed, type SealedFile } from '../sealed/read.ts';
import { EVIDENCE_FORMAT, type EvidenceHead } from './schema.ts';

export function readEvidence(bytes: Bytes): Promise<SealedFile<EvidenceHead, BatchHead>> {
  return readSealed(EVIDENCE_FORMAT, bytes);
}

/** The file as parts to stage. Commit them only if this ends without an error. */
export async function* stageEvidence(
  bytes: Bytes,
): AsyncGenerator<EvidenceHead['session'] & { batches: Batch[] }> {
  const { head, batches } = await readEvidence(bytes);
  for await (const batch of batches) yield { ...head.session, batches: [batch] };
}

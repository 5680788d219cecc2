import { sessionKey } from '../../core/journal/names.ts';
import type { Batch } from '../../core/observation.ts';
import { readEvidence } from '../evidence/read.ts';
import type { ImportedEvidence } from '../evidence/schema.ts';
import { surveyEvidence } from '../evidence/survey.ts';
import type { Bytes } from '../sealed/lines.ts';
import type { RoundsPart } from './round-batches.ts';

export type EvidencePart = RoundsPart & {
  scope: string | undefined;
  evidence: ImportedEvidence;
};

/**
 * Anyone can forge an evidence file, so it becomes a session of its own and never joins the player's. An export of
 * the player's own session stages nothing, and that session's key is returned as `own`.
 */
export async function stageEvidence(
  bytes: Bytes,
  readAgain: () => Bytes,
  readSession: (key: string) => AsyncIterator<Batch>,
  stage: (parts: EvidencePart[]) => Promise<void>,
): Promise<{ own?: string; id?: string; seeds: string[] }> {
  let own = '';
  const { evidence, seeds, isOwn } = await surveyEvidence(bytes, ({ site, hash, key = '' }) => {
    own = hash ? sessionKey(site, hash) : key;
    return readSession(own);
  });
  if (isOwn) return { own, seeds: [] };
  const { head, batches } = await readEvidence(readAgain());
  const { site, hash, scope } = head.session;
  for await (const batch of batches) await stage([{ site, hash, scope, evidence, batches: [batch] }]);
  return { id: evidence.id, seeds };
}

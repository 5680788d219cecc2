import { sessionKey } from '../../core/journal/names.ts';
import { readEvidence } from '../../formats/evidence/read.ts';
import { surveyEvidence } from '../../formats/evidence/survey.ts';
import type { Bytes } from '../../formats/sealed/lines.ts';
import type { Staged } from '../../platform/messages.ts';
import { readBatches } from '../../store/read.ts';

/**
 * Anyone can forge an evidence file, so it becomes a session of its own and never joins the player's. An export of
 * the player's own session stages nothing, and that session's key is returned as `own`.
 */
export async function stageEvidence(
  bytes: Bytes,
  readAgain: () => Bytes,
  stage: (parts: Staged[]) => Promise<void>,
): Promise<{ own?: string; seeds: string[] }> {
  let own = '';
  const { evidence, seeds, isOwn } = await surveyEvidence(bytes, ({ site, hash, key = '' }) => {
    own = hash ? sessionKey(site, hash) : key;
    return readBatches(own);
  });
  if (isOwn) return { own, seeds: [] };
  const { head, batches } = await readEvidence(readAgain());
  const { site, hash, scope } = head.session;
  for await (const batch of batches) await stage([{ site, hash, scope, evidence, batches: [batch] }]);
  return { seeds };
}

import { RULES_VERSION } from '../../sites/rules.ts';
import type { Disclosure } from '../redaction/disclose.ts';
import type { SlowSha256 } from '../sealed/sha256.ts';
import { writeSealed } from '../sealed/write.ts';
import { type OnProgress, withProgress } from '../session-file.ts';
import { claimOf } from './claim.ts';
import type { EvidenceHead } from './schema.ts';

export function writeEvidence(
  { file, result, redacted }: Disclosure,
  savedAt: number,
  onProgress?: OnProgress,
  digest?: SlowSha256,
) {
  const { site, hash, key, account, scope } = file;
  const head: EvidenceHead = {
    rulesVersion: RULES_VERSION,
    savedAt,
    session: { site, ...(hash ? { hash } : { key }), account, scope },
    claimed: claimOf(result.report),
    redacted,
  };
  return writeSealed('evidence', head, withProgress(file, onProgress).read(), digest);
}

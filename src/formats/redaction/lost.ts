import { FINDING_LEVELS } from '../../core/verdict.ts';
import type { EvidenceHead } from '../evidence/schema.ts';

const LEVELS = new Map<string, string>(Object.entries(FINDING_LEVELS));

/**
 * The mismatches and warnings of the full record that an export no longer shows. With any, it is never headed as a
 * match. A later release's finding counts, since it may be either.
 */
export const lostFaults = ({ lostFindings }: EvidenceHead['redacted']): string[] =>
  lostFindings.filter((code) => LEVELS.get(code) !== 'note');

export const losesMismatch = (redacted: EvidenceHead['redacted']): boolean =>
  lostFaults(redacted).some((code) => LEVELS.get(code) !== 'warning');

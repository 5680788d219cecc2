import type { RoundCheck, StatedRound } from '../../../core/check-round.ts';
import { type StatedReport, StatedTally } from '../../../core/stated-tally.ts';
import { disputedIndexes, MAX_DISPUTED } from '../../../formats/disputed.ts';
import { type AuditedEvidence, auditEvidence } from '../../../formats/evidence/audit-evidence.ts';
import { readEvidence } from '../../../formats/evidence/read.ts';
import { blobBytes } from '../../../formats/file-bytes.ts';
import { InputError } from '../../../formats/input-error.ts';
import { pickRounds } from '../../../formats/pick-rounds.ts';
import type { OnProgress } from '../../../formats/session-file.ts';
import type { Supplied } from '../../../formats/supplied.ts';
import { SITE_RULES } from '../../../sites/rules.ts';
import { t } from '../../../words/t.ts';
import { eachFile, type FileNote } from '../../import/each-file.ts';
import type { Case } from '../../report/case.ts';

export interface CheckedRound {
  round: StatedRound;
  check: RoundCheck;
}

export interface CheckedFiles {
  evidence: { file: string; audited: AuditedEvidence; subject: Case }[];
  /** The rounds of all other files together. */
  stated?: StatedReport;
  /** The first rounds that do not match, then the first that could not be checked. */
  listed: CheckedRound[];
  notes: FileNote[];
}

/** Reads the file a second time, for the disputed rounds alone. */
async function caseOf(audited: AuditedEvidence, file: File): Promise<Case> {
  const { head, result } = audited;
  const indexes = disputedIndexes(result);
  const rounds =
    indexes.length === 0
      ? []
      : await pickRounds(result, indexes, (await readEvidence(blobBytes(file))).batches);
  return { ...head.session, report: result.report, redacted: head.redacted, rounds, disputed: true };
}

export async function checkFiles(
  files: File[],
  supplied: Supplied,
  progress: OnProgress,
): Promise<CheckedFiles> {
  const tally = new StatedTally(SITE_RULES);
  const evidence: CheckedFiles['evidence'] = [];
  const kept: Record<string, CheckedRound[]> = { mismatch: [], unchecked: [] };
  let count = 0;
  const notes = await eachFile(files, supplied, progress, async (input, file) => {
    if ('rounds' in input) {
      for await (const rounds of input.rounds) {
        count += rounds.length;
        for (const round of rounds) {
          const check = tally.add(round);
          const list = kept[check.verdict];
          if (list && list.length < MAX_DISPUTED) list.push({ round, check });
        }
      }
    } else if (input.format === 'evidence') {
      const audited = await auditEvidence(input.bytes, progress);
      evidence.push({ file: file.name, audited, subject: await caseOf(audited, file) });
    } else throw new InputError(t('importIsBackup'));
  });
  if (count + evidence.length === 0) throw new InputError(t('importNoRounds'));
  // A cancelled check must not show its answer.
  await progress({ done: 1, total: 1 });
  const listed = Object.values(kept).flat().slice(0, MAX_DISPUTED);
  return { evidence, stated: count > 0 ? tally.report() : undefined, listed, notes };
}

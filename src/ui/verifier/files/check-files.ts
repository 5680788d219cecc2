import type { RoundCheck, StatedRound } from '../../../core/check-round.ts';
import { type StatedReport, StatedTally } from '../../../core/stated-tally.ts';
import { SeedTrials } from '../../../core/typed-seeds.ts';
import { findingOf } from '../../../core/verdict.ts';
import { disputedIndexes, MAX_DISPUTED } from '../../../formats/disputed.ts';
import { type AuditedEvidence, auditEvidence } from '../../../formats/evidence/audit-evidence.ts';
import { readEvidence } from '../../../formats/evidence/read.ts';
import { blobBytes } from '../../../formats/file-bytes.ts';
import { InputError } from '../../../formats/input-error.ts';
import { addToTrial, pairNameOf } from '../../../formats/pair-seeds.ts';
import { pickRounds } from '../../../formats/pick-rounds.ts';
import { RepeatedBets } from '../../../formats/repeats.ts';
import type { OnProgress } from '../../../formats/session-file.ts';
import { SITE_RULES } from '../../../sites/rules.ts';
import { t } from '../../../words/t.ts';
import { type Answers, eachFile, type FileNote } from '../../import/each-file.ts';
import type { Case } from '../../report/case.ts';
import type { ShownRecord } from '../../report/evidence-summary.tsx';
import { keptWalker } from '../crash/kept-walks.ts';
import { checkHar } from './check-har.ts';

export interface CheckedRound {
  round: StatedRound;
  check: RoundCheck;
}

export interface CheckedFiles {
  evidence: { file: string; audited: ShownRecord; subject: Case }[];
  /** The rounds of all other files together. */
  stated?: StatedReport;
  /** The first rounds that do not match, then the first that could not be checked. */
  listed: CheckedRound[];
  notes: FileNote[];
  /** How many crash bets wait for a later round's hash. */
  awaitsHash: number;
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

/** What one reading of the files learns for the next. */
interface Learned {
  repeats: RepeatedBets | undefined;
  /** The pairs whose typed seeds are likely a slip. */
  slips: Set<string>;
}

async function readOnce(files: File[], answers: Answers, progress: OnProgress, { repeats, slips }: Learned) {
  const tally = new StatedTally(SITE_RULES);
  const evidence: CheckedFiles['evidence'] = [];
  const kept: Record<string, CheckedRound[]> = { mismatch: [], unchecked: [] };
  const trials = new SeedTrials();
  let count = 0;
  function keep(checked: CheckedRound) {
    const list = kept[checked.check.verdict];
    if (list && list.length < MAX_DISPUTED) list.push(checked);
  }
  const notes = await eachFile(files, answers, progress, async (input, file, index) => {
    if ('rounds' in input) {
      for await (const rounds of input.rounds) {
        count += rounds.length;
        for (const round of rounds) {
          if (repeats?.counts(round, index) === false || tally.hold(round)) continue;
          const check = tally.add(
            round,
            round.typed && slips.has(pairNameOf(round)) ? round.typed : undefined,
          );
          if (round.typed) addToTrial(trials.of(pairNameOf(round)), round, check);
          keep({ round, check });
        }
      }
    } else if (input.format === 'evidence') {
      const audited = await auditEvidence(input.bytes, progress);
      evidence.push({ file: file.name, audited, subject: await caseOf(audited, file) });
    } else if (input.format === 'har') {
      for (const { heading, ...one } of await checkHar(input.bytes, answers, progress))
        evidence.push({ file: `${file.name} · ${heading}`, ...one });
    } else throw new InputError(t('importIsBackup'));
  });
  if (count + evidence.length === 0) throw new InputError(t('importNoRounds'));
  const { laterHashes = [] } = answers;
  const settled = await keptWalker(progress).finish(tally.settle(laterHashes));
  settled.rounds.forEach(keep);
  const awaitsHash = settled.rounds.filter(
    ({ check }) => check.state === 'waiting' && check.crash?.link !== 'no-chain',
  ).length;
  const listed = Object.values(kept).flat().slice(0, MAX_DISPUTED);
  const checked: CheckedFiles = {
    evidence,
    stated: count > 0 ? tally.report() : undefined,
    listed,
    notes,
    awaitsHash,
  };
  return { checked, slips: [...trials].flatMap(([pair, { isLikelySlip }]) => (isLikelySlip ? pair : [])) };
}

/** No round is kept, so the files are read again where a later round changes how an earlier one counts. */
export async function checkFiles(
  files: File[],
  answers: Answers,
  progress: OnProgress,
): Promise<CheckedFiles> {
  const repeats = files.length > 1 ? new RepeatedBets() : undefined;
  const first = await readOnce(files, answers, progress, { repeats, slips: new Set() });
  const slips = new Set(isOtherMethod(first.checked) ? [] : first.slips);
  const isFinal = slips.size === 0 && !repeats?.isStale;
  const { checked } = isFinal ? first : await readOnce(files, answers, progress, { repeats, slips });
  // A cancelled check must not show its answer.
  await progress({ done: 1, total: 1 });
  return checked;
}

/** A method that fits shows the seeds to be right. */
const isOtherMethod = ({ stated }: CheckedFiles): boolean =>
  findingOf(stated?.findings ?? [], 'likely-cause')?.data.cause === 'other-method';

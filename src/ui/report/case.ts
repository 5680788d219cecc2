import { asStated } from '../../core/audit/audited-round.ts';
import {
  type AuditedRound,
  type AuditResult,
  decodeState,
  type SessionReport,
} from '../../core/audit/report.ts';
import { checkRound, type RoundCheck } from '../../core/check-round.ts';
import { shortOddsIn } from '../../core/short-odds.ts';
import { findingOf } from '../../core/verdict.ts';
import { disputedIndexes } from '../../formats/disputed.ts';
import type { EvidenceHead, ImportedEvidence } from '../../formats/evidence/schema.ts';
import { pickRounds } from '../../formats/pick-rounds.ts';
import type { Disclosure } from '../../formats/redaction/disclose.ts';
import { lostFaults } from '../../formats/redaction/lost.ts';
import { type OnProgress, type Subject, withProgress } from '../../formats/session-file.ts';
import { rulesFor } from '../../sites/rules.ts';
import { rulesOf } from '../sessions/rules.ts';
import { givenHash } from '../shared/given-hash.ts';

/** What the report and the ready texts say of a session. It is plain data, and small for any session. */
export interface Case extends Subject {
  report: SessionReport;
  redacted: EvidenceHead['redacted'];
  /** The disputed rounds or, where there is none, one as an example. */
  rounds: AuditedRound[];
  disputed: boolean;
  /** Set where the session was imported from an evidence file, and is not the reporter's own play. */
  evidence?: ImportedEvidence;
}

function exampleIndexes({ report, table }: AuditResult): number[] {
  const shortOdds = shortOddsIn(report.findings)
    .flatMap(({ refs }) => refs)
    .find(({ round }) => round !== undefined);
  const index = shortOdds?.round ?? table.states.findIndex((state) => decodeState(state).verdict === 'match');
  return table.states.length === 0 ? [] : [Math.max(index, 0)];
}

export async function buildCase(
  { file, result, redacted }: Disclosure,
  onProgress?: OnProgress,
): Promise<Case> {
  const disputed = disputedIndexes(result);
  // The example would be drawn as a match, and may be the very round that is wrong.
  const indexes = disputed.length > 0 || lostFaults(redacted).length > 0 ? disputed : exampleIndexes(result);
  const rounds = await pickRounds(result, indexes, withProgress(file, onProgress).read());
  const { site, hash, evidence } = file;
  return { site, hash, evidence, report: result.report, redacted, rounds, disputed: disputed.length > 0 };
}

export const recompute = (subject: Case, audited: AuditedRound): RoundCheck =>
  checkRound(rulesOf(subject), asStated(subject.site, audited));

/** The seed that the casino presented, and its hash. Only for one that does not fit is `seedHash` given. */
export function presentedSeed({ hash, report }: Case): {
  hash?: string;
  serverSeed?: string;
  seedHash?: string;
} {
  const swapped = findingOf(report.findings, 'seed-mismatch')?.data;
  return {
    hash: swapped?.hash ?? givenHash(hash, report),
    serverSeed: swapped?.serverSeed ?? report.serverSeed,
    seedHash: swapped?.seedHash,
  };
}

/** An unlisted site goes by its host. */
export const siteNameOf = ({ site }: Subject): string => rulesFor(site)?.name ?? site;

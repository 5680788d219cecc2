import type { AuditedRound } from '../../core/audit/report.ts';
import type { Counts, RoundVerdict } from '../../core/verdict.ts';
import { commitmentsOf } from '../../sites/rules.ts';
import { restsOnTheRecord } from '../../words/round-faults.ts';
import { rulesOf } from '../sessions/rules.ts';
import { type Case, presentedSeed, recompute } from './case.ts';

export interface ExcerptResult {
  /** Undefined where the report holds no seed. */
  seedFits: boolean | undefined;
  counts: Counts;
}

function roundVerdict(subject: Case, audited: AuditedRound): RoundVerdict {
  const { state, payout, verdict } = recompute(subject, audited);
  if (state !== 'mismatch' && restsOnTheRecord(audited)) return 'unchecked';
  const [rules, { game }] = [rulesOf(subject), audited.round];
  const isTrusted = rules?.documentsMethods && subject.report.trust?.some((trust) => trust.game === game);
  const confirmed = rules?.games[game]?.confirmed || isTrusted;
  // Only a confirmed rule, or a documented one that the record has shown, can make a recorded result a mismatch.
  return state === 'mismatch' && !confirmed && payout.status !== 'short' ? 'unchecked' : verdict;
}

/** All that can be recomputed without the full record. Each round's nonce is taken as the report assigns it. */
export function recheckExcerpt(subject: Case): ExcerptResult {
  const rules = rulesOf(subject);
  const { serverSeed: seed, hash } = presentedSeed(subject);
  const counts = { match: 0, mismatch: 0, waiting: 0, unchecked: 0 };
  for (const round of subject.rounds) counts[roundVerdict(subject, round)]++;
  if (seed === undefined || !hash) return { seedFits: undefined, counts };
  return { seedFits: (rules?.commit(seed) ?? commitmentsOf(seed)).includes(hash), counts };
}

import { asStated } from '../core/audit/audited-round.ts';
import { type AuditResult, decodeState } from '../core/audit/report.ts';
import { checkRound } from '../core/check-round.ts';
import { costOfAudited } from '../core/cost.ts';
import type { Batch } from '../core/observation.ts';
import { UNCHECKED_REASONS } from '../core/verdict.ts';
import { disputedIndexes } from '../formats/disputed.ts';
import { claimOf, sameClaim } from '../formats/evidence/claim.ts';
import { notingOrigins } from '../formats/evidence/origins.ts';
import { readEvidence } from '../formats/evidence/read.ts';
import type { EvidenceHead } from '../formats/evidence/schema.ts';
import { pickRounds } from '../formats/pick-rounds.ts';
import { auditBatches } from '../formats/session-file.ts';
import type { Bytes } from '../formats/text.ts';
import { commitmentsOf, rulesFor } from '../sites/rules.ts';
import type { RoundList } from './round-list.ts';
import type { Source } from './source.ts';
import { type DrawnRound, MAX_DRAWN, mismatchCode, type Verification } from './verification.ts';
import { say } from './words.ts';

/** Of a usual bet. The audit makes room beforehand for as many as the file would hold. */
const LINE_BYTES = 400;

/** The file's batches, then the seed from the command line as if the player had pasted it. */
async function* withSeed(batches: AsyncIterable<Batch>, head: EvidenceHead, serverSeed: string | undefined) {
  yield* batches;
  if (serverSeed === undefined) return;
  const { site, hash, account, scope } = head.session;
  const reveal = {
    kind: 'reveal',
    serverSeed,
    hash,
    account,
    scope,
    seq: 0,
    at: head.savedAt,
    source: 'typed',
  } as const;
  yield { recorder: 'command-line', origin: '', site, adapterVersion: 0, items: [reveal] };
}

async function drawnRounds(source: Source, head: EvidenceHead, result: AuditResult): Promise<DrawnRound[]> {
  const isMismatch = (index: number) => decodeState(result.table.states[index] ?? 0).verdict === 'mismatch';
  const indexes = disputedIndexes(result).filter(isMismatch).slice(0, MAX_DRAWN);
  if (indexes.length === 0 || !source.rereadable) return [];
  const { site } = head.session;
  const rules = rulesFor(site, result.report.method);
  const { batches } = await readEvidence(source.bytes(), source.newDigest());
  const picked = await pickRounds(result, indexes, batches);
  return picked.map((audited) => {
    const { index, verdict, state } = audited;
    const round = asStated(site, audited);
    const check = { ...checkRound(rules, round), verdict, state };
    const cost = costOfAudited(rules, audited);
    return { place: say('cliRound', index + 1), round, check, cost, rule: rules?.games[round.game], audited };
  });
}

export interface EvidenceOptions {
  serverSeeds: string[];
  list: RoundList | undefined;
  draw: boolean;
}

/** Audits an evidence file afresh. What the file claims is only compared with the result. */
export async function verifyEvidence(
  source: Source,
  bytes: Bytes,
  { serverSeeds, list, draw }: EvidenceOptions,
): Promise<Verification> {
  const { head, batches } = await readEvidence(bytes, source.newDigest());
  const { site, hash } = head.session;
  const seed = serverSeeds.find((candidate) => commitmentsOf(candidate).includes(hash ?? ''));
  for (const other of serverSeeds) if (other !== seed) source.warn(say('cliSeedUnused', other));
  const origins: string[] = [];
  const read = withSeed(notingOrigins(batches, origins), head, seed);
  const result = await auditBatches(
    { ...head.session, length: (source.size ?? 0) / LINE_BYTES },
    read,
    ({ done, total }) => source.progress.show(done, total),
  );
  for (const code of list ? result.table.states : []) {
    const { verdict, state, betChanged } = decodeState(code);
    const reason =
      verdict === 'mismatch' ? mismatchCode(state, betChanged) : verdict === 'unchecked' ? state : undefined;
    list?.add({ verdict, reason });
  }
  const { verdict, counts, findings, payouts, leftOut, owed, uncheckedBy, ownChangeAt, trust } =
    result.report;
  const claimHolds = sameClaim(head.claimed, claimOf(result.report));
  return {
    counts,
    findings,
    payouts,
    leftOut,
    owed,
    tables: [],
    unchecked: UNCHECKED_REASONS.map((reason) => ({ reason, count: uncheckedBy[reason] ?? 0 })).filter(
      ({ count }) => count > 0,
    ),
    drawn: draw ? await drawnRounds(source, head, result) : [],
    evidence: { site, hash, origins, verdict, claimHolds, ownChangeAt, trust, redacted: head.redacted },
  };
}

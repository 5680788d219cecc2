import type { Batch } from '../core/observation.ts';
import type { Claim } from '../core/returns/offer.ts';
import { claimOf, sameClaim } from '../formats/evidence/claim.ts';
import { notingOrigins } from '../formats/evidence/origins.ts';
import { readEvidence } from '../formats/evidence/read.ts';
import type { EvidenceHead } from '../formats/evidence/schema.ts';
import { auditBatches } from '../formats/session-file.ts';
import type { Bytes } from '../formats/text.ts';
import { commitmentsOf } from '../sites/rules.ts';
import { drawnRounds, listRounds, sumOf } from './audited.ts';
import type { RoundList } from './round-list.ts';
import type { Source } from './source.ts';
import type { Verification } from './verification.ts';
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

export interface EvidenceOptions {
  serverSeeds: string[];
  list: RoundList | undefined;
  draw: boolean;
  claim: Claim | undefined;
}

/** Audits an evidence file afresh. What the file claims is only compared with the result. */
export async function verifyEvidence(
  source: Source,
  bytes: Bytes,
  { serverSeeds, list, draw, claim }: EvidenceOptions,
): Promise<Verification> {
  const { head, batches } = await readEvidence(bytes, source.newDigest());
  const { site, hash } = head.session;
  const seed = serverSeeds.find((candidate) => commitmentsOf(candidate).includes(hash ?? ''));
  for (const other of serverSeeds) if (other !== seed) source.warn(say('cliSeedUnused', other));
  const origins: string[] = [];
  const read = withSeed(notingOrigins(batches, origins), head, seed);
  const result = await auditBatches(
    { ...head.session, length: (source.size ?? 0) / LINE_BYTES, claim },
    read,
    ({ done, total }) => source.progress.show(done, total),
  );
  listRounds(result, list);
  const { verdict, ownChangeAt, trust } = result.report;
  const readAgain = async () => (await readEvidence(source.bytes(), source.newDigest())).batches;
  // The file's writer did not have the command line's claim.
  const comparable = (said: EvidenceHead['claimed']) =>
    claim
      ? { ...said, verdict: '', findings: said.findings.filter((code) => code !== 'return-below-claim') }
      : said;
  const claimHolds = sameClaim(comparable(head.claimed), comparable(claimOf(result.report)));
  return {
    ...sumOf([result.report]),
    drawn: draw && source.rereadable ? await drawnRounds(site, result, readAgain) : [],
    evidence: { site, hash, origins, verdict, claimHolds, ownChangeAt, trust, redacted: head.redacted },
  };
}

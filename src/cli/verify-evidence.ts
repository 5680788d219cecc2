import type { LaterHash } from '../core/chains/stated.ts';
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
import { laterHashes } from './walks.ts';
import { say } from './words.ts';

/** Of a usual bet. The audit makes room beforehand for as many as the file would hold. */
const LINE_BYTES = 400;

/** The file's batches, then the command line's seed or crash hashes, as if the player had pasted them. */
async function* withSeed(
  batches: AsyncIterable<Batch>,
  head: EvidenceHead,
  serverSeed: string | undefined,
  later: LaterHash[],
) {
  const games = new Set<string>();
  for await (const batch of batches) {
    if (later.length > 0)
      for (const item of batch.items) if (item.kind === 'round' && item.inRound) games.add(item.game);
    yield batch;
  }
  const { site, hash, account, scope } = head.session;
  const facts = [
    ...(serverSeed === undefined ? [] : [{ kind: 'reveal', serverSeed, hash, account, scope } as const]),
    ...[...games].flatMap((game) =>
      later.map(
        ({ hash, round }) => ({ kind: 'shared-round', game, revealed: hash, number: round }) as const,
      ),
    ),
  ];
  const items = facts.map((fact, seq) => ({ ...fact, seq, at: head.savedAt, source: 'typed' as const }));
  if (items.length > 0) yield { recorder: 'command-line', origin: '', site, adapterVersion: 0, items };
}

export interface EvidenceOptions {
  serverSeeds: string[];
  /** The game number of one that is a crash round's hash. */
  round?: number | undefined;
  list: RoundList | undefined;
  draw: boolean;
  claim: Claim | undefined;
}

/** Audits an evidence file afresh. What the file claims is only compared with the result. */
export async function verifyEvidence(
  source: Source,
  bytes: Bytes,
  { serverSeeds, round, list, draw, claim }: EvidenceOptions,
): Promise<Verification> {
  const { head, batches } = await readEvidence(bytes, source.newDigest());
  const { site, hash } = head.session;
  const seed = serverSeeds.find((candidate) => commitmentsOf(candidate).includes(hash ?? ''));
  const others = serverSeeds.filter((other) => other !== seed);
  const origins: string[] = [];
  const read = withSeed(notingOrigins(batches, origins), head, seed, laterHashes(others, round));
  const result = await auditBatches(
    { ...head.session, length: (source.size ?? 0) / LINE_BYTES, claim },
    read,
    ({ done, total }) => source.progress.show(done, total),
  );
  const { sitting } = result.report;
  const isUnused =
    sitting?.commits !== 'chain' || sitting.supplied === 'missed' || laterHashes(others, round).length === 0;
  if (isUnused)
    for (const other of others) source.warn(say(sitting ? 'cliCrashHashUnused' : 'cliSeedUnused', other));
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

import { paymentOf } from '../audit/guessed-payouts.ts';
import { type AuditResult, decodeState, hasDoubts, type SessionReport } from '../audit/report.ts';
import { MAX_SAMPLES, type Sample, samplesOf } from '../method-search/samples.ts';
import { numberOf } from '../money.ts';
import type { Batch, Observation } from '../observation.ts';
import type { GameRule, SiteRules } from '../rules.ts';
import type { ProofRound } from './proof.ts';

/** By the name that each game was recorded under: its revealed rounds, the oldest first. */
export type SiteRecord = Map<string, ProofRound[]>;

const WITH_THE_BET = 2000;

type Batches = AsyncIterable<Batch> | Iterable<Batch>;

/** No published round vouches for its method, or for how its replies are read. */
export const needsTrust = (rule: GameRule | undefined): boolean =>
  rule !== undefined && (!rule.confirmed || rule.guessedReading !== undefined);

/**
 * Whether any of its own rounds has a seed that is spent. One that came with the last bet may deal the next too,
 * until another pair takes over.
 */
export function hasRevealedRounds(report: SessionReport): boolean {
  const { rounds, imported, counts, isSeedPerBet, serverSeed, retired, revealedAt = 0, lastAt } = report;
  if (rounds === imported) return false;
  if (report.sitting) return false;
  if (isSeedPerBet) return counts.waiting < rounds;
  return serverSeed !== undefined && (retired || revealedAt > lastAt + WITH_THE_BET);
}

/**
 * The games of a listed site's session whose verdict the rest of the record could change. Where all rounds match
 * the first method there is none, so honest play needs no proof.
 */
export function gamesInDoubt(rules: SiteRules, report: SessionReport): string[] {
  const { counts, games } = report;
  const isUnpriced = report.method?.results?.some(({ priced }) => !priced);
  if (!(hasDoubts(report) || isUnpriced || counts.mismatch > 0) || !hasRevealedRounds(report)) return [];
  return Object.keys(games).filter((game) => needsTrust(rules.games[game]));
}

const isRecorded = ({ source }: Observation): boolean => source === 'traffic' || source === 'markup';

/**
 * The first rounds of each game that a session recorded itself. A listed site's take their seeds and nonce from its
 * audit. An unlisted site's do not, since there the audit follows from the method.
 */
export async function recordOf(
  { report, table }: AuditResult,
  batches: Batches,
  isListed: boolean,
): Promise<SiteRecord> {
  const record: SiteRecord = new Map();
  if (!hasRevealedRounds(report)) return record;
  const ids = new Map<number, string>();
  const { hash = '', serverSeed = '' } = report;
  const samples = await samplesOf({ hash, serverSeed }, ownPlay(batches, ids));
  const indexes = new Map<string | undefined, number>();
  for (let index = 0; index < table.states.length; index++)
    indexes.set(ids.get(table.first.get(index)), index);

  function withSeeds(sample: Sample): ProofRound | undefined {
    const round = proofRoundOf(sample, report.hash);
    const index = indexes.get(sample.round.id);
    if (index === undefined) return undefined;
    if (!isListed) return round;
    const seeds = { hash: report.hash, serverSeed: report.serverSeed, ...table.seeds?.get(index) };
    const place = report.isSeedPerBet ? 0 : table.nonces.get(index);
    const { state } = decodeState(table.states[index] ?? 0);
    const isSound = state !== 'end-not-seen' && state !== 'nonce-undecidable' && !table.faults?.has(index);
    if (!isSound || place < 0 || seeds.serverSeed === undefined) return undefined;
    const clientSeed = seeds.clientSeed ?? sample.round.clientSeed ?? report.clientSeed ?? round.clientSeed;
    return { ...round, hash: seeds.hash, serverSeed: seeds.serverSeed, clientSeed, nonce: undefined, place };
  }

  for (const sample of samples) {
    const round = withSeeds(sample);
    if (round) record.set(sample.round.game, [...(record.get(sample.round.game) ?? []), round]);
  }
  return record;
}

/** Without imported rows, the player's marks and other sessions' bets. Notes in `ids` where the first bets lie. */
async function* ownPlay(batches: Batches, ids: Map<number, string>): AsyncGenerator<Batch> {
  const counts = new Map<string, number>();
  let position = 0;
  for await (const batch of batches) {
    const from = position;
    position += batch.items.length;
    if (batch.placed === 'elsewhere' || batch.placed === 'suspect') continue;
    for (const [index, item] of batch.items.entries()) {
      if (item.kind !== 'round' || item.continued || !isRecorded(item)) continue;
      const count = counts.get(item.game) ?? 0;
      counts.set(item.game, count + 1);
      if (count < MAX_SAMPLES) ids.set(from + index, item.id);
    }
    yield { ...batch, items: batch.items.filter(isRecorded) };
  }
}

function proofRoundOf({ round, serverSeed, clientSeed, place }: Sample, hash?: string): ProofRound {
  const { at, nonce, params, outcome, values, amount = round.sent?.amount, payout } = round;
  const paid = numberOf(payout) / numberOf(amount);
  return {
    at,
    hash,
    serverSeed,
    clientSeed: round.clientSeed ?? round.sentClientSeed ?? clientSeed,
    nonce,
    place,
    params,
    outcome,
    values,
    payment: numberOf(amount) > 0 ? paymentOf({ ...round, amount }) : undefined,
    // More places would let the stake be worked out.
    paid: Number.isFinite(paid) ? Number(paid.toPrecision(4)) : undefined,
    isStepwise: round.continued,
    stepsAssumed: round.stepsAssumed,
  };
}

/** A round as the search takes it. */
export function sampleOf(game: string, proofRound: ProofRound): Sample {
  const { at, serverSeed, clientSeed, place, nonce, params, outcome, values } = proofRound;
  const round = { kind: 'round', id: '', seq: 0, source: 'traffic' } as const;
  return { round: { ...round, at, game, nonce, params, outcome, values }, serverSeed, clientSeed, place };
}

import type { StatedRound } from '../check-round.ts';
import type { Observation } from '../observation.ts';
import { withResult } from '../result-fields.ts';
import { mergeTerms } from './merge.ts';
import { type AuditedRound, type AuditResult, decodeState } from './report.ts';
import type { SharedRoundFacts } from './sitting/report.ts';

/** Puts a round together from the observations at the table's `first` and `last` positions. */
export function auditedRound(
  { report, table }: AuditResult,
  index: number,
  first: Observation,
  last: Observation,
): AuditedRound {
  if (first.kind !== 'round' || last.kind !== 'round') {
    throw new Error(`The record of round ${index + 1} is damaged.`);
  }
  const { open: _, ...placed } = first;
  const { at, seq, source, continued } = first;
  const joined =
    first === last ? first : { ...placed, ...last, ...mergeTerms(first, last), at, seq, source, continued };
  // A reply that names no currency is in the one that was sent, as in the books.
  const currency = joined.currency ?? first.sent?.currency;
  const read = withResult(
    currency === joined.currency ? joined : { ...joined, currency },
    report.method?.results,
  );
  const version = read.params.version ?? report.versions?.[read.game];
  const dealt = version === read.params.version ? read : { ...read, params: { ...read.params, version } };
  const own = table.seeds?.get(index);
  const round = own?.shared ? withSharedRound(read, own.shared) : dealt;
  const nonce = table.nonces.get(index);
  return {
    ...decodeState(table.states[index] ?? 0),
    ...table.faults?.get(index),
    index,
    bet: first.sent?.step ? undefined : first.sent,
    round: report.seedLive ? { ...round, serverSeed: undefined } : round,
    nonce: nonce < 0 ? undefined : nonce,
    clientSeed: own?.clientSeed ?? round.clientSeed ?? round.sentClientSeed ?? report.clientSeed,
    serverSeed: own?.serverSeed ?? report.serverSeed,
    hash: own?.hash ?? (report.leftOut?.hash ? round.hash : report.hash),
    ...(own?.shared && { shared: own.shared }),
    comparedByPlayer: last.source === 'typed',
  };
}

function withSharedRound(bet: AuditedRound['round'], shared: SharedRoundFacts): AuditedRound['round'] {
  const { result, salt, beacon, drandRound, cashOut, impliedPayout } = shared;
  return {
    ...bet,
    params: { ...bet.params, salt, beacon, drandRound, cashOut },
    ...(result !== undefined && { outcome: { result }, open: undefined }),
    ...(bet.open && { payout: undefined, multiplier: undefined }),
    ...(impliedPayout !== undefined && { payout: impliedPayout, open: undefined }),
  };
}

/** A round with the seeds and the nonce that the audit gave it, ready to be dealt again. */
export function asStated(
  site: string,
  { round, hash, serverSeed, clientSeed, nonce, shared }: AuditedRound,
): StatedRound {
  if (shared) return { ...round, site, serverSeedHash: hash, serverSeed, round: shared.number };
  return { ...round, site, serverSeedHash: hash, serverSeed, clientSeed, nonce };
}

import { byTime, type Moment, precedes } from '../../moment.ts';
import type { AuditContext } from '../context.ts';
import type { PairHistory } from './history.ts';
import type { Numbering, PairRounds } from './numbering.ts';

/** Warns of a bet that another session holds, and that may have taken this pair's next nonce or one before its first count. */
export function reportSuspects(
  { membership, columns, merged, findings }: AuditContext,
  { readings, opening }: PairHistory,
  { timeline }: PairRounds,
  { firstNonce }: Numbering,
): void {
  const round = timeline.rounds.at(-1);
  const count = readings.findLast(({ item }) => item.counter !== undefined && item.source !== 'markup');
  const isCountLast = count && (round === undefined || precedes(columns.moment(round), count));
  // Between the pair's first count and its last bet or count, a bet that is missing shows as a gap.
  const last = isCountLast ? count : round === undefined ? undefined : columns.moment(round);
  const next = isCountLast ? firstNonce + (count.item.counter ?? 0) : merged.nonce(round ?? 0) + 1;
  const first = opening ? undefined : readings.find(({ item }) => item.counter !== undefined);
  const isEarly = (suspect: Moment): boolean => !!first?.item.counter && byTime(suspect, first) < 0;
  const missing = membership.suspects.filter(
    (suspect) =>
      isEarly(suspect) ||
      (!(last && precedes(suspect, last)) && (Number.isNaN(next) || (suspect.item.nonce ?? next) === next)),
  );
  if (missing.length > 0 && !findings.has('nonce-gap')) {
    findings.add('nonce-gap', { missing: missing.length }, missing);
  }
}

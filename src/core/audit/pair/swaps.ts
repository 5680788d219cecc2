import { byTime, precedes } from '../../moment.ts';
import type { AuditContext, RoundStates } from '../context.ts';
import { IMPORTED } from '../round-columns.ts';
import { closedAsPromised, type PairHistory } from './history.ts';

/** A bet under another hash was swapped if this pair was in use before and after it. Otherwise it is not judged. */
export function reportSwaps(context: AuditContext, history: PairHistory, roundStates: RoundStates): void {
  const { hash, columns, merged, findings, rounds } = context;
  const named = (round: number): string | undefined => {
    if (!merged.mayNameSeeds(round)) return undefined;
    const { hash: stated, serverSeed } = merged.terms(round);
    if (stated !== undefined || serverSeed === undefined) return stated;
    const hashes = context.commit(serverSeed);
    return hashes.find((one) => one === hash || one === history.promise?.item.nextHash) ?? hashes[0];
  };
  let lastOwn: number | undefined;
  rounds.forEach((round, index) => {
    const claimed = named(round);
    if (claimed === undefined || claimed === hash || columns.has(round, IMPORTED)) return;
    lastOwn ??= rounds.findLastIndex((one) => named(one) === hash);
    const moment = columns.moment(round);
    const before = history.readings.findLast((reading) => byTime(reading, moment) < 0);
    // A screen can go on showing our hash after a rotation elsewhere. It is stale if its count has not risen,
    // and without a count it may be if the other hash was to come next, or did.
    const isNext = claimed === before?.item.nextHash || claimed === history.successor?.item.hash;
    const uncounted = isNext ? [] : history.readings.filter(({ item }) => item.counter === undefined);
    const closing = closedAsPromised(history) && history.closing ? [history.closing] : [];
    const after = [...history.fresh, ...uncounted, ...closing].find((sign) => precedes(moment, sign));
    if (before && (after || index < lastOwn) && !context.membership.isAccountUnsure(round)) {
      const data = { hash, serverSeed: merged.terms(round).serverSeed, seedHash: claimed };
      findings.add('seed-mismatch', data, [
        { position: merged.position(round), round },
        before,
        after ?? history.closing,
      ]);
    } else if (roundStates.state(round) !== 'waiting') roundStates.set(round, 'nonce-undecidable');
  });
}

import { byTime, precedes } from '../../moment.ts';
import type { Hearing, Outcomes } from '../hearing.ts';
import { IMPORTED } from '../ledger.ts';
import { closedAsPromised, type Story } from './story.ts';

/** A bet under another hash was swapped if this pair was in use before and after it. Otherwise it is not judged. */
export function reportSwaps(hearing: Hearing, story: Story, outcomes: Outcomes): void {
  const { hash, ledger, claims, findings, rounds } = hearing;
  const named = (round: number): string | undefined => {
    if (!claims.mayNameSeeds(round)) return undefined;
    const { hash: stated, serverSeed } = claims.terms(round);
    if (stated !== undefined || serverSeed === undefined) return stated;
    const hashes = hearing.commit(serverSeed);
    return hashes.find((one) => one === hash || one === story.promise?.item.nextHash) ?? hashes[0];
  };
  let lastOwn: number | undefined;
  rounds.forEach((round, index) => {
    const claimed = named(round);
    if (claimed === undefined || claimed === hash || ledger.has(round, IMPORTED)) return;
    lastOwn ??= rounds.findLastIndex((one) => named(one) === hash);
    const moment = ledger.moment(round);
    const before = story.readings.findLast((reading) => byTime(reading, moment) < 0);
    // A screen can go on showing our hash after a rotation elsewhere. It is stale if its count has not risen,
    // and without a count it may be if the other hash was to come next, or did.
    const isNext = claimed === before?.item.nextHash || claimed === story.successor?.item.hash;
    const uncounted = isNext ? [] : story.readings.filter(({ item }) => item.counter === undefined);
    const closing = closedAsPromised(story) && story.closing ? [story.closing] : [];
    const after = [...story.fresh, ...uncounted, ...closing].find((sign) => precedes(moment, sign));
    if (before && (after || index < lastOwn) && !hearing.placing.isGuest(round)) {
      const data = { hash, serverSeed: claims.terms(round).serverSeed, seedHash: claimed };
      findings.add('seed-mismatch', data, [
        { position: claims.position(round), round },
        before,
        after ?? story.closing,
      ]);
    } else if (outcomes.state(round) !== 'waiting') outcomes.set(round, 'nonce-undecidable');
  });
}

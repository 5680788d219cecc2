import { byTime, precedes, type TimedObservation } from '../../moment.ts';
import { type BlindSpot, spotsBetween } from '../blind-spots.ts';
import { type AuditContext, roundRef } from '../context.ts';
import { reportChangedSeed } from '../findings.ts';
import { AFTER_OTHERS, COUNTED } from '../round-columns.ts';

const MAX_OVERTAKEN = 16;
const CUT_SEED = 34;

/** For each bet, the reading that bound the site: one before it whose hash no earlier bet has spent. */
export function promisesOf(
  { columns, merged, rounds, commit, findings }: AuditContext,
  readings: TimedObservation<'pair'>[],
  blindSpots: BlindSpot[],
): Map<number, TimedObservation<'pair'>> {
  const promises = new Map<number, TimedObservation<'pair'>>();
  const spent = new Set<string>();
  let open: TimedObservation<'pair'>[] = [];
  let next = 0;
  const lostBets = columns
    .observations('unanswered')
    .filter(({ item }) => !item.step && item.answer !== 'refusal');
  const hashesOf = (round: number): string[] => {
    const { serverSeed } = merged.terms(round);
    return serverSeed === undefined ? [] : commit(serverSeed);
  };
  for (const [index, round] of rounds.entries()) {
    if (!columns.has(round, COUNTED)) continue;
    const moment = columns.moment(round);
    for (let reading = readings[next]; reading && byTime(reading, moment) < 0; reading = readings[++next]) {
      if (!spent.has(reading.item.hash)) open.push(reading);
    }
    const hashes = hashesOf(round);
    const kept = open.findLast(({ item }) => hashes.includes(item.hash));
    const promise = kept ?? open.at(-1);
    if (!promise) continue;
    // A reply may overtake that of the bet which the promise was for.
    const tookPromise = (other: number): boolean =>
      !precedes(moment, columns.moment(other)) && hashesOf(other).includes(promise.item.hash);
    if (!kept && rounds.subarray(index + 1, index + 1 + MAX_OVERTAKEN).some(tookPromise)) {
      for (const hash of hashes) spent.add(hash);
      continue;
    }
    if (!kept && hashes.length > 0) {
      const shown = open.find(({ item }) => item.hash === promise.item.hash) ?? promise;
      // A bet whose answer we did not get, or one made elsewhere or while we were not looking, may have used the promise up.
      const lost = lostBets.find((bet) => bet.time >= shown.time && bet.time - bet.took <= moment.time);
      if (lost && !lost.item.answer) {
        const { game, amount, currency } = lost.item;
        findings.add('unanswered-bet', { game, amount, currency }, [lost]);
      }
      if (lost || columns.has(round, AFTER_OTHERS) || spotsBetween(blindSpots, shown, moment).length > 0) {
        for (const hash of [promise.item.hash, ...hashes]) spent.add(hash);
        open = [];
        continue;
      }
    }
    promises.set(round, promise);
    spent.add(promise.item.hash);
    open = open.slice(open.indexOf(promise)).filter(({ item }) => !spent.has(item.hash));
  }
  return promises;
}

/** By hash: the readings that showed a client seed for the bet to come. The player may have tried several. */
export function clientSeedsShown(
  readings: TimedObservation<'pair'>[],
): Map<string, TimedObservation<'pair'>[]> {
  const shown = new Map<string, TimedObservation<'pair'>[]>();
  for (const reading of readings) {
    const { hash, clientSeed } = reading.item;
    if (clientSeed !== undefined) shown.set(hash, [...(shown.get(hash) ?? []), reading]);
  }
  return shown;
}

/** Where the request is not known, a round is held to the client seeds that the page showed for it. */
export function reportUnshownSeed(
  context: AuditContext,
  round: number,
  spots: BlindSpot[],
  shown: TimedObservation<'pair'>[] = [],
): void {
  const { clientSeed: used, sentClientSeed } = context.merged.terms(round);
  const last = shown.at(-1);
  if (!last || used === undefined || sentClientSeed !== undefined) return;
  // A page may cut a long seed, and add the bet's number to it: "lucky" goes out as "lucky-7".
  const stem = used.replace(/-\d+$/, '');
  const isShown = ({ item: { clientSeed = '' } }: TimedObservation<'pair'>): boolean =>
    [used, stem].some(
      (seed) => clientSeed === seed || (seed.length === CUT_SEED && clientSeed.startsWith(seed)),
    );
  const isUnwatched = spotsBetween(spots, shown[0] ?? last, context.columns.moment(round)).length > 0;
  if (isUnwatched || shown.some(isShown)) return;
  reportChangedSeed(context.findings, last.item.clientSeed ?? '', used, [last, roundRef(context, round)]);
}

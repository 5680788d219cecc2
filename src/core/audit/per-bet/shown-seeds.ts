import type { TimedObservation } from '../../moment.ts';
import { type BlindSpot, spotsBetween } from '../blind-spots.ts';
import { type AuditContext, roundRef } from '../context.ts';
import { reportChangedSeed } from '../sent-seed.ts';

const CUT_SEED = 34;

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

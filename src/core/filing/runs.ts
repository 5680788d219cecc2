import { FRESH_FOR, momentOf } from '../moment.ts';
import type { Desk } from './desk.ts';
import { namelessKey, type Sighting, type Track } from './track.ts';

const LONGEST_PAUSE = 60 * 60_000;
/** An audit holds every bet's seeds and hashes them all again, so a run must not grow for ever. */
export const LONGEST_RUN = 10_000;
/** A late reply has to find its promise, so a run ends only this many bets after the last that came out of turn. */
const CALM_BETS = 1000;

/** Files on a track where every bet has its own seed. A broken link, an hour's pause or a full run starts a new one. */
export function fileByBet(desk: Desk, track: Track, sighting: Sighting): void {
  const { head, item } = sighting;
  const idle = momentOf(head, item).time - track.usedAt;
  const start = (hash: string | undefined, carry: Sighting[]): void => {
    track.carry = carry;
    track.links = 0;
    desk.open(track, hash ? { key: desk.keyOf(hash), hash } : { key: namelessKey(sighting) });
  };

  if (item.kind === 'pair') {
    // The panel goes on showing the spent hash for a moment.
    if (item.hash === track.stray || (item.hash === track.promised && track.isSpent)) return;
    const isBroken = item.hash !== track.promised && !track.isSpent;
    const isFull = item.hash !== track.promised && (track.links ?? 0) >= LONGEST_RUN;
    if (!track.file || isBroken || isFull || idle > LONGEST_PAUSE) start(item.hash, []);
    if (item.hash !== track.promised) track.stray = track.promised;
    desk.putOnTrack(track, sighting);
    track.carry = [sighting];
    track.promised = item.hash;
    track.isSpent = false;
    return;
  }
  if (item.kind === 'round' && !item.continued) {
    const promised = track.isSpent ? undefined : track.promised;
    const isPlayedElsewhere = item.hash !== undefined && item.hash !== promised && idle > FRESH_FOR;
    if (!track.file || isPlayedElsewhere) start(item.hash, []);
    else if (idle > LONGEST_PAUSE) start(promised, promised ? track.carry : []);
    const links = (track.links ?? 0) + 1;
    track.links = (item.hash ?? promised) === promised ? links : Math.min(links, LONGEST_RUN - CALM_BETS);
    track.isSpent = true;
  }
  desk.putOnTrack(track, sighting);
}

import { momentOf } from '../moment.ts';
import type { BatchHead, Observation, ObservationOf } from '../observation.ts';
import type { Desk } from './desk.ts';
import { OTHER_TAB, type Sighting, type SiteTracks, type Track } from './track.ts';

const besides = ({ tracks }: SiteTracks, track: Track): Track[] =>
  tracks.filter((one) => one !== track && one.account === undefined && one.scope === track.scope);

/**
 * Where no account is named: the tracks whose pair appeared after this one's was last shown. Each is a second
 * account's, or has taken this one's place.
 */
export function rivalsOf(state: SiteTracks, track: Track): Track[] {
  const { account, shown } = track;
  if (account !== undefined || !shown) return [];
  return besides(state, track).filter((one) => one.shown && one.shown.first > shown.last);
}

/** Keeps the tracks without an account aware of each other. It follows the filing of a sighting. */
export function noteRivals(desk: Desk, track: Track, { head, item }: Sighting): void {
  if (track.account !== undefined) return;
  if (item.kind === 'round' && !item.continued) noteBet(desk.state, track, head, item);
  if (item.kind !== 'pair' || item.hash !== track.file?.hash) return;
  const { time } = momentOf(head, item);
  const isReply = item.source !== 'markup';
  if (item.counter !== undefined && (isReply || !track.count)) {
    recount(track, { next: [item.counter, item.counter + 1], since: track.count?.since });
  }
  if (track.shown) {
    if (isReply) noteInUse(desk.state, track, time);
    return;
  }
  // The others' audits must know that their next bets may be this pair's.
  for (const other of besides(desk.state, track)) {
    const isNews = other.file?.key !== track.previous?.key && rivalsOf(desk.state, other).length === 0;
    if (isNews && other.shown && other.file?.hash !== item.hash) desk.put(other.file?.key, { head, item });
  }
  track.shown = { first: time, last: time };
}

function noteBet(state: SiteTracks, track: Track, head: BatchHead, item: ObservationOf<'round'>): void {
  const { id, hash, nonce, seq, at, source } = item;
  const { time } = momentOf(head, item);
  const carriesOn = ({ count }: Track): boolean => nonce !== undefined && !!count?.next.includes(nonce);
  const isPast = ({ count }: Track): boolean => nonce !== undefined && nonce < (count?.next[0] ?? 0);
  const since = (carriesOn(track) ? track.count?.since : undefined) ?? time;
  const rivals = rivalsOf(state, track);
  // One account cannot keep two counts going.
  const isApart = rivals.length > 0 && rivals.every((one) => isPast(one) && since < (one.shown?.first ?? 0));
  if (hash === undefined ? isApart : hash === track.file?.hash) noteInUse(state, track, time);
  for (const rival of hash === undefined ? rivals : []) {
    if (isPast(rival) || (carriesOn(track) && rival.count && !carriesOn(rival))) continue;
    // Under the bet's own recorder, the bet itself could not be handed over later.
    const recorder = `${OTHER_TAB}${head.recorder}`.slice(0, 128);
    const mention: Observation = { kind: 'detail', id, nonce, seq, at, source };
    rival.suspect ??= { head: { ...head, recorder }, item: mention, home: track.file?.key };
  }
  recount(track, { next: nonce === undefined ? [] : [nonce + 1], since });
}

function recount(track: Track, count: Track['count']): void {
  // Between two of the pair's own bets or counts, a bet that is missing shows as a gap.
  if (track.count) track.suspect = undefined;
  track.count = count;
}

function noteInUse(state: SiteTracks, track: Track, time: number): void {
  track.shown &&= { ...track.shown, last: time };
  clearSuspects(state, track);
}

/** The track's pair was still in use, so its bets were its own. */
export function clearSuspects(state: SiteTracks, track: Track): void {
  for (const other of state.tracks) if (other.suspect?.home === track.file?.key) other.suspect = undefined;
}

/** When a pair ends, its file is told of a bet that is filed elsewhere and may have been its last. */
export function fileSuspect(desk: Desk, track: Track): void {
  if (track.suspect) desk.put(track.file?.key, { head: track.suspect.head, item: track.suspect.item });
  track.suspect = undefined;
}

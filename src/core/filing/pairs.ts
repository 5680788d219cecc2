import { momentOf, precedes, together } from '../moment.ts';
import type { ObservationOf } from '../observation.ts';
import type { Desk } from './desk.ts';
import { clearSuspects, fileSuspect, rivalsOf } from './rivals.ts';
import { remember, type Sighting, type Track } from './track.ts';

const MAX_SKIPPED = 20;
const LAST_BETS = 16;

type Of<K extends 'pair' | 'rotation' | 'round'> = Sighting & { item: ObservationOf<K> };

/** Files on a track where a seed pair serves many bets. */
export function fileByPair(desk: Desk, track: Track, { head, item }: Sighting): void {
  if (item.kind === 'pair') fileReading(desk, track, { head, item });
  else if (item.kind === 'rotation') fileRotation(desk, track, { head, item });
  else if (item.kind === 'round') fileBet(desk, track, { head, item });
  else desk.putOnTrack(track, { head, item });
}

/** Ends the track's file. Without a hash, the next one starts with the next bet or reading. */
function moveOn(desk: Desk, track: Track, cause: Sighting, hash: string | undefined): void {
  fileSuspect(desk, track);
  if (track.file) {
    track.previous = { ...track.file, until: momentOf(cause.head, cause.item), lastBets: track.lastBets };
  }
  track.lastBets = undefined;
  track.file = undefined;
  track.stray = undefined;
  track.shown = undefined;
  track.count = undefined;
  if (hash === undefined) return;
  const file = { key: desk.keyOf(hash), hash };
  if (track.promised && track.promised !== hash) {
    desk.state.skipped = [{ hash: track.promised, key: file.key }, ...desk.state.skipped].slice(
      0,
      MAX_SKIPPED,
    );
  }
  desk.open(track, file);
  track.carry = [];
  track.promised = undefined;
}

/** Whether the screen shows a hash that a reply has just contradicted, or that is already retired. */
function isScreenAstray(track: Track, { head, item }: Sighting, hash: string): boolean {
  if (item.source !== 'markup' || hash === track.promised) return false;
  if (hash === track.stray || hash === track.previous?.hash) return true;
  const isContradicted = track.carry.some(
    (reply) =>
      track.file?.hash !== undefined &&
      reply.item.source === 'traffic' &&
      together(momentOf(reply.head, reply.item), momentOf(head, item)),
  );
  if (isContradicted) track.stray = hash;
  return isContradicted;
}

function beganUnderPrevious({ previous }: Track, { head, item }: Sighting): boolean {
  if (!previous) return false;
  const moment = momentOf(head, item);
  if (moment.recorder === previous.until.recorder) return !precedes(previous.until, moment);
  return moment.time - moment.took < previous.until.time;
}

function fileReading(desk: Desk, track: Track, sighting: Of<'pair'>): void {
  const { hash, nextHash } = sighting.item;
  if (hash !== track.file?.hash) {
    if (hash === track.previous?.hash && beganUnderPrevious(track, sighting)) return;
    if (isScreenAstray(track, sighting, hash)) {
      desk.put(track.file?.key, sighting);
      return;
    }
    if (track.file?.hash === undefined) desk.put(track.previous?.key, sighting);
    desk.put(track.file?.key, sighting);
    moveOn(desk, track, sighting, hash);
  }
  desk.putOnTrack(track, sighting);
  remember(track, sighting);
  track.promised = nextHash ?? track.promised;
}

function fileRotation(desk: Desk, track: Track, sighting: Of<'rotation'>): void {
  const { hash, source } = sighting.item;
  if (hash !== undefined && hash === track.file?.hash) {
    // The screen and the reply both tell of one rotation, and only the reply's has the seed that was sent.
    if (source !== 'markup') desk.putOnTrack(track, sighting);
    return;
  }
  if (hash !== undefined && isScreenAstray(track, sighting, hash)) return;
  const isTold =
    source === 'markup' && !track.file && track.carry.some(({ item }) => item.kind === 'rotation');
  if (isTold) return;
  desk.put(track.file?.key, sighting);
  const isPromised = hash !== undefined && hash === track.promised;
  if (isPromised) clearSuspects(desk.state, track);
  // The rotation may have ended a rival's pair, so this track's promise and hash do not bind it.
  const isUnbound = !isPromised && rivalsOf(desk.state, track).length > 0;
  if (isUnbound) [track.carry, track.promised] = [[], undefined];
  moveOn(desk, track, sighting, hash);
  if (isUnbound) track.previous = undefined;
  if (hash === undefined) remember(track, sighting);
  else desk.putOnTrack(track, sighting);
}

function fileBet(desk: Desk, track: Track, sighting: Of<'round'>): void {
  const { id, hash } = sighting.item;
  const { file, previous } = track;
  const isOld = hash ? hash === previous?.hash && hash !== file?.hash : beganUnderPrevious(track, sighting);
  if (previous && (isOld || previous.lastBets?.includes(id))) {
    desk.put(previous.key, sighting);
    return;
  }
  if (hash !== undefined && hash !== file?.hash) {
    // One bet under an unexpected hash stays here, where a later reading can show that it was swapped.
    if (file?.hash !== undefined && hash !== track.promised && hash !== track.stray) track.stray = hash;
    else moveOn(desk, track, sighting, hash);
  }
  track.lastBets = [...(track.lastBets ?? []).slice(1 - LAST_BETS), id];
  desk.putOnTrack(track, sighting);
}

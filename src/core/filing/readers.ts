import type { Sighting, SiteTracks, Track } from './track.ts';

const MAX_READERS = 20;
const MAX_ASIDE = 4;

/**
 * Where no account is named, a new document with an unknown hash may be a second account's. It takes the track
 * on, as after a rotation elsewhere, and the documents that were following it get a copy that stays behind.
 */
export function setReadersAside(state: SiteTracks, track: Track, { head, item }: Sighting): void {
  const { account, readers, file, previous, promised } = track;
  if (item.kind !== 'pair' || account !== undefined || !readers?.length || !file?.hash) return;
  if (readers.includes(head.recorder) || [file.hash, previous?.hash, promised].includes(item.hash)) return;
  const kept = state.tracks.filter(({ isAside }) => isAside).slice(0, MAX_ASIDE - 1);
  state.tracks = state.tracks.filter((one) => !one.isAside || kept.includes(one));
  state.tracks.splice(1, 0, { ...track, isAside: true });
  track.readers = undefined;
  track.suspect = undefined;
}

/** Ties a document to the track whose hash it has just shown. */
export function noteReader(state: SiteTracks, track: Track, { head: { recorder }, item }: Sighting): void {
  if (item.kind !== 'pair' || track.account !== undefined || item.hash !== track.file?.hash) return;
  if (track.readers?.includes(recorder)) return;
  for (const other of state.tracks) {
    if (other.scope === track.scope) other.readers &&= other.readers.filter((one) => one !== recorder);
  }
  track.readers = [recorder, ...(track.readers ?? [])].slice(0, MAX_READERS);
}

import type { ObservationOf } from '../observation.ts';
import type { Desk } from './desk.ts';
import { fileSuspect } from './rivals.ts';
import type { Sighting } from './track.ts';

/** Files a seed under the hash that it fits. Returns whether there is such a hash. */
export function fileFittingSeed(
  desk: Desk,
  { head, item }: Sighting,
  seed: string,
  hashes: string[],
): boolean {
  const { seq, at, source } = item;
  let fits = false;
  for (const hash of hashes) {
    const reveal: Sighting = { head, item: { kind: 'reveal', serverSeed: seed, hash, seq, at, source } };
    const file = desk.shelf.files.get(desk.keyOf(hash));
    if (file && !file.isRevealed) desk.put(desk.keyOf(hash), reveal);
    if (file) file.isRevealed = true;
    for (const track of desk.state.tracks) if (track.file?.hash === hash) fileSuspect(desk, track);
    fits = fileWhereSkipped(desk, hash, reveal) || fits || !!file;
  }
  return fits;
}

/** A promised hash that turns out to have been used clears the pair that seemed to break the promise. */
function fileWhereSkipped(desk: Desk, hash: string | undefined, sighting: Sighting): boolean {
  const skipped = desk.state.skipped.filter((promise) => promise.hash === hash);
  for (const { key } of skipped) desk.put(key, sighting);
  return skipped.length > 0;
}

/** A look-up goes to the files that hold its bet. Of any other bet, only a seed for one of our hashes is kept. */
export function fileDetail(
  desk: Desk,
  sighting: Sighting & { item: ObservationOf<'detail'> },
  hashes: string[],
): void {
  const { head, item } = sighting;
  const homes = desk.homesOf(item.id);
  const own = { head, item: { ...item, account: undefined } };
  for (const key of homes) desk.put(key, own);
  if (homes.length > 0) fileWhereSkipped(desk, item.hash, own);
  if (item.serverSeed === undefined) return;
  const { serverSeed, hash, seq, at, source } = item;
  for (const fitting of hashes) {
    const file = homes.includes(desk.keyOf(fitting)) && desk.shelf.files.get(desk.keyOf(fitting));
    if (file) file.isRevealed = true;
  }
  fileFittingSeed(desk, sighting, serverSeed, hashes);
  if (hash === undefined || hashes.includes(hash) || homes.includes(desk.keyOf(hash))) return;
  desk.put(desk.keyOf(hash), { head, item: { kind: 'reveal', serverSeed, hash, seq, at, source } });
}

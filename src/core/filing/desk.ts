import { type Filing, namelessKey, type Sighting, type SiteTracks, sessionKey, type Track } from './track.ts';

/** What the store knows that filing needs. It is looked up before a batch is filed. */
export interface Shelf {
  /** The files that exist, among those that the batch or the tracks could name, and whether their seed is in. */
  files: Map<string, { hash?: string; isRevealed: boolean }>;
  /** The keys of the files that hold a bet. */
  homes: Map<string, string[]>;
}

/** Collects the filings of one batch. */
export class Desk {
  readonly filings: Filing[] = [];

  constructor(
    readonly site: string,
    readonly state: SiteTracks,
    readonly shelf: Shelf,
  ) {}

  keyOf(hash: string): string {
    return sessionKey(this.site, hash);
  }

  /** Files in an existing file, and does nothing if there is none. */
  put(key: string | undefined, sighting: Sighting, owner?: Track): void {
    const file = key === undefined ? undefined : this.shelf.files.get(key);
    if (key === undefined || !file) return;
    this.filings.push({
      ...sighting,
      file: { key, hash: file.hash, account: owner?.account, scope: owner?.scope },
    });
    const { item } = sighting;
    if (item.kind === 'round' && item.open) this.shelf.homes.set(item.id, [key]);
  }

  /** Files in the track's file, which is started if it was never written or has been deleted. */
  putOnTrack(track: Track, sighting: Sighting): void {
    track.file ??= { key: namelessKey(sighting) };
    if (!this.shelf.files.has(track.file.key)) this.open(track, track.file);
    this.put(track.file.key, sighting, track);
  }

  /** Makes a file the track's, and gives it the seed facts that came before. */
  open(track: Track, file: { key: string; hash?: string }): void {
    track.file = file;
    if (!this.shelf.files.has(file.key))
      this.shelf.files.set(file.key, { hash: file.hash, isRevealed: false });
    for (const sighting of track.carry) this.put(file.key, sighting, track);
  }

  /** The files that hold a bet, this batch's included. */
  homesOf(id: string): string[] {
    const filed = this.filings.findLast(({ item }) => item.kind === 'round' && item.id === id);
    return this.shelf.homes.get(id) ?? (filed ? [filed.file.key] : []);
  }
}

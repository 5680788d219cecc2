import type { Moment } from '../moment.ts';
import type { BatchHead, Observation } from '../observation.ts';

/** An observation with the head of the batch that brought it. */
export interface Sighting {
  head: BatchHead;
  item: Observation;
}

/** Names a session's file. */
export interface FileName {
  key: string;
  hash?: string;
  account?: string;
  scope?: string;
}

export interface Filing extends Sighting {
  file: FileName;
}

/** Follows one account's pairs at a site, or its pairs for one game. */
export interface Track {
  account?: string;
  scope?: string;
  /** The file that takes its bets. It has no hash while none has been seen. */
  file?: { key: string; hash?: string };
  previous?: { key: string; hash?: string; until: Moment; lastBets?: string[] };
  /** The ids of its latest bets, whose replies may come again after the pair has changed. */
  lastBets?: string[];
  /** The latest seed facts, which the next file starts with. */
  carry: Sighting[];
  /** The hash that comes next: after a rotation, or for the next bet where each has its own seed. */
  promised?: string;
  /** Where each bet has its own seed: a bet has been made since that promise. */
  isSpent?: boolean;
  /** Where each bet has its own seed: how far the run is towards its end. */
  links?: number;
  /** A hash that one bet named, or the screen showed, against what the replies say. */
  stray?: string;
  /** Readings that moved this track without saying whose they are, and the track as it was before them. */
  unclaimed?: { sightings: Sighting[]; before: Track };
  /** Where no account is named: the documents that have shown its hash. */
  readers?: string[];
  /** Only those documents follow it, or one that shows its hash. */
  isAside?: true;
  /** Where no account is named: when its hash was first shown, and when it was last seen in use. */
  shown?: { first: number; last: number };
  /** Where no account is named: the nonces that its next bet may state, and since when bets have counted up to them. */
  count?: { next: number[]; since?: number };
  /** A mention of a bet in another track's file, `home`, that this pair may have dealt. */
  suspect?: Sighting & { home?: string };
  usedAt: number;
}

/** What filing remembers of a site between batches. */
export interface SiteTracks {
  /** The one used last comes first. */
  tracks: Track[];
  /** The account that each recent document showed last. */
  accounts: { recorder: string; account: string }[];
  /** Promised hashes that did not become active, and the file of the pair that did. */
  skipped: { hash: string; key: string }[];
}

/** Starts the recorder's name in a mention of a bet that is filed elsewhere. */
export const OTHER_TAB = 'other-tab-';

export const noTracks = (): SiteTracks => ({ tracks: [], accounts: [], skipped: [] });

export const sessionKey = (site: string, name: string): string => `${name}@${site}`;

export const namelessKey = ({ head, item }: Sighting): string =>
  sessionKey(head.site, `${head.recorder.replace(/[^\w-]/g, '')}.${item.seq}`);

/** Keeps the latest fact of each sort. */
export function remember(track: Track, sighting: Sighting): void {
  const sortOf = ({ item }: Sighting): string =>
    `${item.kind} ${item.source} ${item.kind === 'pair' ? item.nextHash !== undefined : item.kind === 'gap' && item.cause}`;
  // A reply that shows the pair in use after a time unrecorded leaves nothing of that time for the next pair to know.
  const { kind, source, at, took = 0 } = sighting.item;
  const isOver = ({ item }: Sighting): boolean =>
    kind === 'pair' &&
    source === 'traffic' &&
    item.kind === 'gap' &&
    item.reason === 'not-recording' &&
    item.at <= at - took;
  track.carry = [
    ...track.carry.filter((kept) => sortOf(kept) !== sortOf(sighting) && !isOver(kept)),
    sighting,
  ];
}

/**
 * After a file is deleted, its pair may still be in use. The hash stays, so that later bets have their
 * commitment; the counts go, so that the deleted bets are no gap.
 */
export function forgetFile(state: SiteTracks, key: string): void {
  state.skipped = state.skipped.filter((skipped) => skipped.key !== key);
  for (const track of state.tracks) {
    track.unclaimed = undefined;
    if (track.suspect?.home === key) track.suspect = undefined;
    if (track.previous?.key === key) track.previous = undefined;
    if (track.file?.key !== key) continue;
    track.lastBets = undefined;
    const readings = track.carry.flatMap(({ head, item }) =>
      item.kind === 'pair' ? [{ head, item: { ...item, counter: undefined } }] : [],
    );
    const marker = readings.slice(0, 1).map(({ head, item: { seq, at } }): Sighting => {
      const item: Observation = { kind: 'gap', reason: 'deleted', seq, at, source: 'typed' };
      return { head: { ...head, recorder: `deleted-${head.recorder}`.slice(0, 128) }, item };
    });
    track.carry = [...marker, ...readings];
  }
}

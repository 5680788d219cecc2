import { momentOf } from '../moment.ts';
import type { Observation, ObservationOf } from '../observation.ts';
import type { SiteRules } from '../rules.ts';
import { commitmentsOf } from '../schemes/commitment.ts';
import type { Desk } from './desk.ts';
import { fileByPair } from './pairs.ts';
import { noteReader, setReadersAside } from './readers.ts';
import { noteRivals } from './rivals.ts';
import { fileByBet } from './runs.ts';
import { fileDetail, fileFittingSeed } from './seeds.ts';
import { remember, type Sighting, type SiteTracks, sessionKey, type Track } from './track.ts';

const MAX_TRACKS = 50;
const MAX_DOCUMENTS = 50;

/** A string that may be a seed. It is filed only if it fits a hash. */
export interface Arrival extends Sighting {
  isCandidate?: boolean;
}

const seedOf = (item: Observation): string | undefined =>
  item.kind === 'reveal' || item.kind === 'detail' ? item.serverSeed : undefined;

/** What must be on the shelf before these arrivals are filed. */
export function needsOf(
  site: string,
  state: SiteTracks,
  arrivals: Arrival[],
): { keys: string[]; ids: string[] } {
  const hashes = new Set<string>();
  const ids = new Set<string>();
  for (const { item } of arrivals) {
    if ('hash' in item && item.hash) hashes.add(item.hash);
    const seed = seedOf(item);
    if (seed !== undefined) for (const hash of commitmentsOf(seed)) hashes.add(hash);
    if (item.kind === 'detail' || (item.kind === 'round' && item.continued)) ids.add(item.id);
  }
  const keys = new Set(
    state.tracks.flatMap(({ file, previous }) => [file?.key ?? [], previous?.key ?? []].flat()),
  );
  if (arrivals.some(({ item }) => item.kind === 'reveal' || item.kind === 'detail')) {
    for (const { key } of state.skipped) keys.add(key);
  }
  for (const hash of hashes) keys.add(sessionKey(site, hash));
  return { keys: [...keys], ids: [...ids] };
}

/**
 * Sorts a site's observations into session files, with copies of the seed facts that neighbours need. It
 * decides only where to look: the audit judges, and hands over a round that was filed under the wrong pair.
 */
export function fileArrivals(desk: Desk, seeding: SiteRules['seeding'], arrivals: Arrival[]): void {
  const fileOnTrack = seeding === 'per-bet' ? fileByBet : fileByPair;
  const follow = (track: Track, sighting: Sighting): void => {
    fileOnTrack(desk, track, sighting);
    track.usedAt = momentOf(sighting.head, sighting.item).time;
  };

  for (const { head, item, isCandidate } of arrivals) {
    const sighting = { head, item };
    const hashes =
      item.kind === 'round' || seedOf(item) === undefined ? [] : commitmentsOf(seedOf(item) ?? '');
    const homes = item.kind === 'round' && item.continued ? desk.homesOf(item.id) : [];
    if (item.kind === 'detail') fileDetail(desk, { head, item }, hashes);
    else if (item.kind === 'reveal') {
      const fits = fileFittingSeed(desk, sighting, item.serverSeed, hashes);
      if (isCandidate || (fits && (!item.hash || hashes.includes(item.hash)))) continue;
      const track = trackOf(desk.state, sighting);
      if (seeding === 'per-bet') desk.put(track.file?.key, sighting);
      else desk.put(item.hash ? desk.keyOf(item.hash) : track.previous?.key, sighting);
    } else if (item.kind === 'gap') fileGap(desk, { head, item });
    else if (homes.length > 0) for (const key of homes) desk.put(key, sighting);
    else {
      const misfiled = reclaim(desk.state, sighting);
      const track = trackOf(desk.state, sighting);
      for (const earlier of misfiled) follow(track, earlier);
      noteUnclaimed(track, sighting);
      if (seeding === 'pair') setReadersAside(desk.state, track, sighting);
      follow(track, sighting);
      if (seeding !== 'pair') continue;
      noteReader(desk.state, track, sighting);
      noteRivals(desk, track, sighting);
    }
  }
}

/** While nothing was recorded any pair may have changed, so each is told, and so is the pair that follows it. */
function fileGap(desk: Desk, sighting: Sighting & { item: ObservationOf<'gap'> }): void {
  const { reason, cause } = sighting.item;
  const isOwn = cause === 'unanswered-rotation';
  const track = (!isOwn && desk.state.tracks[0]) || trackOf(desk.state, sighting);
  const isBlind = reason === 'not-recording';
  if (track.file) desk.putOnTrack(track, sighting);
  if (isBlind || !track.file) remember(track, sighting);
  for (const other of isBlind && !isOwn ? desk.state.tracks.slice(1) : []) {
    if (other.file?.key !== track.file?.key) desk.put(other.file?.key, sighting);
    remember(other, sighting);
  }
}

/** The screen does not say whose hash it shows, so such a reading is kept ready to be moved to another account. */
function noteUnclaimed(track: Track, sighting: Sighting): void {
  const { item } = sighting;
  if (item.kind !== 'pair' || item.account !== undefined) {
    if (item.kind === 'round' || item.account !== undefined) track.unclaimed = undefined;
  } else if (item.hash !== track.file?.hash && track.account !== undefined) {
    track.unclaimed = { sightings: [sighting], before: { ...track, unclaimed: undefined } };
  } else if (track.unclaimed) track.unclaimed.sightings.splice(1, 1, sighting);
}

/** Takes back a document's unclaimed readings once it shows that another account is signed in. */
function reclaim(state: SiteTracks, { head, item }: Sighting): Sighting[] {
  if (item.account === undefined) return [];
  const index = state.tracks.findIndex(
    ({ account, scope, unclaimed }) =>
      scope === item.scope &&
      account !== item.account &&
      unclaimed?.sightings[0]?.head.recorder === head.recorder,
  );
  const unclaimed = state.tracks[index]?.unclaimed;
  if (!unclaimed) return [];
  state.tracks[index] = unclaimed.before;
  return unclaimed.sightings;
}

function trackOf(state: SiteTracks, { head: { recorder }, item }: Sighting): Track {
  const known = state.accounts.find((document) => document.recorder === recorder)?.account;
  if (item.account !== undefined && item.account !== known) {
    const others = state.accounts.filter((document) => document.recorder !== recorder);
    state.accounts = [{ recorder, account: item.account }, ...others].slice(0, MAX_DOCUMENTS);
  }
  const account = item.account ?? known;
  const inScope = state.tracks.filter(({ scope }) => scope === item.scope);
  const hash = item.account === undefined && 'hash' in item ? item.hash : undefined;
  const shared = inScope.filter((one) => !one.isAside || one.account !== undefined);
  const track = (hash && inScope.find(({ file, promised }) => file?.hash === hash || promised === hash)) ||
    inScope.find(({ readers }) => account === undefined && readers?.includes(recorder)) ||
    shared.find((one) => account === undefined || one.account === account) ||
    shared.find((one) => one.account === undefined) || { scope: item.scope, carry: [], usedAt: 0 };
  track.account ??= account;
  if (state.tracks[0] !== track) {
    state.tracks = [track, ...state.tracks.filter((one) => one !== track)].slice(0, MAX_TRACKS);
  }
  return track;
}

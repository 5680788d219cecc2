import { hashInName, nameAfter } from '../journal/names.ts';
import { byTime, type Moment, precedes } from '../moment.ts';
import type { JournalIndex } from './journal-index.ts';
import { nameOf, type Pair } from './pairs.ts';
import type { Piece } from './stretches.ts';

/** A pair that may have dealt some of the bets at a border. */
export interface Candidate {
  /** Its hash or, where none was seen, a stand-in. */
  name: string;
  /**
   * `earlier` and `later` were sighted on either side. `between` was promised, revealed or named by a bet. `unlinked`
   * showed in another tab, and may be another account's. `unseen` stands for any pair before the first. `retired`
   * dealt only the bets that name it.
   */
  role: 'retired' | 'earlier' | 'unseen' | 'between' | 'unlinked' | 'later';
  seed?: string;
  /** When its seed first showed. Honest play under it has ended by then. */
  revealed?: Moment;
  clientSeeds: string[];
  /** The site's nearest word on how many bets it has had. */
  count?: Moment & { counter: number; isScreen: boolean };
  /** The rotation that began it. */
  opening?: Moment;
  /** The player has deleted all its bets up to this time. */
  deletedAt?: number;
  /** The deleted bet with which these tabs had moved on to it. */
  tookOver?: Moment;
}

/** What it takes to tell a swapped hash from a change of pair. */
export interface WatchedPair {
  hash: string;
  /** The hashes that were to come next, or did. */
  next: (string | undefined)[];
  /** Where no account is named: the client seeds that the pair showed. */
  clientSeeds?: string[];
  /** The last screen that showed it and no count. */
  screen?: Moment;
}

/** Where replies name no account, a bet with its own hash and its own client seed may be a second account's. */
export function hasOtherClientSeed(
  { clientSeeds = [] }: WatchedPair,
  clientSeed: string | undefined,
): boolean {
  return clientSeed !== undefined && clientSeeds.length > 0 && !clientSeeds.includes(clientSeed);
}

/** The pairs that were sighted around a border. */
export interface BorderPairs {
  earlier?: Pair;
  later?: Pair;
  unlinked: Pair[];
  /** Whether the account had left a pair before `earlier`. */
  isRetired?(hash: string): boolean;
}

const plainMoment = ({ recorder, seq, time, took, lag }: Moment): Moment => ({
  recorder,
  seq,
  time,
  took,
  lag,
});

/** The pairs that may have dealt the bets at a border, in the order in which they would have followed each other. */
export function possiblePairs(
  { earlier, later, unlinked, isRetired }: BorderPairs,
  pieces: readonly Piece[],
  named: readonly string[],
  journalIndex: JournalIndex,
): Candidate[] {
  const candidates = new Map<string, Candidate>();
  const add = (name: string | undefined, role: Candidate['role'], pair?: Pair): void => {
    if (name === undefined || candidates.has(name)) return;
    const seed = journalIndex.seeds.get(name);
    // A bet that only names a pair may be a second account's, and then says nothing of the bets after it.
    const isNext = role === 'unlinked' || role === 'later' || name === earlier?.promised;
    const first = journalIndex.firsts
      .get(name)
      ?.find(({ item, recorder }) => !item.hash && pieces.some((piece) => piece.recorder === recorder));
    candidates.set(name, {
      name,
      role,
      seed: seed?.item.serverSeed,
      revealed: seed && seed.item.source !== 'imported' ? plainMoment(seed) : undefined,
      clientSeeds: pair ? clientSeedsOf(pair) : [],
      count: pair && countOf(pair, role),
      opening:
        role === 'later' && pair?.opening === pair?.first && pair ? plainMoment(pair.first) : undefined,
      deletedAt: journalIndex.deletions.get(name)?.time,
      tookOver: isNext && first ? plainMoment(first) : undefined,
    });
  };
  const sighted = new Set([later, ...unlinked].map((pair) => pair?.hash));
  if (earlier) add(nameOf(earlier), 'earlier', earlier);
  else add(standIn(pieces), 'unseen');
  for (const hash of [earlier?.promised, ...named])
    if (!sighted.has(hash)) add(hash, hash && isRetired?.(hash) ? 'retired' : 'between');
  for (const other of unlinked) add(nameOf(other), 'unlinked', other);
  // A rotation's pair dealt nothing that was answered before the rotation was sent.
  const isReached = ({ first, opening }: Pair): boolean =>
    first !== opening || pieces.some(({ ended }) => !precedes(ended, first));
  if (later && (isReached(later) || named.includes(later.hash ?? ''))) add(nameOf(later), 'later', later);
  return [...candidates.values()];
}

/** A session that an older log kept without a hash keeps its name. */
function standIn(pieces: readonly Piece[]): string | undefined {
  const [first] = pieces;
  const kept = pieces.find(({ under }) => under !== undefined && !hashInName(under))?.under;
  return kept ?? (first && nameAfter(first.recorder, first.seq));
}

function clientSeedsOf({ readings, opening }: Pair): string[] {
  const shown = readings.toSorted(
    (a, b) => Number(a.item.source === 'markup') - Number(b.item.source === 'markup'),
  );
  const seeds = [...shown.map(({ item }) => item.clientSeed), opening?.item.sentClientSeed];
  return [...new Set(seeds)].filter((seed) => seed !== undefined).slice(0, 3);
}

/** The count nearest to the border. A pair has had no bets when a rotation begins it. */
function countOf({ readings, opening, last }: Pair, role: Candidate['role']): Candidate['count'] {
  const counted = readings.filter(({ item, time }) => item.counter !== undefined && time <= last.time);
  const reading = role === 'earlier' ? counted.at(-1) : opening ? undefined : counted[0];
  const note = reading ?? opening;
  return (
    note && {
      ...plainMoment(note),
      counter: reading?.item.counter ?? 0,
      isScreen: note.item.source === 'markup',
    }
  );
}

/** Only a pair that was read can have a bet swapped from under it. */
export function watchedPairOf(pair: Pair | undefined, later?: Pair): WatchedPair | undefined {
  if (pair?.hash === undefined || pair.readings.length === 0) return undefined;
  const { hash, promised, readings, history } = pair;
  const screen = readings.findLast(({ item }) => item.counter === undefined);
  return {
    hash,
    next: [promised, later?.hash],
    clientSeeds: history.account
      ? undefined
      : [...new Set(readings.flatMap(({ item }) => item.clientSeed ?? []))],
    screen: screen && plainMoment(screen),
  };
}

/** Whether a bet that names another hash was swapped, because the watched pair was in use after it as well. */
export function isSwap(
  watched: WatchedPair,
  { hash, clientSeed, moment }: { hash: string; clientSeed?: string; moment: Moment },
  lastOwn: Moment | undefined,
): boolean {
  // A screen may go on showing a pair that has been replaced, so it tells nothing against the next one.
  const isOnScreen = watched.screen && !watched.next.includes(hash) && precedes(moment, watched.screen);
  const isFollowed = lastOwn && byTime(moment, lastOwn) < 0;
  return Boolean(isOnScreen || isFollowed) && !hasOtherClientSeed(watched, clientSeed);
}

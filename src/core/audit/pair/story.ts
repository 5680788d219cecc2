import { checkSeed } from '../../checks/seed.ts';
import {
  byTime,
  CLOCK_MARGIN,
  type Entry,
  FRESH_FOR,
  type Moment,
  precedes,
  together,
} from '../../moment.ts';
import { commitmentsOf } from '../../schemes/commitment.ts';
import type { Ref } from '../../verdict.ts';
import { type BlindSpot, blindSpotsOf, spotsBetween } from '../blind-spots.ts';
import type { Hearing } from '../hearing.ts';
import { answersForSeed } from '../imported-rounds.ts';
import { COUNTED, IMPORTED } from '../ledger.ts';

type Reading = Entry<'pair'>;

/** What the seed facts of a file say of its pair, from the promise to the reveal. */
export interface Story {
  readings: Reading[];
  /** The readings that cannot be a stale screen. */
  fresh: Reading[];
  /** Readings of other hashes before this pair's first. */
  earlier: Reading[];
  /** Hashes on screen that differ from the reply's, with that reply. */
  contradictions: { screen: Reading; reply: Reading }[];
  /** The rotation to it, or else its first reading or round. */
  began?: Moment;
  blindSpots: BlindSpot[];
  /** No source gave its hash: the session is named after that of an imported seed. */
  isHashDerived: boolean;
  opening?: Entry<'rotation'>;
  closing?: Entry<'rotation'>;
  /** The first reading of the pair that took over. */
  successor?: Reading;
  /** The last reading that promised the next hash. */
  promise?: Reading;
  /** `at` is by the player's clock. */
  reveal?: { seed: string; moment: Moment; at: number; isImported: boolean };
  wrongSeeds: { seed: string; refs: Ref[] }[];
}

export function readStory(hearing: Hearing): Story {
  const { hash, ledger, rounds } = hearing;
  const pairs = ledger.entries('pair');
  const rotations = ledger.entries('rotation').filter(({ item }) => item.source !== 'typed');
  const readings = pairs.filter(({ item }) => item.hash === hash);
  const fresh = withoutStale(readings);
  const contradictions = screenContradictions(pairs, readings, rotations);
  const misread = new Set(contradictions.map(({ screen }) => screen.item.hash));

  const firstRound = rounds.find((round) => !ledger.has(round, IMPORTED));
  const named = rotations.findLast(({ item }) => hash !== undefined && item.hash === hash);
  const began = named ?? readings[0] ?? (firstRound === undefined ? undefined : ledger.moment(firstRound));
  const earlier = pairs.filter((pair) => pair.item.hash !== hash && began && byTime(pair, began) < 0);
  const opening = named ?? rotations.findLast(({ item, time }) => !item.hash && time <= (began?.time ?? 0));

  const lastActive = fresh.at(-1) ?? began;
  const isLater = (entry: Entry): boolean => lastActive !== undefined && byTime(entry, lastActive) > 0;
  const isStale = ({ item }: Reading): boolean =>
    item.source === 'markup' &&
    (misread.has(item.hash) || earlier.some((old) => old.item.hash === item.hash));
  const story: Story = {
    readings,
    fresh,
    earlier,
    contradictions,
    began,
    blindSpots: blindSpotsOf(ledger),
    isHashDerived: isHashDerived(hearing),
    opening,
    closing: rotations.find(
      (entry) => entry !== opening && isLater(entry) && (!hash || entry.item.hash !== hash),
    ),
    successor: pairs.find((pair) => pair.item.hash !== hash && isLater(pair) && !isStale(pair)),
    promise: readings.findLast(({ item }) => item.nextHash),
    wrongSeeds: [],
  };
  readSeeds(hearing, story);
  if (isClosedByStranger(story)) story.closing = undefined;
  return story;
}

function isHashDerived({ hash, ledger, claims, rounds }: Hearing): boolean {
  const facts = ledger.entries('pair', 'rotation', 'reveal', 'detail');
  return (
    facts.some(({ item }) => item.source === 'imported') &&
    !facts.some(({ item }) => item.hash === hash || (item.kind === 'pair' && item.nextHash === hash)) &&
    !rounds.some((round) => claims.terms(round).hash === hash)
  );
}

/** After another document has shown a new hash, a rotation here may have ended that pair and not this one. */
function isClosedByStranger(story: Story): boolean {
  const { successor, closing, reveal } = story;
  if (!successor || !closing || !reveal || closedAsPromised(story)) return false;
  const isLater = closing.recorder !== successor.recorder && precedes(successor, closing);
  return isLater && !together(reveal.moment, closing);
}

/** Whether the pair stayed in use until a rotation that we watched: the hash it promised took over then. */
export function closedAsPromised({ closing, successor, promise }: Story): boolean {
  return !!closing && !!promise && (closing.item.hash ?? successor?.item.hash) === promise.item.nextHash;
}

/** Whether the rotation that we watched gave this pair's seed. A moment later, a list of older seeds could. */
export function closedWithSeed({ closing, reveal }: Story): boolean {
  return !!closing && !!reveal && Math.abs(reveal.moment.time - closing.time) <= CLOCK_MARGIN;
}

function withoutStale(readings: Reading[]): Reading[] {
  let highest = -1;
  return readings.filter(({ item }, index) => {
    const hasRisen = (item.counter ?? -1) > highest;
    highest = Math.max(highest, item.counter ?? -1);
    return index === 0 || hasRisen || item.source !== 'markup';
  });
}

function screenContradictions(
  pairs: Reading[],
  readings: Reading[],
  rotations: Entry<'rotation'>[],
): Story['contradictions'] {
  const inReplies = new Set(
    pairs.flatMap(({ item }) => (item.source === 'markup' ? [] : [item.hash, item.nextHash])),
  );
  const own = new Set(readings);
  return pairs.flatMap((screen) => {
    if (screen.item.source !== 'markup' || own.has(screen) || inReplies.has(screen.item.hash)) return [];
    const near = readings.filter((reading) => together(reading, screen));
    const reply = near.findLast(({ item }) => item.source === 'traffic');
    if (!reply || screen.item.nextHash === reply.item.hash) return [];
    const [from, to] = [screen.seq, reply.seq].sort((a, b) => a - b) as [number, number];
    const isRotated = rotations.some(
      ({ recorder, seq }) => recorder === reply.recorder && seq > from && seq < to,
    );
    const isCorrected = near.some(({ item, seq }) => item.source === 'markup' && seq > screen.seq);
    return isRotated || isCorrected ? [] : [{ screen, reply }];
  });
}

/** Finds the seed that fits, and those that were presented for this pair and do not. */
function readSeeds(hearing: Hearing, story: Story): void {
  const { hash, ledger, claims, commit } = hearing;
  if (!hash) return;
  const isFirstWrong = new Set<string>();
  const consider = (
    seed: string,
    moment: Moment & { item: { at: number } },
    isImported: boolean,
    blame?: Ref,
  ): void => {
    if (seed === story.reveal?.seed && byTime(moment, story.reveal.moment) >= 0) return;
    const check = checkSeed({ commit: story.isHashDerived ? commitmentsOf : commit }, seed, hash);
    if (check === 'fits') story.reveal = { seed, moment, at: moment.item.at, isImported };
    else if (check === 'wrong' && blame && !isFirstWrong.has(seed)) {
      isFirstWrong.add(seed);
      story.wrongSeeds.push({ seed, refs: [blame] });
    }
  };

  const doubtful: Entry<'reveal'>[] = [];
  for (const entry of ledger.entries('reveal', 'detail')) {
    const { item } = entry;
    if (item.serverSeed === undefined) continue;
    const round = item.kind === 'detail' ? ledger.ids.find(item.id) : undefined;
    // The hash that the site first gave for a bet stands. Another nonce means another bet with the same id.
    const isOfOwnBet =
      item.kind === 'detail' &&
      round !== undefined &&
      claims.terms(round).hash === hash &&
      (item.nonce === undefined || item.nonce === claims.nonce(round));
    const isPresented = (item.hash === hash || isOfOwnBet) && item.source !== 'typed';
    // At an unlisted site, even a reply is read by guesswork.
    const isGuessed = !hearing.isListed && item.kind === 'reveal' && item.source === 'traffic';
    const isSure = isPresented && item.source !== 'markup' && !isGuessed;
    consider(item.serverSeed, entry, item.source === 'imported', isSure ? { ...entry, round } : undefined);
    if (
      item.kind === 'reveal' &&
      !isSure &&
      (isPresented || isForRetiredPair(hearing, story, { ...entry, item }))
    ) {
      doubtful.push({ ...entry, item });
    }
  }
  for (let round = 0, previous: string | undefined; round < ledger.size; round++) {
    const { serverSeed, hash: claimed } = claims.terms(round);
    if (serverSeed === undefined || serverSeed === previous || claims.details.has(round)) continue;
    previous = serverSeed;
    const isBlamed = claimed === hash && answersForSeed(hearing, round);
    const blame = isBlamed ? { position: ledger.last.get(round), round } : undefined;
    const moment = { ...ledger.moment(round), item: { at: ledger.shownTime(round) } };
    consider(serverSeed, moment, ledger.has(round, IMPORTED), blame);
  }
  // Beside a seed that fits, these are more likely our misreading.
  if (!story.reveal) for (const entry of doubtful) consider(entry.item.serverSeed, entry, false, entry);
}

/** A seed without a hash is this pair's only if no rotation elsewhere can have come between. */
function isForRetiredPair(hearing: Hearing, story: Story, entry: Entry<'reveal'>): boolean {
  const { closing, promise } = story;
  if (entry.item.hash !== undefined || !closing) return false;
  if (hearing.commit(entry.item.serverSeed).some((hash) => hash === promise?.item.nextHash)) return false;
  if (closedAsPromised(story)) return true;
  const seen = story.fresh.at(-1) ?? story.began;
  if (seen && spotsBetween(story.blindSpots, seen, closing).length > 0) return false;
  return closing.time - lastInUse(hearing, story.fresh.at(-1)) <= FRESH_FOR;
}

/**
 * The last time that the pair was seen in use: a reading or, at an unlisted site, which may show its hash only once,
 * a bet under its hash, or bets whose nonces count on without a pause. A nonce that comes again tells of another pair.
 */
function lastInUse({ hash, isListed, ledger, claims, rounds }: Hearing, reading?: Reading): number {
  let last = reading?.time ?? 0;
  if (isListed) return last;
  const named = rounds.findLast((round) => claims.terms(round).hash === hash);
  if (named !== undefined) last = Math.max(last, ledger.time.get(named));
  const since = last;
  const later = rounds.filter(
    (round) =>
      ledger.has(round, COUNTED) &&
      ledger.time.get(round) - ledger.took.get(round) > since &&
      claims.nonce(round) >= 0,
  );
  const before = rounds.findLast((round) => ledger.time.get(round) <= since && claims.nonce(round) >= 0);
  // A count does not say whether the site starts at 0 or 1.
  const counted = named === undefined ? reading?.item.counter : undefined;
  const lowest = counted ?? (before === undefined ? Number.NaN : claims.nonce(before) + 1);
  let highest = counted === undefined ? lowest : counted + 1;
  const nonces = Float64Array.from(later, (round) => claims.nonce(round)).sort();
  if (nonces.some((nonce, index) => nonce < lowest || nonce === nonces[index - 1])) return 0;
  for (const [index, nonce] of nonces.entries()) {
    const time = ledger.time.get(later[index] ?? 0);
    if (nonce > highest || time - last > FRESH_FOR) break;
    [last, highest] = [time, nonce + 1];
  }
  return last;
}

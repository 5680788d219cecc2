import { checkSeed } from '../../checks/seed.ts';
import {
  byTime,
  CLOCK_MARGIN,
  FRESH_FOR,
  type Moment,
  precedes,
  type TimedObservation,
  together,
} from '../../moment.ts';
import { commitmentsOf } from '../../schemes/commitment.ts';
import type { Ref } from '../../verdict.ts';
import { type BlindSpot, blindSpotsOf, spotsBetween } from '../blind-spots.ts';
import type { AuditContext } from '../context.ts';
import { isWrongSeedMismatch } from '../imported-rounds.ts';
import { COUNTED, IMPORTED } from '../round-columns.ts';

type Reading = TimedObservation<'pair'>;

/** What the seed facts of a file say of its pair, from the promise to the reveal. */
export interface PairHistory {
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
  opening?: TimedObservation<'rotation'>;
  closing?: TimedObservation<'rotation'>;
  /** The first reading of the pair that took over. */
  successor?: Reading;
  /** The last reading that promised the next hash. */
  promise?: Reading;
  /** `at` is by the player's clock. */
  reveal?: { seed: string; moment: Moment; at: number; isImported: boolean };
  wrongSeeds: { seed: string; refs: Ref[] }[];
}

export function readPairHistory(context: AuditContext): PairHistory {
  const { hash, columns, rounds } = context;
  const pairs = columns.observations('pair');
  const rotations = columns.observations('rotation').filter(({ item }) => item.source !== 'typed');
  const readings = pairs.filter(({ item }) => item.hash === hash);
  const fresh = withoutStale(readings);
  const contradictions = screenContradictions(pairs, readings, rotations);
  const misread = new Set(contradictions.map(({ screen }) => screen.item.hash));

  const firstRound = rounds.find((round) => !columns.has(round, IMPORTED));
  const named = rotations.findLast(({ item }) => hash !== undefined && item.hash === hash);
  const began = named ?? readings[0] ?? (firstRound === undefined ? undefined : columns.moment(firstRound));
  const earlier = pairs.filter((pair) => pair.item.hash !== hash && began && byTime(pair, began) < 0);
  const opening = named ?? rotations.findLast(({ item, time }) => !item.hash && time <= (began?.time ?? 0));

  const lastActive = fresh.at(-1) ?? began;
  const isLater = (timed: TimedObservation): boolean =>
    lastActive !== undefined && byTime(timed, lastActive) > 0;
  const isStale = ({ item }: Reading): boolean =>
    item.source === 'markup' &&
    (misread.has(item.hash) || earlier.some((old) => old.item.hash === item.hash));
  const history: PairHistory = {
    readings,
    fresh,
    earlier,
    contradictions,
    began,
    blindSpots: blindSpotsOf(columns),
    isHashDerived: isHashDerived(context),
    opening,
    closing: rotations.find(
      (timed) => timed !== opening && isLater(timed) && (!hash || timed.item.hash !== hash),
    ),
    successor: pairs.find((pair) => pair.item.hash !== hash && isLater(pair) && !isStale(pair)),
    promise: readings.findLast(({ item }) => item.nextHash),
    wrongSeeds: [],
  };
  readSeeds(context, history);
  if (closesOtherPair(history)) history.closing = undefined;
  return history;
}

function isHashDerived({ hash, columns, merged, rounds }: AuditContext): boolean {
  const facts = columns.observations('pair', 'rotation', 'reveal', 'detail');
  return (
    facts.some(({ item }) => item.source === 'imported') &&
    !facts.some(({ item }) => item.hash === hash || (item.kind === 'pair' && item.nextHash === hash)) &&
    !rounds.some((round) => merged.terms(round).hash === hash)
  );
}

/** Tab 2 has shown a new hash B, and tab 1, which last showed this pair, then rotates. That may have ended B. */
function closesOtherPair(history: PairHistory): boolean {
  const { successor, closing, reveal } = history;
  if (!successor || !closing || !reveal || closedAsPromised(history)) return false;
  const isLater = closing.recorder !== successor.recorder && precedes(successor, closing);
  return isLater && !together(reveal.moment, closing);
}

/** Whether the pair stayed in use until a rotation that we watched: the hash it promised took over then. */
export function closedAsPromised({ closing, successor, promise }: PairHistory): boolean {
  return !!closing && !!promise && (closing.item.hash ?? successor?.item.hash) === promise.item.nextHash;
}

/** Whether the rotation that we watched gave this pair's seed. A moment later, a list of older seeds could. */
export function closedWithSeed({ closing, reveal }: PairHistory): boolean {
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
  rotations: TimedObservation<'rotation'>[],
): PairHistory['contradictions'] {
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
function readSeeds(context: AuditContext, history: PairHistory): void {
  const { hash, columns, merged, commit } = context;
  if (!hash) return;
  const isFirstWrong = new Set<string>();
  const consider = (
    seed: string,
    moment: Moment & { item: { at: number } },
    isImported: boolean,
    mismatchRef?: Ref,
  ): void => {
    if (seed === history.reveal?.seed && byTime(moment, history.reveal.moment) >= 0) return;
    const check = checkSeed({ commit: history.isHashDerived ? commitmentsOf : commit }, seed, hash);
    if (check === 'fits') history.reveal = { seed, moment, at: moment.item.at, isImported };
    else if (check === 'wrong' && mismatchRef && !isFirstWrong.has(seed)) {
      isFirstWrong.add(seed);
      history.wrongSeeds.push({ seed, refs: [mismatchRef] });
    }
  };

  const doubtful: TimedObservation<'reveal'>[] = [];
  for (const timed of columns.observations('reveal', 'detail')) {
    const { item } = timed;
    if (item.serverSeed === undefined) continue;
    const round = item.kind === 'detail' ? columns.ids.find(item.id) : undefined;
    // The hash that the site first gave for a bet stands. Another nonce means another bet with the same id.
    const isOfOwnBet =
      item.kind === 'detail' &&
      round !== undefined &&
      merged.terms(round).hash === hash &&
      (item.nonce === undefined || item.nonce === merged.nonce(round));
    const isPresented = (item.hash === hash || isOfOwnBet) && item.source !== 'typed';
    // At an unlisted site, even a reply is read by guesswork.
    const isGuessed = !context.isListed && item.kind === 'reveal' && item.source === 'traffic';
    const isSure = isPresented && item.source !== 'markup' && !isGuessed;
    consider(item.serverSeed, timed, item.source === 'imported', isSure ? { ...timed, round } : undefined);
    if (
      item.kind === 'reveal' &&
      !isSure &&
      (isPresented || isForRetiredPair(context, history, { ...timed, item }))
    ) {
      doubtful.push({ ...timed, item });
    }
  }
  for (let round = 0, previous: string | undefined; round < columns.size; round++) {
    const { serverSeed, hash: claimed } = merged.terms(round);
    if (serverSeed === undefined || serverSeed === previous || merged.details.has(round)) continue;
    previous = serverSeed;
    const isMismatch = claimed === hash && isWrongSeedMismatch(context, round);
    const mismatchRef = isMismatch ? { position: columns.last.get(round), round } : undefined;
    const moment = { ...columns.moment(round), item: { at: columns.shownTime(round) } };
    consider(serverSeed, moment, columns.has(round, IMPORTED), mismatchRef);
  }
  // Beside a seed that fits, these are more likely our misreading.
  if (!history.reveal) for (const timed of doubtful) consider(timed.item.serverSeed, timed, false, timed);
}

/**
 * A seed without a hash is this pair's only if no rotation elsewhere can have come between. We read A, a phone rotates
 * to B, and our own rotation then reveals B's seed: that it does not fit A is no fault.
 */
function isForRetiredPair(
  context: AuditContext,
  history: PairHistory,
  timed: TimedObservation<'reveal'>,
): boolean {
  const { closing, promise } = history;
  if (timed.item.hash !== undefined || !closing) return false;
  if (context.commit(timed.item.serverSeed).some((hash) => hash === promise?.item.nextHash)) return false;
  if (closedAsPromised(history)) return true;
  const seen = history.fresh.at(-1) ?? history.began;
  if (seen && spotsBetween(history.blindSpots, seen, closing).length > 0) return false;
  return closing.time - lastInUse(context, history.fresh.at(-1)) <= FRESH_FOR;
}

/**
 * The last time that the pair was seen in use: a reading or, at an unlisted site, which may show its hash only once,
 * a bet under its hash, or bets whose nonces count on without a pause. A nonce that comes again tells of another pair.
 */
function lastInUse({ hash, isListed, columns, merged, rounds }: AuditContext, reading?: Reading): number {
  let last = reading?.time ?? 0;
  if (isListed) return last;
  const named = rounds.findLast((round) => merged.terms(round).hash === hash);
  if (named !== undefined) last = Math.max(last, columns.time.get(named));
  const since = last;
  const later = rounds.filter(
    (round) =>
      columns.has(round, COUNTED) &&
      columns.time.get(round) - columns.took.get(round) > since &&
      merged.nonce(round) >= 0,
  );
  const before = rounds.findLast((round) => columns.time.get(round) <= since && merged.nonce(round) >= 0);
  // A count does not say whether the site starts at 0 or 1.
  const counted = named === undefined ? reading?.item.counter : undefined;
  const lowest = counted ?? (before === undefined ? Number.NaN : merged.nonce(before) + 1);
  let highest = counted === undefined ? lowest : counted + 1;
  const nonces = Float64Array.from(later, (round) => merged.nonce(round)).sort();
  if (nonces.some((nonce, index) => nonce < lowest || nonce === nonces[index - 1])) return 0;
  for (const [index, nonce] of nonces.entries()) {
    const time = columns.time.get(later[index] ?? 0);
    if (nonce > highest || time - last > FRESH_FOR) break;
    [last, highest] = [time, nonce + 1];
  }
  return last;
}

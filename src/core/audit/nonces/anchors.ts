import type { Ref } from '../../verdict.ts';
import { Column } from '../columns/column.ts';
import type { MergedRounds } from '../merged-rounds.ts';
import type { Timeline } from '../timeline.ts';
import { type Bets, groupEnd, groupStart, lastOffset } from './constraints.ts';

/**
 * Bets before `before` have a shift of at most `most`; bets from `after` on have one of at least `least`. A count of
 * 10, read after our third bet at a site that starts at 1, gives `before` and `after` 3, and `least` and `most` 8.
 */
export interface Anchor {
  before: number;
  after: number;
  least: number;
  /** Infinite where the site stated no count, so that only the first nonce bounds the shift. */
  most: number;
}

/** The site's word on how many nonces the pair has used, and which of ours it can include. */
export interface Count {
  counter?: number;
  before: number;
  after: number;
  /** A screen may be stale, so its count can be too low. */
  isScreen: boolean;
  time: number;
  ref: Ref;
}

export interface SourcedAnchor extends Anchor {
  count?: Count;
}

export function* anchorsOf(
  { counts, timeline, merged }: { counts: Count[]; timeline: Timeline; merged: MergedRounds },
  firstNonce: number,
  trustsScreen: boolean,
): Generator<SourcedAnchor> {
  for (const count of counts) {
    const { before, after, counter } = count;
    const isExact = counter !== undefined && (trustsScreen || !count.isScreen || before === 0);
    const next = firstNonce + (counter ?? 0);
    yield {
      before,
      after,
      least: next - timeline.offset(after),
      most: isExact ? next - timeline.offset(before) : Number.POSITIVE_INFINITY,
      count,
    };
  }
  // A generator's own loop is slow in Firefox, and most bets state no nonce.
  const nextStated = (from: number): number => {
    let bet = from;
    while (bet < timeline.rounds.length && Number.isNaN(merged.nonce(timeline.round(bet)))) bet++;
    return bet;
  };
  for (let bet = nextStated(0); bet < timeline.rounds.length; bet = nextStated(bet + 1)) {
    const nonce = merged.nonce(timeline.round(bet));
    const [earliest, latest] = [timeline.earliest(bet), timeline.latest(bet)];
    const [least, most] = [nonce - lastOffset(timeline, bet), nonce - timeline.offset(earliest)];
    if (earliest === latest) yield { before: bet + 1, after: bet, least, most };
    else yield { before: earliest, after: latest + 1, least, most };
  }
}

export interface Bounds {
  least: Column;
  most: Column;
  /** The first bet that follows a stated count, and one past the last bet that precedes one. */
  countedFrom: number;
  countedTo: number;
  /** Anchors that state fewer bets than earlier ones prove. They are not believed. */
  disbelieved: Anchor[];
}

/** The anchors are gone through twice and never held, since every bet may be one. */
export function boundsOf(
  bets: Omit<Bets, 'fits' | 'falseFitChance'>,
  anchors: () => Iterable<Anchor>,
): Bounds {
  const { size } = bets;
  const least = new Column(Number.NEGATIVE_INFINITY);
  const most = new Column(Number.POSITIVE_INFINITY);
  const bounds: Bounds = { least, most, countedFrom: size, countedTo: 0, disbelieved: [] };
  const isEdge = (bet: number): boolean => bet === 0 || bet === size || bets.earliest(bet) === bet;
  for (const anchor of anchors()) {
    const after = isEdge(anchor.after) ? anchor.after : groupEnd(bets, anchor.after);
    least.set(after, Math.max(least.get(after), anchor.least));
    if (Number.isFinite(anchor.most)) bounds.countedFrom = Math.min(bounds.countedFrom, after);
  }
  for (let bet = 1, floor = least.get(0); bet <= size; bet++) {
    floor = Math.max(floor, least.get(bet));
    least.set(bet, floor);
  }
  for (const anchor of anchors()) {
    const before = isEdge(anchor.before) ? anchor.before : groupStart(bets, anchor.before);
    if (before === 0 || !Number.isFinite(anchor.most)) continue;
    if (anchor.most < least.get(before - 1)) bounds.disbelieved.push(anchor);
    else {
      most.set(before - 1, Math.min(most.get(before - 1), anchor.most));
      bounds.countedTo = Math.max(bounds.countedTo, before);
    }
  }
  for (let bet = size - 1, ceiling = most.get(size); bet >= 0; bet--) {
    ceiling = Math.min(ceiling, most.get(bet));
    most.set(bet, ceiling);
  }
  return bounds;
}

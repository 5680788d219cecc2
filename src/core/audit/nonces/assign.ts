import { Column } from '../columns/column.ts';
import {
  emptyAssignment,
  groupEnd,
  groupStart,
  mirrored,
  type NonceAssignment,
  type NonceConstraints,
} from './constraints.ts';
import { assignLeftovers } from './leftovers.ts';
import { Walk } from './walk.ts';

export type Bets = Pick<NonceConstraints, 'size' | 'earliest' | 'latest' | 'fits' | 'falseFitChance'>;

/** Bets before `before` have a shift of at most `most`; bets from `after` on have one of at least `least`. */
export interface Anchor {
  before: number;
  after: number;
  least: number;
  /** Infinite where the site stated no count, so that only the first nonce bounds the shift. */
  most: number;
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

function* solve(constraints: NonceConstraints, assignment: NonceAssignment, from: number): Generator<number> {
  if (from >= constraints.size) return;
  yield* new Walk(constraints, assignment, from).steps();
  assignLeftovers(constraints, assignment, from);
}

/** Gives bets their nonces. It yields the number of bets passed, so that a caller can show progress. */
export function* assignNonces(
  bets: Bets,
  bounds: Bounds,
  firstNonce: number,
): Generator<number, NonceAssignment> {
  const { least, most, countedFrom, countedTo } = bounds;
  const head = Math.min(countedFrom, countedTo);
  const constraints: NonceConstraints = {
    ...bets,
    least: (bet) => least.get(bet),
    most: (bet) => most.get(bet),
    enclosed: (bet) => bet >= countedFrom && bet < countedTo,
    fits: (bet, nonce) => nonce >= firstNonce && bets.fits(bet, nonce),
  };
  const assignment = emptyAssignment(bets.size);

  // Bets before the first stated count are counted down from it.
  const backwards = emptyAssignment(head);
  yield* solve(mirrored(constraints, head), backwards, 0);
  for (let bet = 0; bet < head; bet++) assignment.nonces.set(bet, 0 - backwards.nonces.get(head - 1 - bet));
  assignment.states.set(backwards.states.reverse());

  // With no anchor at all, the first bet is tried at the first nonce.
  const floor = Number.isFinite(constraints.least(head)) ? constraints.least(head) : firstNonce - head;
  yield* solve({ ...constraints, least: (bet) => Math.max(floor, constraints.least(bet)) }, assignment, head);
  return assignment;
}

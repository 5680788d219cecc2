import type { Bounds } from './anchors.ts';
import {
  type Bets,
  emptyAssignment,
  mirrored,
  mirroredNonce,
  type NonceAssignment,
  type NonceConstraints,
} from './constraints.ts';
import { assignLeftovers } from './leftovers.ts';
import { Walk } from './walk.ts';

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
  for (let bet = 0; bet < head; bet++)
    assignment.nonces.set(bet, mirroredNonce(constraints, bet, backwards.nonces.get(head - 1 - bet)));
  assignment.states.set(backwards.states.reverse());

  // With no anchor at all, the first bet is tried at the first nonce.
  const floor = Number.isFinite(constraints.least(head))
    ? constraints.least(head)
    : firstNonce - bets.offset(head);
  yield* solve({ ...constraints, least: (bet) => Math.max(floor, constraints.least(bet)) }, assignment, head);
  return assignment;
}

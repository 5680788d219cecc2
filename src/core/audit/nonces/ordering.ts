import { type Group, type NonceConstraints, noncesOf, type Place } from './constraints.ts';

/** With more failing bets in one group, none is singled out. */
const MAX_FAILURES = 3;

/**
 * For a group whose bets take different numbers of nonces, where a rank alone gives no nonce: after a bet of 8 at 1,
 * the second bet is at 9, and after one of 16 it is at 17. Looks for the order in which the fewest fail or, with
 * `all`, none. Undefined also when the search grows too long.
 */
export function orderGroup(constraints: NonceConstraints, group: Group, all: boolean): Place[] | undefined {
  const { start, end, shift } = group;
  let effort = 10_000 + 200 * (end - start);
  const places = new Map<number, Place>();

  /** Puts each bet that may come next in its place for a turn, those that fit first. */
  function* nextBets(from: number, nonce: number, mayFail: number): Generator<[number, number, number]> {
    const rank = start + places.size;
    let first = from;
    while (places.has(first)) first++;
    const misfits: number[] = [];
    function* take(bet: number, fits: boolean): Generator<[number, number, number]> {
      places.set(bet, { nonce, fits });
      yield [first, nonce + noncesOf(constraints, bet), mayFail - Number(!fits)];
      places.delete(bet);
    }
    if (constraints.latest(first) < rank) return;
    for (let bet = first; bet < end && constraints.earliest(bet) <= rank && effort-- > 0; bet++) {
      if (places.has(bet)) continue;
      if (constraints.fits(bet, nonce)) yield* take(bet, true);
      else misfits.push(bet);
    }
    for (const bet of mayFail > 0 ? misfits : []) yield* take(bet, false);
  }

  for (let mayFail = 0; mayFail <= (all ? 0 : MAX_FAILURES); mayFail++) {
    const turns = [nextBets(start, constraints.offset(start) + shift, mayFail)];
    for (let turn = turns.at(-1); turn; turn = turns.at(-1)) {
      const next = turn.next();
      if (effort <= 0) return undefined;
      if (next.done) turns.pop();
      else if (places.size < end - start) turns.push(nextBets(...next.value));
      else return [...places].sort(([a], [b]) => a - b).map(([, place]) => place);
    }
  }
  return undefined;
}

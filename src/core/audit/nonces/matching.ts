import { type Group, type NonceConstraints, noncesOf, type Place } from './constraints.ts';
import { orderGroup } from './ordering.ts';

const NOBODY = -1;

/** The ranks that a bet may have, nearest to its own place first. */
export function* ranksOf(constraints: NonceConstraints, bet: number): Generator<number> {
  const earliest = constraints.earliest(bet);
  const latest = constraints.latest(bet);
  yield bet;
  for (let away = 1; bet - away >= earliest || bet + away <= latest; away++) {
    if (bet - away >= earliest) yield bet - away;
    if (bet + away <= latest) yield bet + away;
  }
}

/**
 * Gives as many bets of a group as possible a rank of their own that fits (a bipartite matching). The result
 * holds each bet's rank, or -1. It is undefined when the search grows too long or, with `all`, at the first
 * bet left out.
 */
function matchNonces(constraints: NonceConstraints, group: Group, all: boolean): Int32Array | undefined {
  const { start, end, shift } = group;
  const ranks = new Int32Array(end - start).fill(NOBODY);
  const holders = new Int32Array(end - start).fill(NOBODY);
  let effort = 100_000 + 200 * ranks.length;

  const fits = (bet: number, rank: number): boolean =>
    effort-- > 0 && constraints.fits(bet, constraints.offset(rank) + shift);
  const holder = (rank: number): number => holders[rank - start] ?? NOBODY;
  const give = (bet: number, rank: number): number => {
    const vacated = ranks[bet - start] ?? NOBODY;
    ranks[bet - start] = rank;
    holders[rank - start] = bet;
    return vacated;
  };

  const takeFree = (bet: number): number | undefined => {
    for (const rank of ranksOf(constraints, bet)) {
      if (holder(rank) === NOBODY && fits(bet, rank)) return give(bet, rank);
    }
    return undefined;
  };

  const makeRoom = (newcomer: number): boolean => {
    const displacedBy = new Map([[newcomer, NOBODY]]);
    for (const [bet, pusher] of displacedBy) {
      let vacated = takeFree(bet);
      if (vacated !== undefined) {
        for (let next = pusher; next !== NOBODY; next = displacedBy.get(next) ?? NOBODY) {
          vacated = give(next, vacated);
        }
        return true;
      }
      for (const rank of ranksOf(constraints, bet)) {
        const other = holder(rank);
        if (other !== NOBODY && !displacedBy.has(other) && fits(bet, rank)) displacedBy.set(other, bet);
      }
      if (effort <= 0) break;
    }
    return false;
  };

  const waiting: number[] = [];
  for (let bet = start; bet < end; bet++) {
    if (constraints.falseFitChance(bet) < 1 && fits(bet, bet)) give(bet, bet);
    else waiting.push(bet);
  }
  // Bets that fit anywhere go last, so that they take what is left.
  waiting.sort(
    (a, b) => Number(constraints.falseFitChance(a) >= 1) - Number(constraints.falseFitChance(b) >= 1),
  );
  for (const bet of waiting) {
    if (!makeRoom(bet) && (all || effort <= 0)) return undefined;
  }
  return ranks;
}

function takeAlike(constraints: NonceConstraints, { start, end }: Group): boolean {
  const taken = noncesOf(constraints, start);
  for (let bet = start + 1; bet < end; bet++) if (noncesOf(constraints, bet) !== taken) return false;
  return true;
}

/** Each bet's place, with as many fitting as can. Undefined where `matchNonces` is. */
export function placeGroup(constraints: NonceConstraints, group: Group, all: boolean): Place[] | undefined {
  if (!takeAlike(constraints, group)) return orderGroup(constraints, group, all);
  const ranks = matchNonces(constraints, group, all);
  if (!ranks) return undefined;
  const taken = new Set(all ? [] : ranks);
  let spare = group.start;
  return Array.from(ranks, (rank) => {
    while (rank < 0 && taken.has(spare)) spare++;
    return { nonce: constraints.offset(rank < 0 ? spare++ : rank) + group.shift, fits: rank >= 0 };
  });
}

export function groupFits(constraints: NonceConstraints, start: number, end: number, shift: number): boolean {
  if (end - start === 1) return constraints.fits(start, constraints.offset(start) + shift);
  return placeGroup(constraints, { start, end, shift }, true) !== undefined;
}

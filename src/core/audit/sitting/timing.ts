// A result that follows from its hash proves nothing unless the hash was fixed before the bet.
import { beaconTime } from '../../chains/beacon.ts';
import { groupBy } from '../../group-by.ts';
import { CLOCK_MARGIN, gapStart, precedes } from '../../moment.ts';
import { type Part, partWith, seenTime, told } from '../../sittings/shared-rounds.ts';
import type { Entry } from './game.ts';
import type { Bet, SittingRecord } from './record.ts';

/** A computer's clock may be this far ahead before we say so. */
const CLOCK_TOLERANCE = 10 * 60_000;
/** A cash-out that is sent this shortly before the crash may have lost a race. */
const LONGEST_RACE = 5000;
/** drand's period. */
const BEACON_MARGIN = 3000;

/** Where the bet was not seen placed, the earliest sign of it counts: the bet itself, or the end of its round or a `later` one. */
function isBefore(part: Part, { placed, round, sightings }: Bet, later?: Part): boolean {
  if (placed)
    return part.item.seenAt === undefined
      ? precedes(part, placed)
      : seenTime(part) <= placed.time - placed.took;
  const ends = [partWith(round, 'result'), partWith(round, 'revealed'), later];
  return (
    seenTime(part) < Math.min(sightings[0]?.time ?? 0, ...ends.flatMap((end) => (end ? seenTime(end) : [])))
  );
}

/** Tells whether a bet's hash leads to the published end, or to a hash that was on the page before the bet. */
export function fixedOnChain(entries: readonly Entry[]): (entry: Entry) => boolean {
  const seen = entries.flatMap(({ round, stated, answers }) => {
    const part = round?.parts.find(
      ({ item }) => item.revealed === stated.serverSeed && item.source !== 'typed',
    );
    return part && answers.strand !== undefined ? { part, round, answers } : [];
  });
  seen.sort((a, b) => seenTime(a.part) - seenTime(b.part) || (a.answers.round ?? 0) - (b.answers.round ?? 0));
  const byStrand = groupBy(seen, ({ answers }) => answers.strand);
  return ({ bet, round, answers }) => {
    if (answers.end === 'reached') return true;
    const own = byStrand.get(answers.strand) ?? [];
    const [first] = own;
    const isMissed = !bet?.placed && !partWith(round, 'revealed');
    const later = isMissed
      ? own.find((one) => (one.answers.round ?? 0) > (answers.round ?? Number.NaN))
      : undefined;
    const isEarlier =
      first && first.round !== round && !((first.answers.round ?? 0) > (answers.round ?? Number.NaN));
    return Boolean(bet && isEarlier && isBefore(first.part, bet, later?.part));
  };
}

/** A seed that is committed with the bet's reply is in time, since the beacon comes later still. */
export function isCommittedInTime(bet: Bet): boolean {
  const part = partWith(bet.round, 'commitment');
  return !!part && (bet.placed ? seenTime(part) <= bet.placed.time + CLOCK_MARGIN : isBefore(part, bet));
}

/** The round's own hash or result was on the page before the bet was sent. */
export function exposedBefore({ placed, round }: Bet): Part | undefined {
  const began = placed ? placed.time - placed.took : 0;
  return [partWith(round, 'revealed'), partWith(round, 'result')].find(
    (part) => part && seenTime(part) + CLOCK_MARGIN < began,
  );
}

/** For how long the round ran on after a cash-out was sent, if that was too long for a race. */
export function ranOnAfterCashOut({ cashOutRequest: request, round }: Bet): number | undefined {
  // A result that comes with its hash may be from a list, which says nothing of when the round ended.
  const end = round?.parts.find(
    ({ item, recorder }) => item.result !== undefined && !item.revealed && recorder === request?.recorder,
  );
  const ranOn = end && request ? seenTime(end) - (request.time - request.took) : 0;
  return ranOn > LONGEST_RACE ? ranOn : undefined;
}

/**
 * The end of a bet's round, if the page that placed it heard all until then. A socket names the round before only if
 * it has stayed open since, and Duel's names a round that ends only if it saw it open.
 */
export function endHeardBy({ placed, round }: Bet, { gaps }: SittingRecord): Part | undefined {
  const end = round?.parts.find(
    ({ item, recorder }) =>
      recorder === placed?.recorder &&
      item.result !== undefined &&
      item.seenAt !== undefined &&
      (item.after !== undefined || told(round, 'beacon') !== undefined),
  );
  const isInterrupted = gaps.some(
    (gap) => gap.time >= (placed?.time ?? 0) && gapStart(gap) <= (end?.time ?? 0),
  );
  return isInterrupted ? undefined : end;
}

/**
 * For how long a bet's beacon had surely been public when the bet was sent. No beacon reaches the page before its time,
 * so the one that came soonest bounds how far ahead the player's clock is. The clock may have been set in between, so
 * the bound must hold among the bets before this one and among those after it. No clock excuses a beacon that is no
 * newer than one which the page already had.
 */
export function beaconAges(bets: readonly Bet[]): Map<Bet, number> {
  const timeOf = ({ round }: Bet): number => beaconTime(told(round, 'drandRound') ?? Number.NaN);
  function soonestSoFar(inOrder: readonly Bet[]): number[] {
    let least = CLOCK_TOLERANCE;
    return inOrder.map((bet) => {
      const { at = Number.NaN, seenAt = at } = partWith(bet.round, 'beacon')?.item ?? {};
      if (seenAt - timeOf(bet) < least) least = seenAt - timeOf(bet);
      return least;
    });
  }
  const [before, after] = [soonestSoFar(bets), soonestSoFar(bets.toReversed()).reverse()];
  let newest: Bet | undefined;
  const ages = bets.map((bet, at): [Bet, number] => {
    const { placed } = bet;
    if (timeOf(bet) > (newest ? timeOf(newest) : 0)) newest = bet;
    if (!placed) return [bet, 0];
    const byClock = placed.item.at - placed.took - timeOf(bet) - Math.max(before[at] ?? 0, after[at] ?? 0);
    const had = partWith(newest?.round, 'beacon');
    const heldFor = had ? placed.time - placed.took - seenTime(had) : 0;
    return [bet, Math.max(byClock, newest && heldFor > 0 ? heldFor + timeOf(newest) - timeOf(bet) : 0)];
  });
  return new Map(ages.filter(([, age]) => age > BEACON_MARGIN));
}

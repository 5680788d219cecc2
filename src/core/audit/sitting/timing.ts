// A result that follows from its hash proves nothing unless the hash was fixed before the bet.
import { beaconTime } from '../../chains/beacon.ts';
import { groupBy } from '../../group-by.ts';
import { CLOCK_MARGIN, precedes } from '../../moment.ts';
import { type Part, partWith, type SharedRound, seenTime, told } from '../../sittings/shared-rounds.ts';
import type { Entry } from './game.ts';
import type { Bet } from './record.ts';

/** A computer's clock may be this far ahead before we say so. */
const CLOCK_TOLERANCE = 10 * 60_000;
/** drand's period. */
const BEACON_MARGIN = 3000;

/** Where the bet was not seen placed, its round's end is the earliest sign of it. */
function isBefore(part: Part, { placed, round }: Bet): boolean {
  if (placed)
    return part.item.seenAt === undefined
      ? precedes(part, placed)
      : seenTime(part) <= placed.time - placed.took;
  const ends = [partWith(round, 'result'), partWith(round, 'revealed')].flatMap((end) =>
    end ? seenTime(end) : [],
  );
  return ends.length > 0 && seenTime(part) < Math.min(...ends);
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
    const [first] = byStrand.get(answers.strand) ?? [];
    const isEarlier =
      first && first.round !== round && !((first.answers.round ?? 0) > (answers.round ?? Number.NaN));
    return answers.end === 'reached' || Boolean(bet && isEarlier && isBefore(first.part, bet));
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

/**
 * Tells for how long a bet's beacon had surely been public when the bet was sent. No beacon reaches the page before its
 * time, so the one that came soonest bounds how far ahead the player's clock is.
 */
export function beaconAges(rounds: readonly SharedRound[]): (bet: Bet) => number | undefined {
  const timeOf = (round: SharedRound | undefined): number =>
    beaconTime(told(round, 'drandRound') ?? Number.NaN);
  const ahead = rounds.reduce((least, round) => {
    const part = partWith(round, 'beacon');
    const delay = part ? (part.item.seenAt ?? part.item.at) - timeOf(round) : Number.NaN;
    return Number.isNaN(delay) ? least : Math.min(delay, least);
  }, CLOCK_TOLERANCE);
  return ({ placed, round }) => {
    const age = placed ? placed.item.at - placed.took - timeOf(round) - ahead : 0;
    return age > BEACON_MARGIN ? age : undefined;
  };
}

import { byTime, type TimedObservation } from '../../moment.ts';
import { mayBeOneAccount } from '../../observation.ts';
import { spotsBetween } from '../blind-spots.ts';
import { type AuditContext, ownChange, type RoundStates, roundRef } from '../context.ts';
import { ASKED } from '../round-columns.ts';
import type { PairHistory } from './history.ts';
import type { PairRounds } from './numbering.ts';

/** For a pair that no rotation opened: warns if it took the place of one that we were watching. */
export function reportUnaskedChange(
  context: AuditContext,
  history: PairHistory,
  rounds: Uint32Array,
  sighting?: TimedObservation,
): void {
  const { hash, merged, isListed, findings } = context;
  const { earlier, readings, began, blindSpots } = history;
  const account = readings.find(({ item }) => item.account !== undefined)?.item.account;
  const previous = earlier.findLast(({ item }) => mayBeOneAccount(item.account, account));
  if (!hash || !previous || !began) return;
  // An unlisted site may well take a new seed for every bet. The next pair's bet is then filed here too.
  if (!isListed && rounds.filter((round) => (merged.terms(round).hash ?? hash) === hash).length <= 1) return;

  const spots = spotsBetween(blindSpots, previous, began).map(({ gap }) => gap);
  const lost = spots.findLast(({ item }) => item.cause === 'unanswered-rotation');
  if (spots.some(({ item }) => item.cause !== 'unanswered-rotation')) return;
  const sent = lost?.item.sentClientSeed;
  const shown = readings.find(({ item }) => item.clientSeed !== undefined);
  const [first] = rounds;
  const used = shown?.item.clientSeed ?? (first === undefined ? undefined : merged.terms(first).clientSeed);
  if (lost && (sent === undefined || used === undefined || used === sent)) {
    const isPromised = sighting && sighting.time <= lost.time - lost.took;
    if (sent !== undefined && !isPromised) findings.add('late-commitment', {}, [lost, sighting]);
    return;
  }
  if (ownChange(context)) return;
  findings.add('pair-changed-unasked', { previous: previous.item.hash, sent, used }, [
    previous,
    lost,
    shown ?? readings[0],
  ]);
}

/**
 * Where the client seed can change within a pair: warns of a new one that did not come from this browser. The casino
 * knows its own seed, so it could pick every result that way.
 */
export function reportUnaskedClientSeed(
  context: AuditContext,
  { readings, blindSpots }: PairHistory,
  { timeline }: PairRounds,
  roundStates: RoundStates,
): void {
  const { hash, columns, merged, isListed, findings } = context;
  if (
    !hash ||
    findings.has('client-seed-changed') ||
    findings.has('pair-changed-unasked') ||
    ownChange(context)
  )
    return;
  const firstShown = new Map(readings.toReversed().map((timed) => [timed.item.clientSeed, timed]));
  const known = new Set<string>();
  let last: number | undefined;
  for (let bet = 0; bet < timeline.rounds.length; bet++) {
    const round = timeline.round(bet);
    if (!merged.mayNameSeeds(round)) continue;
    const { sentClientSeed: sent, clientSeed: used = sent } = merged.terms(round);
    if (used === undefined || roundStates.state(round) !== 'match') continue;
    if (last !== undefined && !known.has(used) && columns.has(round, ASKED)) {
      const shown = firstShown.get(used);
      const moment = columns.moment(round);
      // A listed site's page copies into its bets what a reply has told it. An unlisted one's may be the player's.
      const isGiven = isListed
        ? shown?.item.source === 'traffic' && byTime(shown, moment) < 0
        : sent === undefined && !shown;
      if (isGiven && spotsBetween(blindSpots, columns.moment(last), moment).length === 0) {
        findings.add('pair-changed-unasked', { previous: hash, used }, [shown, roundRef(context, round)]);
        return;
      }
    }
    known.add(used);
    last = round;
  }
}

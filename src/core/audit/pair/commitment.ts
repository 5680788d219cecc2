import { byTime, FRESH_FOR, type TimedObservation } from '../../moment.ts';
import { commitsInOtherWay } from '../../schemes/other-commitments.ts';
import { spotsBetween } from '../blind-spots.ts';
import { type AuditContext, type RoundStates, roundRef } from '../context.ts';
import { COUNTED, IMPORTED } from '../round-columns.ts';
import type { PairHistory } from './history.ts';

/** A hash that arrives this long after a bet was sent did not bind the site for that bet. */
const SAME_INSTANT = 50;

/** The first time that the page or its traffic showed the hash, as active or as next. */
export function firstSighting({ hash, columns }: AuditContext): TimedObservation | undefined {
  return columns.observations('pair', 'rotation').find(({ item }) => {
    const isSeen = item.source === 'markup' || item.source === 'traffic';
    return (
      isSeen && hash !== undefined && (item.hash === hash || (item.kind === 'pair' && item.nextHash === hash))
    );
  });
}

/** An unlisted site has not told us how it hashes, so the rarer ways are tried before it is accused. */
function mayCommitOtherwise(context: AuditContext, { readings }: PairHistory, seed: string): boolean {
  const { hash, isListed, merged, rounds } = context;
  if (isListed || hash === undefined) return false;
  const [first] = rounds;
  const played = first === undefined ? [] : [merged.terms(first).clientSeed, merged.nonce(first)];
  const shown = readings.find(({ item }) => item.clientSeed !== undefined)?.item.clientSeed;
  const others = [shown, ...played, 0, 1].filter((value) => value !== undefined && !Number.isNaN(value));
  return commitsInOtherWay(seed, hash, [...new Set(others.map(String))]);
}

export function reportSeedFacts(
  context: AuditContext,
  history: PairHistory,
  sighting?: TimedObservation,
): void {
  const { hash, findings, commit } = context;
  const [first] = history.wrongSeeds;
  const isUnjudged =
    context.rules?.commitmentUnknown ||
    (first && !history.reveal && mayCommitOtherwise(context, history, first.seed));
  for (const { seed, refs } of isUnjudged ? [] : history.wrongSeeds) {
    findings.add('seed-mismatch', { hash, serverSeed: seed, seedHash: commit(seed)[0] }, [...refs, sighting]);
  }
  for (const { screen, reply } of history.contradictions) {
    findings.add('screen-differs', { subject: 'hash', screen: screen.item.hash, reply: hash }, [
      screen,
      reply,
    ]);
  }
  const { opening } = history;
  if (!opening || !hash || reportBrokenPromise(context, history, opening)) return;
  if (opening.item.sentClientSeed !== undefined && !(sighting && byTime(sighting, opening) < 0)) {
    findings.add('late-commitment', {}, [opening, sighting]);
  }
}

function reportBrokenPromise(
  { hash, columns, findings }: AuditContext,
  history: PairHistory,
  opening: TimedObservation,
): boolean {
  // A reading that came later, with rounds that an older release moved here, may be another account's.
  const isOwn = ({ item, position }: TimedObservation<'pair'>): boolean =>
    position < opening.position || item.nextHash === hash;
  const promises = history.earlier.filter(
    (timed) => timed.item.nextHash && byTime(timed, opening) < 0 && isOwn(timed),
  );
  const last = promises.at(-1);
  // The screen follows a reply a moment later, so the last promise of either source counts.
  const lastOfOther = promises.findLast(({ item }) => item.source !== last?.item.source);
  const isKept = [last, lastOfOther].some((timed) => timed?.item.nextHash === hash);
  const shown = opening.item.kind === 'rotation' && opening.item.hash ? opening : history.readings[0];
  if (!last || !shown || isKept || shown.time - last.time > FRESH_FOR) return false;
  if (spotsBetween(history.blindSpots, last, shown).length > 0) return false;
  // A bet or a seed under the promised hash shows a rotation elsewhere in between.
  if (columns.observations('detail', 'reveal').some(({ item }) => item.hash === last.item.nextHash))
    return false;
  findings.add('next-hash-broken', { promised: last.item.nextHash, active: hash }, [last, opening, shown]);
  return true;
}

/** Reports the rounds that were played before we saw their hash. */
export function reportLateRounds(
  context: AuditContext,
  {
    rounds,
    roundStates,
    sighting,
    history,
  }: { rounds: Uint32Array; roundStates: RoundStates; sighting?: TimedObservation; history: PairHistory },
  firstCommittedNonce: number,
): void {
  const { hash, columns, findings } = context;
  const isLate = (round: number): boolean => {
    if (!sighting) return true;
    if (columns.has(round, IMPORTED)) return !(roundStates.nonce(round) >= firstCommittedNonce);
    // A page resumes its open round as it loads. What the player does with it here comes later.
    if (!columns.has(round, COUNTED))
      return columns.time.get(round) + columns.firstStep.get(round) < sighting.time;
    const sent = columns.time.get(round) - columns.took.get(round);
    if (sent > sighting.time) return false;
    const isLateReply = sighting.item.source === 'traffic' && sighting.time > sent + SAME_INSTANT;
    return isLateReply || byTime(columns.moment(round), sighting) < 0;
  };
  rounds.forEach((round) => {
    if (!isLate(round)) return;
    const cause =
      hash === undefined || history.isHashDerived
        ? 'never'
        : columns.has(round, IMPORTED)
          ? 'imported'
          : 'late';
    findings.add('no-prior-commitment', { cause }, [sighting, roundRef(context, round)]);
  });
}

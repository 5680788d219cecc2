import { byTime, CLOCK_MARGIN, FRESH_FOR, precedes, type TimedObservation } from '../../moment.ts';
import { commitsInOtherWay } from '../../schemes/other-commitments.ts';
import type { Ref } from '../../verdict.ts';
import { spotsBetween } from '../blind-spots.ts';
import { type AuditContext, type RoundStates, roundRef } from '../context.ts';
import type { RoundChecker } from '../round-checker.ts';
import { COUNTED, IMPORTED } from '../round-columns.ts';
import { closedAsPromised, type PairHistory } from './history.ts';

/** A hash that arrives this long after a bet was sent did not bind the site for that bet. */
const SAME_INSTANT = 50;
/** Bets after the reveal may be the next pair's. They show this one in use only if luck is this unlikely. */
const FALSE_FIT_LIMIT = 1e-3;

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
    // A hash in the bet's own reply is late, however quickly that came.
    const isOwnReply =
      !context.isListed &&
      sighting.took > 0 &&
      sighting.time === columns.time.get(round) &&
      sighting.took === columns.took.get(round);
    const isLateReply =
      sighting.item.source === 'traffic' && (isOwnReply || sighting.time > sent + SAME_INSTANT);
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

/** A bet under another hash was swapped if this pair was in use before and after it. Otherwise it is not judged. */
export function reportSwaps(context: AuditContext, history: PairHistory, roundStates: RoundStates): void {
  const { hash, columns, merged, findings, rounds } = context;
  const named = (round: number): string | undefined => {
    if (!merged.mayNameSeeds(round)) return undefined;
    const { hash: stated, serverSeed } = merged.terms(round);
    if (stated !== undefined || serverSeed === undefined) return stated;
    const hashes = context.commit(serverSeed);
    return hashes.find((one) => one === hash || one === history.promise?.item.nextHash) ?? hashes[0];
  };
  let lastOwn: number | undefined;
  rounds.forEach((round, index) => {
    const claimed = named(round);
    if (claimed === undefined || claimed === hash || columns.has(round, IMPORTED)) return;
    lastOwn ??= rounds.findLastIndex((one) => named(one) === hash);
    const moment = columns.moment(round);
    const before = history.readings.findLast((reading) => byTime(reading, moment) < 0);
    // A screen can go on showing our hash after a rotation elsewhere. It is stale if its count has not risen,
    // and without a count it may be if the other hash was to come next, or did.
    const isNext = claimed === before?.item.nextHash || claimed === history.successor?.item.hash;
    const uncounted = isNext ? [] : history.readings.filter(({ item }) => item.counter === undefined);
    const closing = closedAsPromised(history) && history.closing ? [history.closing] : [];
    const after = [...history.fresh, ...uncounted, ...closing].find((sign) => precedes(moment, sign));
    if (before && (after || index < lastOwn) && !context.membership.isAccountUnsure(round)) {
      const data = { hash, serverSeed: merged.terms(round).serverSeed, seedHash: claimed };
      findings.add('seed-mismatch', data, [
        { position: merged.position(round), round },
        before,
        after ?? history.closing,
      ]);
    } else if (roundStates.state(round) !== 'waiting') roundStates.set(round, 'nonce-undecidable');
  });
}

/** Reports a pair that stayed in use after its seed appeared. */
export function reportExposure(
  context: AuditContext,
  history: PairHistory,
  { rounds, roundStates, checker }: { rounds: Uint32Array; roundStates: RoundStates; checker: RoundChecker },
): boolean {
  const { hash, columns, merged } = context;
  const { reveal, fresh } = history;
  const closing = closedAsPromised(history) && history.closing;
  if (!reveal || reveal.isImported) return false;
  // The first reading of a screen may be the very dialog that shows the seed.
  const isSign = (index: number): boolean => index > 0 || fresh[0]?.item.source !== 'markup';
  const signs: Ref[] = fresh.filter((reading, index) => isSign(index) && precedes(reveal.moment, reading));
  const bets: Ref[] = [];
  let falseFitChance = 1;
  for (let index = rounds.length - 1; index >= 0 && falseFitChance >= FALSE_FIT_LIMIT; index--) {
    const round = rounds[index] ?? 0;
    if (columns.time.get(round) < reveal.moment.time) break;
    if (!columns.has(round, COUNTED) || !precedes(reveal.moment, columns.moment(round))) continue;
    const isOwn = merged.terms(round).hash === hash || (closing && precedes(columns.moment(round), closing));
    const chance = isOwn ? 0 : roundStates.state(round) === 'match' && checker.falseFitChance(round);
    if (typeof chance !== 'number') continue;
    falseFitChance *= chance;
    bets.unshift(roundRef(context, round));
  }
  if (falseFitChance < FALSE_FIT_LIMIT) signs.push(...bets);
  if (signs.length > 0) context.findings.add('seed-exposed-early', {}, signs);
  return signs.length > 0;
}

/** An unlisted site that counts a pair's bets, and gives the seed in a bet's own reply, may deal the next from it too. */
export function mayDealOn(
  { isListed, columns, rounds }: AuditContext,
  { reveal, readings }: PairHistory,
): boolean {
  const last = rounds.at(-1);
  if (isListed || !reveal || reveal.isImported || last === undefined) return false;
  const isWithBet = Math.abs(reveal.moment.time - columns.time.get(last)) <= CLOCK_MARGIN;
  return isWithBet && readings.some(({ item }) => item.counter !== undefined);
}

import { type AuditContext, type JudgedRounds, ownChange, roundRef } from '../context.ts';
import type { RoundSeeds } from '../report.ts';
import { RoundChecker } from '../round-checker.ts';
import { COUNTED, SETTLED } from '../round-columns.ts';
import { keepRounds, Timeline } from '../timeline.ts';
import { certaintyOf, judgeByCertainty, unplacedRounds } from './certainty.ts';
import { readClientSeeds } from './client-seeds.ts';
import { countsOf, dropImpossibleNonces } from './counts.ts';
import { uncheckAssumedRounds, uncheckOtherBoards, uncheckUnwatchedRounds } from './doubtful-rounds.ts';
import { assignResumedNonces } from './gaps.ts';
import { type PairHistory, readPairHistory } from './history.ts';
import { reportMissingBets, reportRefusals, reportSuspects } from './missing-bets.ts';
import { type Numbering, numberRounds, type PairRounds } from './numbering.ts';
import { reportEarlierBets, reportReusedNonces } from './reused-nonces.ts';
import { eachBetOnce, joinRows } from './rows-beside-record.ts';
import {
  firstSighting,
  mayDealOn,
  reportExposure,
  reportLateRounds,
  reportSeedFacts,
  reportSwaps,
} from './server-seed.ts';
import { reportUnaskedChange, reportUnaskedClientSeed } from './unasked-changes.ts';
import { settleVersions, uncheckUnprovenVersions } from './versions.ts';

/** Audits a session whose bets share one seed pair. Yields the rounds passed. */
export function* judgePair(context: AuditContext): Generator<number, JudgedRounds> {
  const { columns, merged, findings, rounds: own } = context;
  const history = readPairHistory(context);
  const sighting = firstSighting(context);
  const clientSeeds = readClientSeeds(context, history, own);
  const checker = new RoundChecker(context.rules, merged, clientSeeds.of);
  const timeline = new Timeline(
    columns,
    keepRounds(own, (round) => columns.has(round, COUNTED)),
    checker.noncesOf,
  );
  const counts = countsOf(context, history, timeline);
  let pairRounds: PairRounds = { rounds: own, timeline, counts, checker, serverSeed: history.reveal?.seed };
  dropImpossibleNonces(context, pairRounds);
  const unproven = yield* settleVersions(context, pairRounds);
  yield* joinRows(context, history, pairRounds, clientSeeds);
  let numbering = yield* numberRounds(context, pairRounds);

  const retired = !!(history.closing ?? history.successor ?? context.membership.next);
  const isExposed = reportExposure(context, history, { ...pairRounds, ...numbering });
  // The board of a round that may still be open must not be shown.
  const isInPlay = !!history.reveal && own.some((round) => !columns.has(round, SETTLED));
  const seedLive = (isExposed || isInPlay || mayDealOn(context, history)) && !retired;
  if (seedLive) {
    // A verdict on each round would give a live seed's results away.
    pairRounds = { ...pairRounds, serverSeed: undefined };
    numbering = yield* numberRounds(context, pairRounds);
  }
  const { roundStates, firstNonce } = numbering;
  const { serverSeed } = pairRounds;
  assignResumedNonces(context, pairRounds, numbering);
  uncheckAssumedRounds(context, pairRounds, numbering);
  uncheckUnwatchedRounds(context, history, pairRounds, numbering);
  uncheckOtherBoards(context, pairRounds, numbering);
  const certainty = certaintyOf(context, history, pairRounds, numbering);
  judgeByCertainty(context, pairRounds, numbering, certainty);
  uncheckUnprovenVersions(context, pairRounds, numbering, unproven);
  reportSwaps(context, history, roundStates);
  const rounds = yield* eachBetOnce(context, pairRounds, numbering);

  reportSeedFacts(context, history, sighting);
  if (!history.opening) reportUnaskedChange(context, history, rounds, sighting);
  reportUnaskedClientSeed(context, history, pairRounds, roundStates);
  const isPromised = sighting?.item.kind === 'pair' && sighting.item.hash !== context.hash;
  const firstCount = isPromised ? 0 : pairRounds.counts.find(({ counter }) => counter !== undefined)?.counter;
  reportLateRounds(
    context,
    { rounds, roundStates, sighting, history },
    firstNonce + (firstCount ?? Number.NaN),
  );
  if (context.rules) {
    reportReusedNonces(context, pairRounds, numbering, certainty);
    reportEarlierBets(context, pairRounds, numbering);
    reportMissingBets(context, pairRounds, numbering, clientSeeds.main);
    reportRefusals(context, pairRounds, numbering, clientSeeds.main);
    reportSuspects(context, history, pairRounds, numbering);
    reportNotes(context, history, pairRounds, numbering);
  }
  if (serverSeed === undefined && findings.has('seed-mismatch') && history.wrongSeeds.length > 0) {
    roundStates.setAll('seed-mismatch');
  }

  return {
    rounds,
    roundStates,
    checker,
    seeds: otherSeeds(context, pairRounds, clientSeeds.main),
    waiting: serverSeed === undefined,
    unplaced: context.trusts.size > 0 ? unplacedRounds(pairRounds, numbering, certainty) : [],
    withoutHash: history.isHashDerived ? rounds.length : 0,
    facts: {
      committed: sighting && { at: sighting.item.at, source: sighting.item.source },
      clientSeed: clientSeeds.main,
      serverSeed,
      revealedAt: serverSeed === undefined ? undefined : history.reveal?.at,
      retired,
      seedLive,
      ...(merged.versions && { versions: { ...merged.versions } }),
    },
  };
}

function reportNotes(
  context: AuditContext,
  history: PairHistory,
  { timeline, counts }: PairRounds,
  numbering: Numbering,
): void {
  const { merged, findings } = context;
  const fromReplies = counts.filter(({ isScreen, counter }) => !isScreen && counter !== undefined);
  const fallen = fromReplies.filter(
    ({ counter = 0 }, index) => counter < (fromReplies[index - 1]?.counter ?? 0),
  );
  for (const { counter, ref } of new Set([...numbering.disbelieved, ...fallen])) {
    findings.add('counter-disagrees', { counter }, [ref]);
  }
  timeline.rounds.forEach((round, bet) => {
    if (timeline.earliest(bet) === timeline.latest(bet) || !Number.isNaN(merged.nonce(round))) return;
    findings.add('order-unknown', {}, [roundRef(context, round)]);
  });
  const shown = history.readings.find(({ item }) => item.clientSeed !== undefined);
  const mayBeChosen =
    history.opening?.item.sentClientSeed !== undefined ||
    history.opening?.item.source === 'markup' ||
    ownChange(context) !== undefined ||
    history.blindSpots.some(({ gap }) => gap.item.sentClientSeed === shown?.item.clientSeed) ||
    context.columns.observations('gap').some(({ item }) => item.reason === 'deleted');
  const firstBet = timeline.rounds[0];
  if (
    shown &&
    !mayBeChosen &&
    firstBet !== undefined &&
    merged.terms(firstBet).sentClientSeed === undefined
  ) {
    findings.add('site-chose-client-seed', {}, [shown]);
  }
}

/** The client seeds that a screen could not work out from a round's first and last observation. */
function otherSeeds(
  { columns }: AuditContext,
  { rounds, checker }: PairRounds,
  main?: string,
): Map<number, RoundSeeds> {
  const seeds = new Map<number, RoundSeeds>();
  rounds.forEach((round) => {
    const clientSeed = checker.variantsUsed.get(round)?.clientSeed ?? checker.clientSeeds(round)[0];
    const recorded = columns.namesSeeds ? columns.terms.get(round) : undefined;
    if (clientSeed !== (recorded?.clientSeed ?? recorded?.sentClientSeed ?? main))
      seeds.set(round, { clientSeed });
  });
  return seeds;
}

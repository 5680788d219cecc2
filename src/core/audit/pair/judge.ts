import { Dealer } from '../dealer.ts';
import { type Hearing, type Ruling, roundRef } from '../hearing.ts';
import { COUNTED, SETTLED } from '../ledger.ts';
import type { RoundSeeds } from '../report.ts';
import { keepRounds, Timeline } from '../timeline.ts';
import { countsOf, dropImpossibleNonces } from './anchors.ts';
import { excuseAssumedRounds, excuseUnwitnessedRounds } from './assumed-rounds.ts';
import { excuseOtherBoards } from './board-size.ts';
import { certaintyOf, judgeByCertainty } from './certainty.ts';
import { readClientSeeds } from './client-seeds.ts';
import { firstSighting, reportLateRounds, reportSeedFacts } from './commitment.ts';
import { reportEarlierBets } from './earlier-bets.ts';
import { reportExposure } from './exposure.ts';
import { reportReusedNonces } from './gaps.ts';
import { withoutImportedTwins } from './imported.ts';
import { reportMissingBets } from './missing-bets.ts';
import { type Numbering, numberRounds, type Table } from './numbering.ts';
import { reportRefusals } from './refusals.ts';
import { placeResumedRounds } from './resumed.ts';
import { readStory, type Story } from './story.ts';
import { reportSuspects } from './suspects.ts';
import { reportSwaps } from './swaps.ts';
import { ownChange, reportUnaskedChange, reportUnaskedClientSeed } from './unasked.ts';

/** Audits a session whose bets share one seed pair. Yields the rounds passed. */
export function* judgePair(hearing: Hearing): Generator<number, Ruling> {
  const { ledger, claims, findings, rounds: own } = hearing;
  const story = readStory(hearing);
  const sighting = firstSighting(hearing);
  const clientSeeds = readClientSeeds(hearing, story, own);
  const dealer = new Dealer(hearing.rules, claims, clientSeeds.of);
  const timeline = new Timeline(
    ledger,
    keepRounds(own, (round) => ledger.has(round, COUNTED)),
  );
  const counts = countsOf(hearing, story, timeline);
  let table: Table = { rounds: own, timeline, counts, dealer, serverSeed: story.reveal?.seed };
  dropImpossibleNonces(hearing, table);
  let numbering = yield* numberRounds(hearing, table);

  const retired = !!(story.closing ?? story.successor ?? hearing.placing.next);
  const isExposed = reportExposure(hearing, story, { ...table, ...numbering });
  // The board of a round that may still be open must not be shown.
  const isInPlay = !!story.reveal && own.some((round) => !ledger.has(round, SETTLED));
  const seedLive = (isExposed || isInPlay) && !retired;
  if (seedLive) {
    // A verdict on each round would give a live seed's results away.
    table = { ...table, serverSeed: undefined };
    numbering = yield* numberRounds(hearing, table);
  }
  const { outcomes, firstNonce } = numbering;
  const { serverSeed } = table;
  placeResumedRounds(hearing, table, numbering);
  excuseAssumedRounds(hearing, table, numbering);
  excuseUnwitnessedRounds(hearing, story, table, numbering);
  excuseOtherBoards(hearing, table, numbering);
  const certainty = certaintyOf(hearing, story, table, numbering);
  judgeByCertainty(hearing, table, numbering, certainty);
  reportSwaps(hearing, story, outcomes);
  const rounds = withoutImportedTwins(hearing, own, outcomes);

  reportSeedFacts(hearing, story, sighting);
  if (!story.opening) reportUnaskedChange(hearing, story, rounds, sighting);
  reportUnaskedClientSeed(hearing, story, table, outcomes);
  const isPromised = sighting?.item.kind === 'pair' && sighting.item.hash !== hearing.hash;
  const firstCount = isPromised ? 0 : table.counts.find(({ counter }) => counter !== undefined)?.counter;
  reportLateRounds(hearing, { rounds, outcomes, sighting, story }, firstNonce + (firstCount ?? Number.NaN));
  if (hearing.rules) {
    reportReusedNonces(hearing, table, numbering, certainty);
    reportEarlierBets(hearing, table, numbering);
    reportMissingBets(hearing, table, numbering, clientSeeds.main);
    reportRefusals(hearing, table, numbering, clientSeeds.main);
    reportSuspects(hearing, story, table, numbering);
    reportNotes(hearing, story, table, numbering);
  }
  if (serverSeed === undefined && findings.has('seed-mismatch') && story.wrongSeeds.length > 0) {
    outcomes.setAll('seed-mismatch');
  }

  return {
    rounds,
    outcomes,
    dealer,
    seeds: otherSeeds(hearing, table, clientSeeds.main),
    waiting: serverSeed === undefined,
    withoutHash: story.isHashDerived ? rounds.length : 0,
    facts: {
      committed: sighting && { at: sighting.item.at, source: sighting.item.source },
      clientSeed: clientSeeds.main,
      serverSeed,
      revealedAt: serverSeed === undefined ? undefined : story.reveal?.at,
      retired,
      seedLive,
    },
  };
}

function reportNotes(
  hearing: Hearing,
  story: Story,
  { timeline, counts }: Table,
  numbering: Numbering,
): void {
  const { claims, findings } = hearing;
  const fromReplies = counts.filter(({ isScreen, counter }) => !isScreen && counter !== undefined);
  const fallen = fromReplies.filter(
    ({ counter = 0 }, index) => counter < (fromReplies[index - 1]?.counter ?? 0),
  );
  for (const { counter, ref } of new Set([...numbering.disbelieved, ...fallen])) {
    findings.add('counter-disagrees', { counter }, [ref]);
  }
  timeline.rounds.forEach((round, bet) => {
    if (timeline.earliest(bet) === timeline.latest(bet) || !Number.isNaN(claims.nonce(round))) return;
    findings.add('order-unknown', {}, [roundRef(hearing, round)]);
  });
  const shown = story.readings.find(({ item }) => item.clientSeed !== undefined);
  const mayBeChosen =
    story.opening?.item.sentClientSeed !== undefined ||
    story.opening?.item.source === 'markup' ||
    ownChange(hearing) !== undefined ||
    story.blindSpots.some(({ entry }) => entry.item.sentClientSeed === shown?.item.clientSeed) ||
    hearing.ledger.entries('gap').some(({ item }) => item.reason === 'deleted');
  const firstBet = timeline.rounds[0];
  if (
    shown &&
    !mayBeChosen &&
    firstBet !== undefined &&
    claims.terms(firstBet).sentClientSeed === undefined
  ) {
    findings.add('site-chose-client-seed', {}, [shown]);
  }
}

/** The client seeds that a screen could not work out from a round's first and last observation. */
function otherSeeds({ ledger }: Hearing, { rounds, dealer }: Table, main?: string): Map<number, RoundSeeds> {
  const seeds = new Map<number, RoundSeeds>();
  rounds.forEach((round) => {
    const clientSeed = dealer.detours.get(round)?.clientSeed ?? dealer.clientSeeds(round)[0];
    const recorded = ledger.namesSeeds ? ledger.terms.get(round) : undefined;
    if (clientSeed !== (recorded?.clientSeed ?? recorded?.sentClientSeed ?? main))
      seeds.set(round, { clientSeed });
  });
  return seeds;
}

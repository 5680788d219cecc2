import { Dealer } from '../dealer.ts';
import { type Hearing, type Ruling, roundRef } from '../hearing.ts';
import { COUNTED, SETTLED } from '../ledger.ts';
import type { RoundSeeds } from '../report.ts';
import { keepRounds, Timeline } from '../timeline.ts';
import { excuseBetsAdrift } from './adrift.ts';
import { countsOf, dropImpossibleNonces } from './anchors.ts';
import { excuseAssumedRounds, excuseUnwitnessedRounds } from './assumed-rounds.ts';
import { excuseOtherBoards } from './board-size.ts';
import { type Borders, drawBorders, handoversOf } from './borders.ts';
import { readClientSeeds } from './client-seeds.ts';
import { firstSighting, reportLateRounds, reportSeedFacts } from './commitment.ts';
import { reportEarlierBets } from './earlier-bets.ts';
import { reportExposure } from './exposure.ts';
import { reportReusedNonces } from './gaps.ts';
import { withoutImportedTwins } from './imported.ts';
import { reportMissingBets } from './missing-bets.ts';
import { type Numbering, numberRounds, type Table } from './numbering.ts';
import { mayBeSecondAccount, reportBetsOfOtherTabs } from './other-tabs.ts';
import { reportRefusals } from './refusals.ts';
import { firstBreak } from './restart.ts';
import { placeResumedRounds } from './resumed.ts';
import { readStory, type Story } from './story.ts';
import { ownChange, reportUnaskedChange, reportUnaskedClientSeed } from './unasked.ts';

/** Audits a session whose bets share one seed pair. Yields the rounds passed. */
export function* judgePair(hearing: Hearing): Generator<number, Ruling> {
  const { ledger, claims, findings } = hearing;
  const story = readStory(hearing);
  const sighting = firstSighting(hearing);
  const borders = drawBorders(hearing, story);
  const clientSeeds = readClientSeeds(hearing, story, borders.kept);
  const dealer = new Dealer(hearing.rules, claims, clientSeeds.of);
  const tableOf = (rounds: Uint32Array, serverSeed?: string): Table => {
    const timeline = new Timeline(
      ledger,
      keepRounds(rounds, (round) => ledger.has(round, COUNTED)),
    );
    return { rounds, timeline, counts: countsOf(story, timeline), dealer, serverSeed };
  };

  let table = tableOf(borders.kept, story.reveal?.seed);
  dropImpossibleNonces(hearing, table);
  let numbering = yield* numberRounds(hearing, table);
  const own = settleBorder(hearing, story, borders, table, numbering);
  if (own !== table.rounds) table = tableOf(own, table.serverSeed);

  const retired = !!(story.closing ?? story.successor) || borders.gone.size > 0;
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
  const isAdrift = excuseBetsAdrift(hearing, story, table, numbering);
  const rounds = withoutImportedTwins(hearing, own, outcomes);

  reportSeedFacts(hearing, story, sighting);
  if (!story.opening) reportUnaskedChange(hearing, story, rounds, sighting);
  reportUnaskedClientSeed(hearing, story, table, outcomes);
  const isPromised = sighting?.item.kind === 'pair' && sighting.item.hash !== hearing.hash;
  const firstCount = isPromised ? 0 : table.counts.find(({ counter }) => counter !== undefined)?.counter;
  reportLateRounds(hearing, { rounds, outcomes, sighting, story }, firstNonce + (firstCount ?? Number.NaN));
  if (hearing.rules) {
    reportReusedNonces(hearing, table, numbering, isAdrift);
    reportEarlierBets(hearing, table, numbering);
    reportMissingBets(hearing, table, numbering, clientSeeds.main);
    reportRefusals(hearing, table, numbering, clientSeeds.main);
    reportBetsOfOtherTabs(hearing);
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
    handovers: handoversOf(hearing, story, borders.gone),
    waiting: serverSeed === undefined,
    withoutHash: story.isHashDerived ? rounds.length : 0,
    facts: {
      committed: sighting && { at: sighting.item.at, source: sighting.item.source },
      clientSeed: clientSeeds.main,
      serverSeed,
      revealedAt: serverSeed === undefined ? undefined : story.reveal?.moment.time,
      retired,
      seedLive,
    },
  };
}

/** Doubtful rounds stay up to the last that fits this pair's seed. Without a hash there is none to fit. */
function settleBorder(
  hearing: Hearing,
  story: Story,
  borders: Borders,
  table: Table,
  numbering: Numbering,
): Uint32Array {
  const { kept, gone, doubtful } = borders;
  // Without the seed or the site's method, a round that does not fit shows nothing.
  if (!doubtful || (hearing.hash !== undefined && !(story.reveal && hearing.rules))) return kept;
  const lastFit = doubtful.rounds.findLastIndex((round) => numbering.outcomes.state(round) === 'match');
  const unfit = doubtful.rounds.slice(lastFit + 1);
  const leaving = new Set(unfit.slice(heldByCount(hearing, story, table, numbering, unfit)));
  if (leaving.size === 0) return kept;
  gone.set(doubtful.hash, [...leaving, ...(gone.get(doubtful.hash) ?? [])]);
  return keepRounds(kept, (round) => !leaving.has(round));
}

/**
 * How many of the rounds that do not fit stay all the same, since they may be this pair's and altered: those whose
 * nonce carries its count on and, where the next pair may be a second account's, all until a nonce falls.
 */
function heldByCount(
  hearing: Hearing,
  story: Story,
  table: Table,
  { outcomes, firstNonce }: Numbering,
  unfit: number[],
): number {
  const { hash, ledger, claims } = hearing;
  const { rounds } = table.timeline;
  const first = unfit.find((round) => ledger.has(round, COUNTED));
  if (hash === undefined || first === undefined) return 0;
  const isForeign = mayBeSecondAccount(story) && ledger.recorders.get(first) !== story.successor?.recorder;
  const hasCount =
    !Number.isNaN(claims.nonce(first)) && rounds.some((round) => outcomes.state(round) === 'match');
  if (!isForeign && !hasCount) return 0;
  const slack = { fall: 0, jump: isForeign ? Number.POSITIVE_INFINITY : 0 };
  const restart = rounds[firstBreak(hearing, table, firstNonce, rounds.indexOf(first), slack)];
  return restart === undefined ? unfit.length : unfit.indexOf(restart);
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
  for (const round of rounds) {
    const clientSeed = dealer.detours.get(round)?.clientSeed ?? dealer.clientSeeds(round)[0];
    const recorded = ledger.terms.get(round);
    if (clientSeed !== (recorded?.clientSeed ?? recorded?.sentClientSeed ?? main))
      seeds.set(round, { clientSeed });
  }
  return seeds;
}

import { checkSeed } from '../../checks/seed.ts';
import { precedes, type TimedObservation } from '../../moment.ts';
import type { RoundState } from '../../verdict.ts';
import { blindSpotsOf } from '../blind-spots.ts';
import { type AuditContext, type JudgedRounds, RoundStates, roundRef } from '../context.ts';
import { isWrongSeedMismatch } from '../imported-rounds.ts';
import { type Refusal, refusalsIn, reportRefusedWins } from '../refused-wins.ts';
import { withoutRepeatedRows } from '../repeated-bets.ts';
import type { RoundSeeds } from '../report.ts';
import { RoundChecker } from '../round-checker.ts';
import { ASKED, IMPORTED } from '../round-columns.ts';
import { keepRounds } from '../timeline.ts';
import { clientSeedsShown, promisesOf, reportUnshownSeed } from './promises.ts';

const ROUNDS_PER_STEP = 1024;

/** Audits a run of bets that each have their own seed, under the hash promised before. Yields the rounds passed. */
export function* judgePerBet(given: AuditContext): Generator<number, JudgedRounds> {
  const context = { ...given, rounds: withoutDuplicates(given) };
  const { columns, merged, findings, commit } = context;
  const readings = columns.observations('pair');
  const revealed = new Map(
    columns
      .observations('reveal')
      .flatMap(({ item }) => commit(item.serverSeed).map((hash) => [hash, item.serverSeed])),
  );
  const blindSpots = blindSpotsOf(columns);
  const promises = promisesOf(context, readings, blindSpots);
  const shownClientSeed = (round: number): string[] => {
    const shown = promises.get(round)?.item.clientSeed;
    return shown === undefined ? [] : [shown];
  };
  const seedOf = (round: number): RoundSeeds => {
    const terms = merged.terms(round);
    const hash = promises.get(round)?.item.hash ?? terms.hash;
    return { hash, serverSeed: terms.serverSeed ?? revealed.get(hash ?? '') };
  };
  const rounds = withRowsJoined(context, new RoundChecker(context.rules, merged, shownClientSeed), seedOf);
  const checker = new RoundChecker(context.rules, merged, shownClientSeed);
  const roundStates = new RoundStates(columns.size);
  const seeds = new Map<number, RoundSeeds>();
  const shownSeeds = clientSeedsShown(readings);
  let withoutHash = 0;

  for (const [index, round] of rounds.entries()) {
    if (index % ROUNDS_PER_STEP === ROUNDS_PER_STEP - 1) yield ROUNDS_PER_STEP;
    const promise = promises.get(round);
    const { hash, serverSeed } = seedOf(round);
    const ref = roundRef(context, round);
    if (!promise) {
      const cause = !hash ? 'never' : columns.has(round, IMPORTED) ? 'imported' : 'late';
      findings.add('no-prior-commitment', { cause }, [ref]);
    }
    const seed = checkSeed(context, serverSeed, hash);
    // A seed that the player typed and that does not fit is a slip, so the round goes on waiting.
    const isKnown =
      serverSeed !== undefined && seed !== 'hidden' && !(seed === 'wrong' && columns.typedSeeds.has(round));
    seeds.set(round, {
      hash,
      serverSeed: isKnown ? serverSeed : undefined,
      clientSeed: checker.clientSeeds(round)[0],
    });
    if (!isKnown) continue;
    if (seed === 'wrong' && isWrongSeedMismatch(context, round)) {
      roundStates.set(round, 'seed-mismatch');
      findings.add('seed-mismatch', { hash, serverSeed, seedHash: commit(serverSeed)[0] }, [ref, promise]);
      continue;
    }
    if (seed === 'no-hash') withoutHash++;
    if (promise && context.isListed)
      reportUnshownSeed(context, round, blindSpots, shownSeeds.get(promise.item.hash));
    roundStates.set(round, stateOf(context, checker, round, serverSeed));
  }
  reportRefusedWins(context, refusalsOf(context, readings, seeds));

  const [first] = readings;
  return {
    rounds,
    roundStates,
    checker,
    seeds,
    withoutHash,
    unplaced: [],
    waiting: rounds.length === 0 || rounds.some((round) => roundStates.state(round) === 'waiting'),
    facts: {
      committed: first && { at: first.item.at, source: first.item.source },
      retired: false,
      seedLive: false,
    },
  };
}

function stateOf(
  { merged }: AuditContext,
  checker: RoundChecker,
  round: number,
  serverSeed?: string,
): RoundState {
  if (serverSeed === undefined) return 'waiting';
  const falseFitChance = checker.falseFitChance(round);
  return typeof falseFitChance === 'string'
    ? falseFitChance
    : checker.judge(round, serverSeed, merged.nonce(round) || 0);
}

/** The rounds, each bet once. A row adds to the recorded round of its id, unless that is a mismatch by itself. */
function withRowsJoined(
  context: AuditContext,
  checker: RoundChecker,
  seedOf: (round: number) => RoundSeeds,
): Uint32Array {
  const { columns, merged, rounds, commit } = context;
  const stateAlone = (round: number): RoundState =>
    stateOf(context, checker, round, seedOf(round).serverSeed);
  for (const round of rounds)
    if (columns.rows.get(round)) merged.joinRow(round, stateAlone(round), checker.clientSeeds(round));
  return withoutRepeatedRows(context, rounds, {
    placeOf: (round) => {
      const { hash, serverSeed } = seedOf(round);
      return hash ?? (serverSeed && commit(serverSeed)[0]);
    },
    stateOf: stateAlone,
    clientSeedsOf: (round) => checker.clientSeeds(round),
    hasWrongSeed: (round) => checkSeed(context, seedOf(round).serverSeed, seedOf(round).hash) === 'wrong',
  });
}

/** A refused bet would have been dealt from the seed that was promised then, which a later bet reveals. */
function refusalsOf(
  context: AuditContext,
  readings: TimedObservation<'pair'>[],
  seeds: Map<number, RoundSeeds>,
): Refusal[] {
  const refusals = refusalsIn(context);
  if (refusals.length === 0) return [];
  const revealed = new Map([...seeds.values()].map(({ hash, serverSeed }) => [hash, serverSeed]));
  return refusals.flatMap((timed) => {
    const promise = readings.findLast((reading) => precedes(reading, timed));
    const serverSeed = promise && revealed.get(promise.item.hash);
    const clientSeed = timed.item.sentClientSeed;
    return serverSeed && clientSeed !== undefined
      ? { timed, seeds: { serverSeed, clientSeed, nonce: 0 } }
      : [];
  });
}

/** Each tab tells of the last bet that the site shows it, so one seed can come as several rounds. One is kept. */
function withoutDuplicates({ columns, merged, rounds }: AuditContext): Uint32Array {
  const isSecondHand = (round: number): boolean =>
    !columns.has(round, ASKED | IMPORTED) && !merged.outcome(round);
  if (!rounds.some(isSecondHand)) return rounds;
  const seedOf = (round: number): string | undefined => merged.terms(round).serverSeed;
  const told = new Set([...rounds].filter((round) => !isSecondHand(round)).map(seedOf));
  return keepRounds(rounds, (round) => {
    const seed = seedOf(round);
    const isDuplicate = seed !== undefined && isSecondHand(round) && told.has(seed);
    told.add(seed);
    return !isDuplicate;
  });
}

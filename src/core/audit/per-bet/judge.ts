import { checkSeed } from '../../checks/seed.ts';
import { type Entry, precedes } from '../../moment.ts';
import { blindSpotsOf } from '../blind-spots.ts';
import { Dealer } from '../dealer.ts';
import { type Hearing, Outcomes, type Ruling, roundRef } from '../hearing.ts';
import { answersForSeed } from '../imported-rounds.ts';
import { IMPORTED } from '../ledger.ts';
import { type Refusal, refusalsIn, reportRefusedWins } from '../refused-wins.ts';
import type { RoundSeeds } from '../report.ts';
import { promisesOf } from './promises.ts';
import { clientSeedsShown, reportUnshownSeed } from './shown-seeds.ts';
import { withoutTwins } from './twins.ts';

const ROUNDS_PER_STEP = 1024;

/** Audits a run of bets that each have their own seed, under the hash promised before. Yields the rounds passed. */
export function* judgePerBet(heard: Hearing): Generator<number, Ruling> {
  const hearing = { ...heard, rounds: withoutTwins(heard) };
  const { ledger, claims, findings, rounds, commit } = hearing;
  const readings = ledger.entries('pair');
  const revealed = new Map(
    ledger
      .entries('reveal')
      .flatMap(({ item }) => commit(item.serverSeed).map((hash) => [hash, item.serverSeed])),
  );
  const blindSpots = blindSpotsOf(ledger);
  const promises = promisesOf(hearing, readings, blindSpots);
  const dealer = new Dealer(hearing.rules, claims, (round) => {
    const shown = promises.get(round)?.item.clientSeed;
    return shown === undefined ? [] : [shown];
  });
  const outcomes = new Outcomes(ledger.size);
  const seeds = new Map<number, RoundSeeds>();
  const shownSeeds = clientSeedsShown(readings);
  let withoutHash = 0;

  for (const [index, round] of rounds.entries()) {
    if (index % ROUNDS_PER_STEP === ROUNDS_PER_STEP - 1) yield ROUNDS_PER_STEP;
    const terms = claims.terms(round);
    const promise = promises.get(round);
    const hash = promise?.item.hash ?? terms.hash;
    const serverSeed = terms.serverSeed ?? revealed.get(hash ?? '');
    const ref = roundRef(hearing, round);
    if (!promise) {
      const cause = !hash ? 'never' : ledger.has(round, IMPORTED) ? 'imported' : 'late';
      findings.add('no-prior-commitment', { cause }, [ref]);
    }
    const seed = checkSeed(hearing, serverSeed, hash);
    // A seed that the player typed and that does not fit is a slip, so the round goes on waiting.
    const isKnown =
      serverSeed !== undefined && seed !== 'hidden' && !(seed === 'wrong' && ledger.typedSeeds.has(round));
    seeds.set(round, {
      hash,
      serverSeed: isKnown ? serverSeed : undefined,
      clientSeed: dealer.clientSeeds(round)[0],
    });
    if (!isKnown) continue;
    if (seed === 'wrong' && answersForSeed(hearing, round)) {
      outcomes.set(round, 'seed-mismatch');
      findings.add('seed-mismatch', { hash, serverSeed, seedHash: commit(serverSeed)[0] }, [ref, promise]);
      continue;
    }
    if (seed === 'no-hash') withoutHash++;
    if (promise && hearing.isListed)
      reportUnshownSeed(hearing, round, blindSpots, shownSeeds.get(promise.item.hash));
    const luck = dealer.luck(round);
    outcomes.set(
      round,
      typeof luck === 'string' ? luck : dealer.judge(round, serverSeed, claims.nonce(round) || 0),
    );
  }
  reportRefusedWins(hearing, refusalsOf(hearing, readings, seeds));

  const [first] = readings;
  return {
    rounds,
    outcomes,
    dealer,
    seeds,
    withoutHash,
    waiting: rounds.length === 0 || rounds.some((round) => outcomes.state(round) === 'waiting'),
    facts: {
      committed: first && { at: first.item.at, source: first.item.source },
      retired: false,
      seedLive: false,
    },
  };
}

/** A refused bet would have been dealt from the seed that was promised then, which a later bet reveals. */
function refusalsOf(hearing: Hearing, readings: Entry<'pair'>[], seeds: Map<number, RoundSeeds>): Refusal[] {
  const refusals = refusalsIn(hearing);
  if (refusals.length === 0) return [];
  const revealed = new Map([...seeds.values()].map(({ hash, serverSeed }) => [hash, serverSeed]));
  return refusals.flatMap((entry) => {
    const promise = readings.findLast((reading) => precedes(reading, entry));
    const serverSeed = promise && revealed.get(promise.item.hash);
    const clientSeed = entry.item.sentClientSeed;
    return serverSeed && clientSeed !== undefined
      ? { entry, seeds: { serverSeed, clientSeed, nonce: 0 } }
      : [];
  });
}

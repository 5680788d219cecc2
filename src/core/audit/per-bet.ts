import { checkSeed } from '../checks/seed.ts';
import { byTime, type Entry, precedes } from '../moment.ts';
import { type BlindSpot, blindSpotsOf, spotsBetween } from './blind-spots.ts';
import { Dealer } from './dealer.ts';
import { type Hearing, Outcomes, type Ruling, roundRef } from './hearing.ts';
import { COUNTED, IMPORTED } from './ledger.ts';
import { type Refusal, refusalsIn, reportRefusedWins } from './refused-wins.ts';
import type { RoundSeeds } from './report.ts';
import { reportChangedSeed } from './sent-seed.ts';

const ROUNDS_PER_STEP = 1024;
const MAX_OVERTAKEN = 16;
const CUT_SEED = 34;

/** Audits a run of bets that each have their own seed, under the hash promised before. Yields the rounds passed. */
export function* judgePerBet(hearing: Hearing): Generator<number, Ruling> {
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
    if (seed === 'wrong') {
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
    handovers: [],
    withoutHash,
    waiting: rounds.length === 0 || rounds.some((round) => outcomes.state(round) === 'waiting'),
    facts: {
      committed: first && { at: first.item.at, source: first.item.source },
      retired: false,
      seedLive: false,
    },
  };
}

/** By hash: the readings that showed a client seed for the bet to come. The player may have tried several. */
function clientSeedsShown(readings: Entry<'pair'>[]): Map<string, Entry<'pair'>[]> {
  const shown = new Map<string, Entry<'pair'>[]>();
  for (const reading of readings) {
    const { hash, clientSeed } = reading.item;
    if (clientSeed !== undefined) shown.set(hash, [...(shown.get(hash) ?? []), reading]);
  }
  return shown;
}

/** Where the request is not known, a round is held to the client seeds that the page showed for it. */
function reportUnshownSeed(
  hearing: Hearing,
  round: number,
  spots: BlindSpot[],
  shown: Entry<'pair'>[] = [],
): void {
  const { clientSeed: used, sentClientSeed } = hearing.claims.terms(round);
  const last = shown.at(-1);
  if (!last || used === undefined || sentClientSeed !== undefined) return;
  // A page may cut a long seed, and add the bet's number to it: "lucky" goes out as "lucky-7".
  const stem = used.replace(/-\d+$/, '');
  const isShown = ({ item: { clientSeed = '' } }: Entry<'pair'>): boolean =>
    [used, stem].some(
      (seed) => clientSeed === seed || (seed.length === CUT_SEED && clientSeed.startsWith(seed)),
    );
  const isUnwatched = spotsBetween(spots, shown[0] ?? last, hearing.ledger.moment(round)).length > 0;
  if (isUnwatched || shown.some(isShown)) return;
  reportChangedSeed(hearing.findings, last.item.clientSeed ?? '', used, [last, roundRef(hearing, round)]);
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

/** For each bet, the reading that bound the site: one before it whose hash no earlier bet has spent. */
function promisesOf(
  { ledger, claims, rounds, commit, findings }: Hearing,
  readings: Entry<'pair'>[],
  blindSpots: BlindSpot[],
): Map<number, Entry<'pair'>> {
  const promises = new Map<number, Entry<'pair'>>();
  const spent = new Set<string>();
  let open: Entry<'pair'>[] = [];
  let next = 0;
  const lostBets = ledger.entries('unanswered').filter(({ item }) => !item.step && item.answer !== 'refusal');
  const hashesOf = (round: number): string[] => {
    const { serverSeed } = claims.terms(round);
    return serverSeed === undefined ? [] : commit(serverSeed);
  };
  for (const [index, round] of rounds.entries()) {
    if (!ledger.has(round, COUNTED)) continue;
    const moment = ledger.moment(round);
    for (let reading = readings[next]; reading && byTime(reading, moment) < 0; reading = readings[++next]) {
      if (!spent.has(reading.item.hash)) open.push(reading);
    }
    const hashes = hashesOf(round);
    const kept = open.findLast(({ item }) => hashes.includes(item.hash));
    const promise = kept ?? open.at(-1);
    if (!promise) continue;
    // A reply may overtake that of the bet which the promise was for.
    const tookPromise = (other: number): boolean =>
      !precedes(moment, ledger.moment(other)) && hashesOf(other).includes(promise.item.hash);
    if (!kept && rounds.subarray(index + 1, index + 1 + MAX_OVERTAKEN).some(tookPromise)) {
      for (const hash of hashes) spent.add(hash);
      continue;
    }
    if (!kept && hashes.length > 0) {
      const shown = open.find(({ item }) => item.hash === promise.item.hash) ?? promise;
      // A bet whose answer we did not get, or one made while we were not looking, may have used the promise up.
      const lost = lostBets.find((bet) => bet.time >= shown.time && bet.time - bet.took <= moment.time);
      if (lost && !lost.item.answer) {
        const { game, amount, currency } = lost.item;
        findings.add('unanswered-bet', { game, amount, currency }, [lost]);
      }
      if (lost || spotsBetween(blindSpots, shown, moment).length > 0) {
        for (const hash of [promise.item.hash, ...hashes]) spent.add(hash);
        open = [];
        continue;
      }
    }
    promises.set(round, promise);
    spent.add(promise.item.hash);
    open = open.slice(open.indexOf(promise)).filter(({ item }) => !spent.has(item.hash));
  }
  return promises;
}

import { byTime, type Entry, precedes } from '../moment.ts';
import { Dealer } from './dealer.ts';
import { type Hearing, Outcomes, type Ruling, roundRef } from './hearing.ts';
import { COUNTED, IMPORTED } from './ledger.ts';
import type { RoundSeeds } from './report.ts';

const ROUNDS_PER_STEP = 1024;
const MAX_OVERTAKEN = 16;

/** Audits a run of bets that each have their own seed, under the hash promised before. Yields the rounds passed. */
export function* judgePerBet(hearing: Hearing): Generator<number, Ruling> {
  const { ledger, claims, findings, rounds, commit } = hearing;
  const readings = ledger.entries('pair');
  const revealed = new Map(
    ledger
      .entries('reveal')
      .flatMap(({ item }) => commit(item.serverSeed).map((hash) => [hash, item.serverSeed])),
  );
  const promises = promisesOf(hearing, readings);
  const dealer = new Dealer(hearing.rules, claims, (round) => {
    const shown = promises.get(round)?.item.clientSeed;
    return shown === undefined ? [] : [shown];
  });
  const outcomes = new Outcomes(ledger.size);
  const seeds = new Map<number, RoundSeeds>();

  for (const [index, round] of rounds.entries()) {
    if (index % ROUNDS_PER_STEP === ROUNDS_PER_STEP - 1) yield ROUNDS_PER_STEP;
    const terms = claims.terms(round);
    const promise = promises.get(round);
    const hash = promise?.item.hash ?? terms.hash;
    const serverSeed = terms.serverSeed ?? revealed.get(hash ?? '');
    const ref = roundRef(hearing, round);
    if (!promise) {
      const cause = ledger.has(round, IMPORTED) ? 'imported' : hash ? 'late' : 'never';
      findings.add('no-prior-commitment', { cause }, [ref]);
    }
    seeds.set(round, { hash, serverSeed, clientSeed: dealer.clientSeeds(round)[0] });
    if (serverSeed === undefined) continue;

    const hashes = commit(serverSeed);
    if (hash !== undefined && !hashes.includes(hash)) {
      // A seed that the player typed and that does not fit is a slip, so the round goes on waiting.
      if (ledger.typedSeeds.has(round)) seeds.set(round, { hash });
      else {
        outcomes.set(round, 'seed-mismatch');
        findings.add('seed-mismatch', { hash, serverSeed, seedHash: hashes[0] }, [ref, promise]);
      }
      continue;
    }
    const luck = dealer.luck(round);
    if (typeof luck === 'string') outcomes.set(round, luck);
    else outcomes.set(round, dealer.fits(round, serverSeed, claims.nonce(round) || 0) ? 'match' : 'mismatch');
  }

  const [first] = readings;
  return {
    rounds,
    outcomes,
    dealer,
    seeds,
    handovers: [],
    waiting: rounds.length === 0 || rounds.some((round) => outcomes.state(round) === 'waiting'),
    facts: {
      committed: first && { at: first.item.at, source: first.item.source },
      retired: false,
      seedLive: false,
    },
  };
}

/** For each bet, the reading that bound the site: one before it whose hash no earlier bet has spent. */
function promisesOf(
  { ledger, claims, rounds, commit }: Hearing,
  readings: Entry<'pair'>[],
): Map<number, Entry<'pair'>> {
  const promises = new Map<number, Entry<'pair'>>();
  const spent = new Set<string>();
  let open: Entry<'pair'>[] = [];
  let next = 0;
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
    promises.set(round, promise);
    spent.add(promise.item.hash);
    open = open.slice(open.indexOf(promise)).filter(({ item }) => !spent.has(item.hash));
  }
  return promises;
}

// A bet at Stake names no game number. Where its own hash was never seen, its round is found on the chain by its result
// and those of the rounds around it.
import type { CrashRule } from '../../chains/crash-rule.ts';
import { stepOf } from '../../chains/known-links.ts';
import { dealWith, periodsOf } from '../../chains/result.ts';
import { hashBefore } from '../../chains/walk.ts';
import {
  partWith,
  type SharedRound,
  type SharedRounds,
  seenTime,
  told,
} from '../../sittings/shared-rounds.ts';
import { BEYOND_LUCK, Fits } from '../../trust/fits.ts';

/** No round is shorter, so the time between two rounds bounds how many lie between them. */
const SHORTEST_ROUND = 3000;
/** About three months of Stake's rounds, and two seconds of work. */
const FURTHEST = 300_000;
/** A history list may reach this far back, however little time has passed. */
const LEAST_SEARCHED = 5000;
/** So many results decide where a run lies. */
const HEAD = 8;
const MOST_SOURCES = 4;
const MOST_FAILED_SEARCHES = 20;
const ROUNDS_PER_STEP = 4096;

interface Shown {
  round: SharedRound;
  result: number;
  time: number;
}

/** The rounds before a hash under one salt, dealt as far as they are asked for. */
class EarlierResults {
  readonly hashes: string[];
  private readonly results: number[] = [];

  constructor(
    private readonly rule: CrashRule,
    newest: string,
    private readonly salt: string,
  ) {
    this.hashes = [newest];
  }

  fits(back: number, result: number): boolean {
    const { rule, hashes, results, salt } = this;
    while (results.length <= back) {
      const serverSeed = hashes.at(-1) as string;
      results.push(dealWith(rule, { serverSeed, params: {} }, salt).dealt?.result ?? 0);
      hashes.push(hashBefore(serverSeed, stepOf(rule, undefined)));
    }
    if (!(Math.abs((results[back] ?? 0) - result) < 0.02)) return false;
    return (
      dealWith(rule, { serverSeed: hashes[back], params: {}, outcome: { result } }, salt).state === 'match'
    );
  }
}

/** An uncut result, such as 1.9920961, is far harder to hit by chance than its hundredth. */
function falseFitChance(rule: CrashRule, result: number): number {
  const places = String(result).split('.')[1]?.length ?? 0;
  return rule.luck({}, { result }) * Math.min(1, 200 * Math.max(10 ** -places, result * 1e-6));
}

const roundsIn = (milliseconds: number): number => Math.ceil(Math.abs(milliseconds) / SHORTEST_ROUND);

/** How far back the newest round of a run lies, if the run fits there beyond luck. */
function* search(
  rule: CrashRule,
  earlier: EarlierResults,
  run: Shown[],
  from: number,
  to: number,
): Generator<void, number | undefined> {
  const head = run.slice(0, HEAD);
  const chances = head.map(({ result }) => falseFitChance(rule, result));
  if (chances.reduce((all, chance) => all * chance, 1) > BEYOND_LUCK) return undefined;
  for (let back = from; back <= to; back++) {
    if (back % ROUNDS_PER_STEP === 0) yield;
    const fits = new Fits();
    for (const [at, { result }] of head.entries())
      if (earlier.fits(back + at, result)) fits.add(chances[at] ?? 1);
    const tried = back - from + 1;
    if (fits.count > 0 && fits.chanceBeside(head.length - fits.count) * tried < BEYOND_LUCK) return back;
  }
  return undefined;
}

/**
 * Gives each round of a run its hash. A socket may have lost a round, so one that does not fit its place takes it
 * only if fitting rounds lie on both sides, or it fits no place nearby. Returns the rounds left over by such a loss.
 */
function assign(
  earlier: EarlierResults,
  run: Shown[],
  start: number,
  hashes: Map<SharedRound, string>,
): Shown[] {
  const fitting = run.map(({ result }, at) => earlier.fits(start + at, result));
  const [first, last] = [fitting.indexOf(true), fitting.lastIndexOf(true)];
  for (const [at, { round, result, time }] of run.entries()) {
    const [side, edge] = at < first ? [-1, first] : [1, last];
    const mayBeLost =
      at < first || at > last ? Math.min(100, 3 + roundsIn(time - (run[edge]?.time ?? 0))) : 0;
    const places = Array.from({ length: mayBeLost }, (_, lost) => start + at + side * (lost + 1));
    const isElsewhere = places.some((back) => back >= 0 && earlier.fits(back, result));
    if (!isElsewhere) hashes.set(round, earlier.hashes[start + at] as string);
    else if (at > last) return run.slice(at);
  }
  return [];
}

/** The unbroken runs of results that hold one of `wanted`, the newest first, as are their rounds. */
function runsOf(rounds: SharedRounds, own: SharedRound[], wanted: ReadonlySet<SharedRound>): Shown[][] {
  const shown = new Map<SharedRound | undefined, Shown>();
  for (const round of own) {
    const part = partWith(round, 'result');
    if (part?.item.result !== undefined)
      shown.set(round, { round, result: part.item.result, time: seenTime(part) });
  }
  const followed = new Set([...shown.values()].map(({ round }) => rounds.before(round)));
  const newest = [...shown.values()]
    .filter(({ round }) => !followed.has(round))
    .sort((a, b) => b.time - a.time);
  return newest
    .map((start) => {
      const run: Shown[] = [];
      for (let next: Shown | undefined = start; next; next = shown.get(rounds.before(next.round))) {
        run.push(next);
        shown.delete(next.round);
      }
      return run;
    })
    .filter((run) => run.some(({ round }) => wanted.has(round)));
}

/** The hashes of the rounds around `wanted` that a later hash and their results give. `own` are the game's rounds. */
export function* placeByResults(
  rule: CrashRule,
  { rounds, host }: { rounds: SharedRounds; host?: string },
  own: SharedRound[],
  wanted: ReadonlySet<SharedRound>,
): Generator<void, Map<SharedRound, string>> {
  const hashes = new Map<SharedRound, string>();
  const hashed = own.filter((round) => told(round, 'revealed') !== undefined);
  const followed = new Set(hashed.map((round) => rounds.before(round)));
  const sources = hashed
    .flatMap((round) => (followed.has(round) ? [] : (partWith(round, 'revealed') ?? [])))
    .sort((a, b) => Number(b.item.source === 'typed') - Number(a.item.source === 'typed') || a.time - b.time)
    .flatMap(({ item, time }) => {
      const salts = item.salt
        ? [item.salt]
        : periodsOf(rule, { host, params: {} }).flatMap(({ salt }) => salt ?? []);
      return salts
        .slice(0, 2)
        .map((salt) => ({ time, from: 0, earlier: new EarlierResults(rule, item.revealed ?? '', salt) }));
    });
  const runs = runsOf(rounds, own, wanted);
  for (let run = runs.shift(), failed = 0; run && failed < MOST_FAILED_SEARCHES; run = runs.shift()) {
    const ended = run.at(-1)?.time ?? 0;
    const later = sources.filter(({ time }) => time >= ended).slice(0, MOST_SOURCES);
    for (const source of later) {
      const to = Math.min(FURTHEST, LEAST_SEARCHED + roundsIn(source.time - ended));
      // The newest rounds of the run may be later than the hash.
      const rest = run.slice(Math.max(0, run.findLastIndex(({ time }) => time > source.time) + 1));
      const start = yield* search(rule, source.earlier, rest, source.from, to);
      failed = start === undefined ? failed + 1 : 0;
      if (start === undefined) continue;
      const left = assign(source.earlier, rest, start, hashes);
      source.from = start + rest.length - left.length;
      if (left.length > 0) runs.unshift(left);
      break;
    }
  }
  return hashes;
}

import type { CrashRule } from './crash-rule.ts';
import { chainOf, placeOn, stepOf } from './links.ts';
import { type CrashResult, type CrashRound, checkCrashResult, editionOf } from './result.ts';
import { hashBefore, type Walking } from './walk.ts';

export interface EarlierRound {
  round?: number;
  hash: string;
  /** Absent where no salt is known. */
  result?: number;
  saltFrom: CrashResult['saltFrom'];
}

/** The round of a hash and up to `count` − 1 before it, the newest first. It stops at its chain's first round. */
export function roundsBefore(rule: CrashRule, newest: CrashRound, count: number): EarlierRound[] {
  const first = checkCrashResult(rule, newest);
  if (!newest.serverSeed || first.problem || rule.crash.kind !== 'chain') return [];
  const chain = chainOf(rule, newest, first.salt);
  const rounds: EarlierRound[] = [];
  let hash = newest.serverSeed.toLowerCase();
  for (let back = 0; back < count && hash !== chain?.end?.hash; back++) {
    const round = newest.round === undefined ? undefined : newest.round - back;
    if (round !== undefined && round < (chain?.rounds?.[0] ?? 1)) break;
    const salt = first.saltFrom === 'confirmed' ? undefined : first.salt;
    const { dealt, saltFrom } = checkCrashResult(rule, {
      host: newest.host,
      round,
      serverSeed: hash,
      params: { salt },
    });
    rounds.push({
      round,
      hash,
      result: dealt?.result,
      saltFrom: salt === undefined ? saltFrom : first.saltFrom,
    });
    hash = hashBefore(hash, stepOf(rule, chain));
  }
  return rounds;
}

/** The game number of a hash. Null if it is on no chain of which a link is known; undefined until the walks are done. */
export function* placeHash(rule: CrashRule, round: CrashRound): Walking<number | null | undefined> {
  if (!round.serverSeed || checkCrashResult(rule, round).problem) return null;
  for (const chain of rule.crash.chains.toReversed()) {
    if (!chain.rounds || chain.host !== editionOf(rule, round)) continue;
    const number = yield* placeOn(chain, round.serverSeed.toLowerCase());
    if (number !== null) return number;
  }
  return null;
}

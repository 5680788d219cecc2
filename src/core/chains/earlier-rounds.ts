import type { CrashRule } from './crash-rule.ts';
import { chainsOf, stepOf } from './known-links.ts';
import { type CrashResult, type CrashRound, checkCrashResult } from './result.ts';
import { hashBefore } from './walk.ts';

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
  const chain = chainsOf(rule, newest, first.salt).at(-1);
  const ends = new Set(rule.crash.chains.map(({ end }) => end?.hash));
  const rounds: EarlierRound[] = [];
  let hash = newest.serverSeed.toLowerCase();
  for (let back = 0; back < count && !ends.has(hash); back++) {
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

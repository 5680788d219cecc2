import type { Hearing } from '../hearing.ts';
import { ASKED, IMPORTED } from '../ledger.ts';
import { keepRounds } from '../timeline.ts';

/** Each tab tells of the last bet that the site shows it, so one seed can come as several rounds. One is kept. */
export function withoutTwins({ ledger, claims, rounds }: Hearing): Uint32Array {
  const isHearsay = (round: number): boolean =>
    !ledger.has(round, ASKED | IMPORTED) && !claims.outcome(round);
  if (!rounds.some(isHearsay)) return rounds;
  const seedOf = (round: number): string | undefined => claims.terms(round).serverSeed;
  const told = new Set([...rounds].filter((round) => !isHearsay(round)).map(seedOf));
  return keepRounds(rounds, (round) => {
    const seed = seedOf(round);
    const isTwin = seed !== undefined && isHearsay(round) && told.has(seed);
    told.add(seed);
    return !isTwin;
  });
}

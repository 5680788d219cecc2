import type { AuditContext } from '../context.ts';
import { ASKED, IMPORTED } from '../round-columns.ts';
import { keepRounds } from '../timeline.ts';

/** Each tab tells of the last bet that the site shows it, so one seed can come as several rounds. One is kept. */
export function withoutDuplicates({ columns, merged, rounds }: AuditContext): Uint32Array {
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

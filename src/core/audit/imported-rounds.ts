import { obstacleOfStated } from '../check-round.ts';
import { checkSeed } from '../checks/seed.ts';
import type { AuditContext, RoundStates } from './context.ts';
import { WRONG_SEED } from './report.ts';
import { IMPORTED, UNNAMED } from './round-columns.ts';

/** Gives an imported round the verdict that the command gives its row, and returns the flags of what failed. */
export function judgeAsStated(
  { merged, rules, isListed }: AuditContext,
  roundStates: RoundStates,
  round: number,
): number {
  const { game, serverSeed, hash } = merged.terms(round);
  const seed = rules && isListed ? checkSeed(rules, serverSeed, hash) : 'hidden';
  const obstacle = obstacleOfStated(rules, game, seed);
  // A row without a seed of its own may have one from its session.
  if (obstacle && obstacle !== 'waiting') roundStates.set(round, obstacle);
  return obstacle === 'seed-mismatch' ? WRONG_SEED : 0;
}

/** Whether a seed that came with this round and does not fit is a mismatch. In a file, that of crash is none. */
export function isWrongSeedMismatch(
  { columns, merged, rules, isListed }: AuditContext,
  round: number,
): boolean {
  if (!columns.has(round, IMPORTED)) return true;
  return isListed && obstacleOfStated(rules, merged.terms(round).game, 'wrong') === 'seed-mismatch';
}

/** Leaves out imported rows that repeat, under another id or none, a round that is already there. */
export function withoutImportedDuplicates(
  { columns, merged }: AuditContext,
  rounds: Uint32Array,
  roundStates: RoundStates,
): Uint32Array {
  const priority = (round: number): number =>
    columns.has(round, IMPORTED) ? Number(!columns.has(round, UNNAMED)) : 2;
  const first = priority(rounds[0] ?? 0);
  if (rounds.every((round) => priority(round) === first)) return rounds;

  const holders = new Map<number, number>();
  for (const round of rounds) {
    const holder = holders.get(roundStates.nonce(round));
    if (holder === undefined || priority(holder) < priority(round))
      holders.set(roundStates.nonce(round), round);
  }
  holders.delete(Number.NaN);
  return rounds.filter((round) => {
    const holder = holders.get(roundStates.nonce(round));
    if (holder === undefined || priority(holder) <= priority(round)) return true;
    return (
      merged.terms(holder).game !== merged.terms(round).game ||
      roundStates.state(holder) !== roundStates.state(round)
    );
  });
}

import { obstacleOfStated } from '../check-round.ts';
import { checkSeed } from '../checks/seed.ts';
import type { Hearing, Outcomes } from './hearing.ts';
import { IMPORTED } from './ledger.ts';
import { WRONG_SEED } from './report.ts';

/** Gives an imported round the verdict that the command gives its row, and returns the flags of what failed. */
export function judgeAsStated(
  { claims, rules, isListed }: Hearing,
  outcomes: Outcomes,
  round: number,
): number {
  const { game, serverSeed, hash } = claims.terms(round);
  const seed = rules && isListed ? checkSeed(rules, serverSeed, hash) : 'hidden';
  const obstacle = obstacleOfStated(rules, game, seed);
  // A row without a seed of its own may have one from its session.
  if (obstacle && obstacle !== 'waiting') outcomes.set(round, obstacle);
  return obstacle === 'seed-mismatch' ? WRONG_SEED : 0;
}

/** Whether a seed that came with this round and does not fit is a mismatch. In a file, that of crash is none. */
export function answersForSeed({ ledger, claims, rules, isListed }: Hearing, round: number): boolean {
  if (!ledger.has(round, IMPORTED)) return true;
  return isListed && obstacleOfStated(rules, claims.terms(round).game, 'wrong') === 'seed-mismatch';
}

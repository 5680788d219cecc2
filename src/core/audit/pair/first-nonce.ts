import type { Timeline } from '../timeline.ts';
import type { Numbering, Stated } from './numbering.ts';

/** Fits this unlikely settle which of two first nonces a session has. */
const SETTLING_LUCK = 1e-6;

const luckOf = (rounds: Uint32Array, { luck }: Stated): number =>
  rounds.reduce((chance, round) => chance * luck.get(round), 1);

/** Whether no other first nonce needs trying. */
export function isSettled(
  { rounds }: Timeline,
  stated: Stated,
  { outcomes, failing, oddities }: Numbering,
): boolean {
  if (oddities > 0) return false;
  if (failing === 0) return true;
  const firstFailing = rounds.findIndex((round) => outcomes.state(round) !== 'match');
  return luckOf(rounds.subarray(0, firstFailing), stated) < SETTLING_LUCK;
}

/** Chooses between the likelier first nonce and another, once for the whole session. */
export function betterStart(
  { rounds }: Timeline,
  stated: Stated,
  likelier: Numbering,
  other: Numbering,
): Numbering {
  const isBetter =
    other.failing < likelier.failing ||
    (other.failing === likelier.failing && other.oddities < likelier.oddities);
  if (!isBetter) return likelier;
  const { outcomes } = other;
  const isInferred = (round: number): boolean => stated.luck.get(round) < 1;
  const gained = rounds.filter(
    (round) => outcomes.state(round) === 'match' && likelier.outcomes.state(round) !== 'match',
  );
  const isStatedSo =
    other.oddities < likelier.oddities && rounds.some((round) => stated.outcomes.nonce(round) >= 0);
  if (!isStatedSo && gained.length > 0 && luckOf(gained, stated) >= SETTLING_LUCK) {
    // One altered round could fit so by luck, and one honest round could fail the likelier start.
    for (const round of gained) likelier.outcomes.set(round, 'nonce-undecidable');
    return likelier;
  }
  for (const round of rounds) {
    const isNewCharge = outcomes.state(round) === 'mismatch' && likelier.outcomes.state(round) !== 'mismatch';
    if (isNewCharge && isInferred(round) && !isStatedSo) outcomes.set(round, 'nonce-undecidable');
  }
  return other;
}

import type { Timeline } from '../timeline.ts';
import type { Numbering, StatedNonces } from './numbering.ts';

/** Fits this unlikely settle which of two first nonces a session has. */
const SETTLING_CHANCE = 1e-6;

const falseFitChanceOf = (rounds: Uint32Array, { falseFitChance }: StatedNonces): number =>
  rounds.reduce((chance, round) => chance * falseFitChance.get(round), 1);

/** Whether no other first nonce needs trying. */
export function isSettled(
  { rounds }: Timeline,
  stated: StatedNonces,
  { roundStates, failing, anomalies }: Numbering,
): boolean {
  if (anomalies > 0) return false;
  if (failing === 0) return true;
  const firstFailing = rounds.findIndex((round) => roundStates.state(round) !== 'match');
  return falseFitChanceOf(rounds.subarray(0, firstFailing), stated) < SETTLING_CHANCE;
}

/** Chooses between the likelier first nonce and another, once for the whole session. */
export function betterStart(
  { rounds }: Timeline,
  stated: StatedNonces,
  likelier: Numbering,
  other: Numbering,
): Numbering {
  const isBetter =
    other.failing < likelier.failing ||
    (other.failing === likelier.failing && other.anomalies < likelier.anomalies);
  if (!isBetter) return likelier;
  const { roundStates } = other;
  const isInferred = (round: number): boolean => stated.falseFitChance.get(round) < 1;
  const gained = rounds.filter(
    (round) => roundStates.state(round) === 'match' && likelier.roundStates.state(round) !== 'match',
  );
  const isStatedSo =
    other.anomalies < likelier.anomalies && rounds.some((round) => stated.roundStates.nonce(round) >= 0);
  if (!isStatedSo && gained.length > 0 && falseFitChanceOf(gained, stated) >= SETTLING_CHANCE) {
    // One altered round could fit so by luck, and one honest round could fail the likelier start.
    for (const round of gained) likelier.roundStates.set(round, 'nonce-undecidable');
    return likelier;
  }
  for (const round of rounds) {
    const isNewMismatch =
      roundStates.state(round) === 'mismatch' && likelier.roundStates.state(round) !== 'mismatch';
    if (isNewMismatch && isInferred(round) && !isStatedSo) roundStates.set(round, 'nonce-undecidable');
  }
  return other;
}

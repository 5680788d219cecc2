import type { Hearing, Outcomes } from '../hearing.ts';
import { IMPORTED, UNNAMED } from '../ledger.ts';

/** Leaves out imported rows that repeat, under another id or none, a round that is already there. */
export function withoutImportedTwins(
  { ledger, claims }: Hearing,
  rounds: Uint32Array,
  outcomes: Outcomes,
): Uint32Array {
  const standing = (round: number): number =>
    ledger.has(round, IMPORTED) ? Number(!ledger.has(round, UNNAMED)) : 2;
  const first = standing(rounds[0] ?? 0);
  if (rounds.every((round) => standing(round) === first)) return rounds;

  const holders = new Map<number, number>();
  for (const round of rounds) {
    const holder = holders.get(outcomes.nonce(round));
    if (holder === undefined || standing(holder) < standing(round)) holders.set(outcomes.nonce(round), round);
  }
  holders.delete(Number.NaN);
  return rounds.filter((round) => {
    const holder = holders.get(outcomes.nonce(round));
    if (holder === undefined || standing(holder) <= standing(round)) return true;
    return (
      claims.terms(holder).game !== claims.terms(round).game ||
      outcomes.state(holder) !== outcomes.state(round)
    );
  });
}

import type { AuditContext, RoundStates } from '../context.ts';
import { IMPORTED, UNNAMED } from '../round-columns.ts';

/** Leaves out imported rows that repeat, under another id or none, a round that is already there. */
export function withoutImportedDuplicates(
  { columns, merged }: AuditContext,
  rounds: Uint32Array,
  roundStates: RoundStates,
): Uint32Array {
  const standing = (round: number): number =>
    columns.has(round, IMPORTED) ? Number(!columns.has(round, UNNAMED)) : 2;
  const first = standing(rounds[0] ?? 0);
  if (rounds.every((round) => standing(round) === first)) return rounds;

  const holders = new Map<number, number>();
  for (const round of rounds) {
    const holder = holders.get(roundStates.nonce(round));
    if (holder === undefined || standing(holder) < standing(round))
      holders.set(roundStates.nonce(round), round);
  }
  holders.delete(Number.NaN);
  return rounds.filter((round) => {
    const holder = holders.get(roundStates.nonce(round));
    if (holder === undefined || standing(holder) <= standing(round)) return true;
    return (
      merged.terms(holder).game !== merged.terms(round).game ||
      roundStates.state(holder) !== roundStates.state(round)
    );
  });
}

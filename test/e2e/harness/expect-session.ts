import { expect } from 'vitest';
import type { Table } from './table.mjs';

/** The findings that change a verdict. Any other is a note. */
const SERIOUS =
  `seed-mismatch outcome-mismatch payout-mismatch next-hash-broken client-seed-changed nonce-reused
  no-prior-commitment screen-differs impossible-result method-disagrees seed-exposed-early late-commitment nonce-gap skipped-wins
  unanswered-bet bet-changed terms-differ bet-unaccounted pair-changed-unasked refused-wins typed-seed`.split(
    /\s+/,
  );

interface Expected {
  verdict: string;
  rounds?: number;
  /** Exactly the mismatch and warning findings. */
  findings?: string[];
}

/** Waits for a session's row in the log, and checks that no other session stands accused. */
export async function expectSession(
  { witness }: Table,
  hash: string,
  { findings = [], ...expected }: Expected,
) {
  const row = await witness.waitForSession(hash, { ...expected, findings });
  expect(row.findings.filter((code) => SERIOUS.includes(code)).sort()).toEqual(findings.toSorted());
  const others = (await witness.sessions()).filter((other) => other.hash !== hash);
  expect(others.filter(({ verdict }) => verdict === 'mismatch')).toEqual([]);
  return row;
}

/** Checks, through the evidence file and the command, that these rounds (from 0) are the only mismatches. */
export async function expectMismatchedRounds(table: Table, hash: string, indexes: number[]) {
  const { status, rounds } = await table.recheck(hash);
  expect(rounds.map(({ verdict }) => verdict)).toEqual(
    rounds.map((_, index) => (indexes.includes(index) ? 'mismatch' : 'match')),
  );
  expect([status, rounds.length > Math.max(...indexes)]).toEqual([1, true]);
}

/** The tiles of the open mines round that hide no mine. */
export function safeTiles({ account }: Table): number[] {
  const board = account.openBets.get('mines').round.board;
  return Array.from({ length: 25 }, (_, tile) => tile).filter((tile) => !board.includes(tile));
}

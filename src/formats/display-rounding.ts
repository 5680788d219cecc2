import Big from 'big.js';
import { type StatedRound, settingsOf } from '../core/check-round.ts';
import type { PayoutCheck } from '../core/rules.ts';
import { rulesFor } from '../sites/rules.ts';

const FEW_DECIMALS = /^\d+(?:\.(\d{1,7}))?$/;

export const payoutCheckOf = (round: StatedRound): PayoutCheck | undefined =>
  rulesFor(round.site)?.games[round.game]?.payout?.check({ ...round, params: settingsOf(round) });

/** A payout that is short only as the right one would be once rounded or cut for display proves nothing. */
export function isRoundedForDisplay(round: StatedRound): boolean {
  const { payout = '' } = round;
  const decimals = FEW_DECIMALS.exec(payout);
  if (!decimals || Number(payout) === 0) return false;
  // A spreadsheet saves 0.50 as 0.5.
  const places = Math.max(2, decimals[1]?.length ?? 0);
  const { status, subject, expected } = payoutCheckOf(round) ?? {};
  return (
    status === 'short' &&
    subject === 'payout' &&
    new Big(expected ?? 0).round(places, Big.roundDown).eq(payout)
  );
}

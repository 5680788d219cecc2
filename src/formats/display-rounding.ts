import Big from 'big.js';
import { type StatedRound, settingsOf } from '../core/check-round.ts';
import { rulesFor } from '../sites/rules.ts';

const FEW_DECIMALS = /^\d+\.(\d{2,7})$/;

/** A payout that is short only as the right one would be once rounded for display proves nothing. */
export function isRoundedForDisplay(round: StatedRound): boolean {
  const { payout = '' } = round;
  const places = FEW_DECIMALS.exec(payout)?.[1]?.length;
  if (places === undefined || Number(payout) === 0) return false;
  const rule = rulesFor(round.site)?.games[round.game]?.payout;
  const { status, subject, expected } = rule?.check({ ...round, params: settingsOf(round) }) ?? {};
  return status === 'short' && subject === 'payout' && new Big(expected ?? 0).round(places).eq(payout);
}

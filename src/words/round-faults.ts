import type { AuditedRound, RoundFault, RoundJudgement } from '../core/audit/report.ts';
import type { PayoutCheck } from '../core/rules.ts';
import { differenceDetail } from './difference.ts';
import { payoutDetail } from './figures.ts';
import { t } from './t.ts';

type Judged = RoundJudgement & RoundFault;

/** The audit found these by what was sent or by what came later, which dealing the round again cannot see. */
const STATES_OF_THE_RECORD: AuditedRound['state'][] = [
  'end-not-seen',
  'payout-not-seen',
  'terms-differ',
  'bet-unaccounted',
];

export const restsOnTheRecord = ({ state, betChanged, difference }: Judged): boolean =>
  Boolean(betChanged || difference) || STATES_OF_THE_RECORD.includes(state);

/**
 * The payout check to show for an audited round. `recomputed` knows only the reply, so it may add the figures and
 * never the verdict: a lost "under 50.5" is paid correctly with 0, though "over 50.5" was sent and won.
 */
export function shownPayout(audited: Judged, recomputed: PayoutCheck | undefined): PayoutCheck {
  if (audited.payout) return audited.payout;
  const isShort = recomputed?.status === 'short';
  if (audited.shortPaid) return isShort ? recomputed : { status: 'short' };
  // A stolen win is paid correctly for the loss that was shown.
  if (audited.state === 'mismatch' || audited.state === 'seed-mismatch') return { status: 'not-checked' };
  return recomputed && !isShort && !restsOnTheRecord(audited) ? recomputed : { status: 'not-checked' };
}

/** How the round was settled otherwise than it was sent. The audit keeps the figures of only so many rounds. */
export function differenceText({ difference, betChanged }: Judged): string | undefined {
  if (difference) return differenceDetail(difference);
  return betChanged && t('findingDifferenceUnknown');
}

/** What is wrong with a round besides its result, a sentence or two for each. */
export function faultTexts(
  audited: Judged,
  recomputed: PayoutCheck | undefined,
  currency?: string,
): string[] {
  const short = audited.shortPaid && payoutDetail({ ...shownPayout(audited, recomputed), currency });
  return [differenceText(audited), short].filter((text) => typeof text === 'string');
}

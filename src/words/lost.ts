import { formatList } from './list.ts';
import { type MessageKey, t } from './t.ts';

/** What a finding is about, for naming one whose figures are not at hand. */
const FINDING_NAMES = new Map<string, MessageKey>([
  ['seed-mismatch', 'reportLostSeed'],
  ['outcome-mismatch', 'reportLostOutcome'],
  ['chain-broken', 'sittingLostBroken'],
  ['bet-changed', 'reportLostChanged'],
  ['payout-mismatch', 'reportLostPayout'],
  ['terms-differ', 'reportLostTerms'],
  ['refused-wins', 'reportLostRefusedWins'],
  ['overpaid', 'reportLostOverpaid'],
  ['seed-exposed-early', 'reportLostExposed'],
  ['skipped-wins', 'reportLostSkippedWins'],
]);

/** The findings that hiding has lost, in plain words. */
export const lostNames = (codes: string[]): string =>
  formatList([...new Set(codes.map((code) => t(FINDING_NAMES.get(code) ?? 'reportLostOther')))], 'and');

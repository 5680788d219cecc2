import {
  FINDING_LEVELS,
  type Finding,
  type FindingCode,
  type FindingLevel,
  type UncheckedReason,
} from '../../core/verdict.ts';
import { findingDetail } from './finding-detail.ts';
import { type MessageKey, type PluralKey, plural, t } from './t.ts';

type Words = [headline: MessageKey | { counted: PluralKey }, explanation: MessageKey, next: MessageKey];

const FINDINGS: Record<FindingCode, Words> = {
  'seed-mismatch': ['findingSeedMismatch', 'findingSeedMismatchWhy', 'findingNextEvidence'],
  'outcome-mismatch': [
    { counted: 'findingOutcomeMismatch' },
    'findingOutcomeMismatchWhy',
    'findingNextEvidence',
  ],
  'payout-mismatch': [
    { counted: 'findingPayoutMismatch' },
    'findingPayoutMismatchWhy',
    'findingPayoutMismatchNext',
  ],
  'next-hash-broken': ['findingNextHashBroken', 'findingNextHashBrokenWhy', 'findingNextEvidence'],
  'client-seed-changed': ['findingClientSeedChanged', 'findingClientSeedChangedWhy', 'findingNextEvidence'],
  'nonce-reused': ['findingNonceReused', 'findingNonceReusedWhy', 'findingNextEvidence'],
  'no-prior-commitment': [
    'findingNoPriorCommitment',
    'findingNoPriorCommitmentWhy',
    'findingNoPriorCommitmentNext',
  ],
  'screen-differs': ['findingScreenDiffers', 'findingScreenDiffersWhy', 'findingScreenDiffersNext'],
  'method-disagrees': ['findingMethodDisagrees', 'findingMethodDisagreesWhy', 'findingMethodDisagreesNext'],
  'seed-exposed-early': [
    'findingSeedExposedEarly',
    'findingSeedExposedEarlyWhy',
    'findingSeedExposedEarlyNext',
  ],
  'late-commitment': ['findingLateCommitment', 'findingLateCommitmentWhy', 'findingLateCommitmentNext'],
  'nonce-gap': ['findingNonceGap', 'findingNonceGapWhy', 'findingNonceGapNext'],
  'skipped-wins': ['findingSkippedWins', 'findingSkippedWinsWhy', 'findingSkippedWinsNext'],
  'unanswered-bet': [
    { counted: 'findingUnansweredBet' },
    'findingUnansweredBetWhy',
    'findingUnansweredBetNext',
  ],
  'bet-changed': ['findingBetChanged', 'findingBetChangedWhy', 'findingNextEvidence'],
  'terms-differ': ['findingTermsDiffer', 'findingTermsDifferWhy', 'findingNextEvidence'],
  'bet-unaccounted': ['findingBetUnaccounted', 'findingBetUnaccountedWhy', 'findingNextEvidence'],
  'pair-changed-unasked': [
    'findingPairChangedUnasked',
    'findingPairChangedUnaskedWhy',
    'findingNextEvidence',
  ],
  'refused-wins': ['findingRefusedWins', 'findingRefusedWinsWhy', 'findingNextEvidence'],
  'order-unknown': ['findingOrderUnknown', 'findingOrderUnknownWhy', 'findingNextNothing'],
  'site-chose-client-seed': [
    'findingSiteChoseClientSeed',
    'findingSiteChoseClientSeedWhy',
    'findingSiteChoseClientSeedNext',
  ],
  'biased-scheme': ['findingBiasedScheme', 'findingBiasedSchemeWhy', 'findingNextNothing'],
  'recording-interrupted': [
    'findingRecordingInterrupted',
    'findingRecordingInterruptedWhy',
    'findingRecordingInterruptedNext',
  ],
  'method-variant': ['findingMethodVariant', 'findingMethodVariantWhy', 'findingNextNothing'],
  overpaid: [{ counted: 'findingOverpaid' }, 'findingOverpaidWhy', 'findingNextNothing'],
  'counter-disagrees': [
    'findingCounterDisagrees',
    'findingCounterDisagreesWhy',
    'findingCounterDisagreesNext',
  ],
  'clock-changed': ['findingClockChanged', 'findingClockChangedWhy', 'findingNextNothing'],
  'likely-cause': ['findingLikelyCause', 'findingLikelyCauseWhy', 'findingLikelyCauseNext'],
};

const OWN_MARKS: Words = [{ counted: 'handFinding' }, 'handFindingWhy', 'handFindingNext'];

const UNCHECKED: Record<UncheckedReason, [headline: MessageKey, next: MessageKey]> = {
  'unknown-site': ['uncheckedUnknownSite', 'uncheckedUnknownSiteNext'],
  'unknown-game': ['uncheckedUnknownGame', 'uncheckedUnknownGameNext'],
  'hash-chain': ['uncheckedHashChain', 'uncheckedHashChainNext'],
  'unknown-settings': ['uncheckedUnknownSettings', 'uncheckedUnknownSettingsNext'],
  'outcome-not-seen': ['uncheckedOutcomeNotSeen', 'uncheckedOutcomeNotSeenNext'],
  'nonce-undecidable': ['uncheckedNonceUndecidable', 'uncheckedNonceUndecidableNext'],
  'method-unconfirmed': ['uncheckedMethodUnconfirmed', 'uncheckedMethodUnconfirmedNext'],
  'client-seed-unknown': ['uncheckedClientSeedUnknown', 'uncheckedClientSeedUnknownNext'],
  'end-not-seen': ['uncheckedEndNotSeen', 'uncheckedEndNotSeenNext'],
  'payout-not-seen': ['uncheckedPayoutNotSeen', 'uncheckedPayoutNotSeenNext'],
  'terms-differ': ['uncheckedTermsDiffer', 'uncheckedTermsDifferNext'],
  'bet-unaccounted': ['uncheckedBetUnaccounted', 'uncheckedBetUnaccountedNext'],
  'seed-mismatch': ['uncheckedSeedMismatch', 'uncheckedSeedMismatchNext'],
};

export interface FindingWords {
  level: FindingLevel;
  headline: string;
  /** What it means, with the innocent causes. */
  explanation: string;
  /** The figures of its first case. */
  detail: string | undefined;
  next: string;
}

export function describeFinding(finding: Pick<Finding, 'code' | 'count' | 'data'>): FindingWords {
  const [headline, explanation, next] = finding.data.marked ? OWN_MARKS : FINDINGS[finding.code];
  return {
    level: FINDING_LEVELS[finding.code],
    headline: typeof headline === 'string' ? t(headline) : plural(headline.counted, finding.count),
    explanation: t(explanation),
    detail: findingDetail(finding),
    next: t(next),
  };
}

export function describeUnchecked(reason: UncheckedReason): { headline: string; next: string } {
  const [headline, next] = UNCHECKED[reason];
  return { headline: t(headline), next: t(next) };
}

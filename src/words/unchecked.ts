import type { UncheckedReason } from '../core/verdict.ts';
import { type MessageKey, t } from './t.ts';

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
  'impossible-result': ['uncheckedImpossibleResult', 'uncheckedImpossibleResultNext'],
  'typed-seed': ['uncheckedTypedSeed', 'uncheckedTypedSeedNext'],
  'salt-unknown': ['uncheckedSaltUnknown', 'uncheckedSaltUnknownNext'],
  'salt-differs': ['uncheckedSaltDiffers', 'uncheckedSaltDiffersNext'],
  'round-guessed': ['uncheckedRoundGuessed', 'uncheckedRoundGuessedNext'],
  'shown-low': ['uncheckedShownLow', 'uncheckedShownLowNext'],
  'seed-mismatch': ['uncheckedSeedMismatch', 'uncheckedSeedMismatchNext'],
};

export function describeUnchecked(reason: UncheckedReason): { headline: string; next: string } {
  const [headline, next] = UNCHECKED[reason];
  return { headline: t(headline), next: t(next) };
}

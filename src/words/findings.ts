import { biasIn } from '../core/bias/bias.ts';
import { choicesOf } from '../core/checks/choices.ts';
import { isHashChainGame } from '../core/games/catalogue.ts';
import { FINDING_LEVELS, type Finding, type FindingCode, type FindingLevel } from '../core/verdict.ts';
import { biasDetail, biasHeadline } from './bias.ts';
import { describeCause } from './causes.ts';
import { CRASH_WORDS } from './crash-findings.ts';
import { differenceDetail } from './difference.ts';
import { payoutDetail, times } from './figures.ts';
import { formatNumber, formatUtcDay } from './format.ts';
import { gameName } from './names.ts';
import { shortOddsDetail } from './returns.ts';
import { joinSentences, sentence } from './sentences.ts';
import { plural, t } from './t.ts';
import { type FindingContext, hash, type Tellers, type Words } from './telling.ts';

const whichBet = ({ game, nonce }: { game: string; nonce?: number }) =>
  nonce !== undefined && t('findingOutcomeMismatchDetail', gameName(game), String(nonce));

const wouldHaveWon = (
  { wins, expected, oneIn }: { wins: number; expected: number; oneIn: number },
  of: number,
) => t('findingSkippedWinsDetail', wins, of, formatNumber(expected, 1), formatNumber(oneIn, 0));

const unspaced = (text: string) => text.replace(/\s/g, '');

/** Only a round that stays open can be played on from another device. A finding names only its first case's game. */
function mayHaveSteps(game: string, count: number, setting: FindingContext['setting']): boolean {
  if (count === 1) return choicesOf(game) !== undefined;
  return !setting || Object.keys(setting.games).some(choicesOf);
}

const WHY_NO_COMMITMENT = {
  late: 'findingNoPriorCommitmentLate',
  never: 'findingNoPriorCommitmentNever',
  imported: 'findingNoPriorCommitmentImported',
} as const;

/** One early bet must not discredit the rest. */
function noCommitmentFor(count: number, rounds: number | undefined): string {
  if (rounds === undefined) return plural('findingNoPriorCommitmentFor', count);
  return count < rounds ? t('findingNoPriorCommitmentSome', count, rounds) : t('findingNoPriorCommitment');
}

const TYPED_SEED = {
  clientSeed: 'findingTypedClientSeed',
  serverSeed: 'findingTypedServerSeed',
  both: 'findingTypedSeeds',
} as const;

const ANSWERS = {
  'no-bet': 'findingBetUnaccountedNoBet',
  'earlier-bet': 'findingBetUnaccountedEarlier',
  'other-game': 'findingBetUnaccountedGame',
  'other-account': 'findingBetUnaccountedAccount',
} as const;

const WORDS: Tellers<FindingCode> = {
  'seed-mismatch': (data, context) => [
    'findingSeedMismatch',
    [
      'findingSeedMismatchWhy',
      !context.setting?.isListed && 'findingSeedMismatchIfSetUp',
      context.setting?.isSeedPerBet !== false && 'findingSeedMismatchIfPerBet',
    ],
    'findingNextEvidence',
    sentence('findingSeedMismatchDetail', hash(data.hash, context), hash(data.seedHash, context) || '—'),
  ],
  'outcome-mismatch': (data, { setting }, count) =>
    data.marked
      ? [{ counted: 'handFinding' }, 'handFindingWhy', 'handFindingNext', whichBet(data)]
      : [
          { counted: 'findingOutcomeMismatch' },
          [
            data.tried ? 'findingTriedMethodWhy' : 'findingOutcomeMismatchWhy',
            !data.tried && count >= (setting?.games[data.game] ?? 0) && 'findingOutcomeMismatchIfAll',
          ],
          data.tried ? 'findingLikelyCauseNext' : 'findingNextEvidence',
          whichBet(data),
          data.tried && t('findingTriedMethod'),
          data.confirmed === false && t('findingUnconfirmedMethod'),
        ],
  'bet-changed': (data, { setting }, count) => [
    { counted: 'findingBetChanged' },
    ['findingBetChangedWhy', mayHaveSteps(data.game, count, setting) && 'findingBetChangedIfSteps'],
    'findingNextEvidence',
    differenceDetail(data),
  ],
  'payout-mismatch': (data) =>
    isHashChainGame(data.game) && Number(data.shown) === 0
      ? [
          { counted: 'findingCashOutDropped' },
          'findingCashOutDroppedWhy',
          'findingUnpaidNext',
          payoutDetail(data),
        ]
      : data.expected === undefined
        ? [{ counted: 'findingUnpaid' }, 'findingUnpaidWhy', 'findingUnpaidNext', payoutDetail(data)]
        : [
            { counted: 'findingPayoutMismatch' },
            'findingPayoutMismatchWhy',
            'findingPayoutMismatchNext',
            payoutDetail(data),
          ],
  'next-hash-broken': (data, context) => [
    'findingNextHashBroken',
    'findingNextHashBrokenWhy',
    'findingNextEvidence',
    sentence('findingNextHashBrokenDetail', hash(data.promised, context), hash(data.active, context)),
  ],
  ...CRASH_WORDS,
  'client-seed-changed': ({ sent, used, lookAlike }) => [
    'findingClientSeedChanged',
    [
      'findingClientSeedChangedWhy',
      unspaced(sent).includes(unspaced(used)) && 'findingClientSeedChangedIfCut',
    ],
    'findingNextEvidence',
    t('findingClientSeedChangedDetail', sent, used),
    lookAlike && t('findingClientSeedLookAlike'),
  ],
  'nonce-reused': ({ nonce }) => [
    'findingNonceReused',
    'findingNonceReusedWhy',
    'findingNextEvidence',
    t('findingNonceReusedDetail', String(nonce)),
  ],
  'skipped-wins': (data) => [
    'findingSkippedWins',
    'findingSkippedWinsWhy',
    'findingSkippedWinsNext',
    wouldHaveWon(data, data.skipped),
  ],
  'refused-wins': (data) => [
    'findingRefusedWins',
    'findingRefusedWinsWhy',
    'findingRefusedWinsNext',
    wouldHaveWon(data, data.refused),
  ],
  'edge-every-step': (data, _, count) => [
    'oddsEveryStep',
    ['oddsEveryStepWhy', 'oddsCostWhy'],
    'oddsNext',
    shortOddsDetail({ code: 'edge-every-step', count, data, refs: [] }),
  ],
  'return-below-claim': (data, _, count) => [
    'oddsBelow',
    ['oddsBelowWhy', 'oddsCostWhy'],
    data.claimSource === 'player' ? 'oddsNextTyped' : 'oddsNext',
    shortOddsDetail({ code: 'return-below-claim', count, data, refs: [] }),
  ],
  'bet-unaccounted': ({ game, answer }, _, count) => [
    { counted: 'findingBetUnaccounted' },
    [
      'findingBetUnaccountedWhy',
      (count > 1 || answer !== 'other-account') && 'findingBetUnaccountedIfTwice',
      (count > 1 || answer === 'other-account') && 'findingBetUnaccountedIfSwitched',
    ],
    'findingBetUnaccountedNext',
    t(ANSWERS[answer], gameName(game)),
  ],
  'terms-differ': (data) => {
    const detail = differenceDetail(data);
    if (data.field === 'payout')
      return [{ counted: 'findingPaidLess' }, 'findingPaidLessWhy', 'findingPaidLessNext', detail];
    const isMoney = data.field === 'amount' || data.field === 'currency';
    const why = isMoney ? 'findingTermsDifferMoneyWhy' : 'findingTermsDifferWhy';
    return [{ counted: 'findingTermsDiffer' }, why, 'findingTermsDifferNext', detail];
  },
  'pair-changed-unasked': ({ sent, used }) =>
    sent === undefined
      ? [
          'findingPairChangedUnasked',
          'findingPairChangedUnaskedWhy',
          'findingPairChangedUnaskedNext',
          sentence('findingPairChangedUnaskedDetail', used),
        ]
      : [
          'findingPairChangedLost',
          'findingPairChangedLostWhy',
          'findingPairChangedUnaskedNext',
          sentence('findingClientSeedChangedDetail', sent, used),
        ],
  'screen-differs': ({ subject, screen, reply }) => [
    'findingScreenDiffers',
    'findingScreenDiffersWhy',
    'findingScreenDiffersNext',
    subject === 'board'
      ? t('findingScreenDiffersBoard')
      : sentence('findingScreenDiffersValue', screen, reply),
  ],
  'typed-seed': ({ typed = 'both' }) => [TYPED_SEED[typed], 'findingTypedSeedWhy', 'findingTypedSeedNext'],
  'impossible-result': (data) => [
    'findingImpossibleResult',
    'findingImpossibleResultWhy',
    'findingImpossibleResultNext',
    whichBet(data),
  ],
  'method-disagrees': ({ fitting, failing }) => [
    { text: plural('findingMethodDisagrees', failing) },
    'findingMethodDisagreesWhy',
    'findingMethodDisagreesNext',
    t('findingMethodDisagreesDetail', fitting),
  ],
  'seed-exposed-early': () => [
    'findingSeedExposedEarly',
    'findingSeedExposedEarlyWhy',
    'findingSeedExposedEarlyNext',
  ],
  'unanswered-bet': (data) => [
    { counted: 'findingUnansweredBet' },
    'findingUnansweredBetWhy',
    'findingUnansweredBetNext',
    whichBet(data),
    data.multiplier !== undefined && t('findingUnansweredBetPaid', times(data.multiplier)),
  ],
  'late-commitment': () => ['findingLateCommitment', 'findingLateCommitmentWhy', 'findingLateCommitmentNext'],
  'nonce-gap': ({ missing, cause }) => {
    const detail = plural('findingNonceGapDetail', missing);
    return cause === 'paused'
      ? ['findingNonceGapPaused', 'findingNonceGapPausedWhy', 'findingNonceGapNext', detail]
      : ['findingNonceGap', 'findingNonceGapWhy', 'findingNonceGapNext', detail];
  },
  'no-prior-commitment': ({ cause }, { stated, rounds }, count) =>
    stated
      ? ['findingTimingUnproven', 'findingTimingUnprovenWhy', 'findingTimingUnprovenNext']
      : [
          { text: noCommitmentFor(count, rounds) },
          ['findingNoPriorCommitmentWhy', cause !== 'imported' && 'findingNoPriorCommitmentIfWatched'],
          cause === 'imported' ? 'findingTimingUnprovenNext' : 'findingNoPriorCommitmentNext',
          t(WHY_NO_COMMITMENT[cause]),
        ],
  'order-unknown': () => ['findingOrderUnknown', 'findingOrderUnknownWhy', 'findingNextNothing'],
  'deal-not-described': ({ game, from, until }) => [
    'findingDealNotDescribed',
    'findingDealNotDescribedWhy',
    'findingNextNothing',
    from === undefined || until === undefined
      ? sentence('findingDealNotDescribedEven', gameName(game))
      : sentence('findingDealNotDescribedUneven', gameName(game), formatUtcDay(from), formatUtcDay(until)),
  ],
  'site-chose-client-seed': () => [
    'findingSiteChoseClientSeed',
    'findingSiteChoseClientSeedWhy',
    'findingSiteChoseClientSeedNext',
  ],
  'biased-scheme': (data) => [
    { text: biasHeadline(biasIn(data)) },
    'findingBiasedSchemeWhy',
    'findingNextNothing',
    biasDetail(biasIn(data)),
  ],
  'recording-interrupted': ({ reason }) => [
    'findingRecordingInterrupted',
    'findingRecordingInterruptedWhy',
    'findingRecordingInterruptedNext',
    reason === 'body-missing' ? t('harGapMissing') : reason === 'body-cut' && t('harGapCut'),
  ],
  'method-variant': ({ game, variant }) => [
    'findingMethodVariant',
    'findingMethodVariantWhy',
    'findingNextNothing',
    sentence('findingMethodVariantDetail', gameName(game), variant),
  ],
  overpaid: (data) => [
    { counted: 'findingOverpaid' },
    'findingOverpaidWhy',
    'findingNextNothing',
    payoutDetail(data),
  ],
  'counter-disagrees': ({ counter }) => [
    'findingCounterDisagrees',
    'findingCounterDisagreesWhy',
    'findingCounterDisagreesNext',
    sentence('findingCounterDisagreesDetail', counter),
  ],
  'clock-changed': () => ['findingClockChanged', 'findingClockChangedWhy', 'findingNextNothing'],
  'likely-cause': (data) => [
    'findingLikelyCause',
    data.cause === 'may-be-hash' ? 'findingUnprovenCauseWhy' : 'findingLikelyCauseWhy',
    'findingLikelyCauseNext',
    describeCause(data),
  ],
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

function headlineOf(headline: Words[0], count: number): string {
  if (typeof headline === 'string') return t(headline);
  return 'counted' in headline ? plural(headline.counted, count) : headline.text;
}

export function describeFinding<C extends FindingCode>(
  { code, count, data }: Finding<C>,
  context: FindingContext = {},
): FindingWords {
  const [headline, explanation, next, ...figures] = WORDS[code](data, context, count);
  const isCounted = typeof headline === 'object' && 'counted' in headline;
  const detail = joinSentences(figures) || undefined;
  return {
    level: FINDING_LEVELS[code],
    headline: headlineOf(headline, count),
    explanation: joinSentences([explanation].flat().map((key) => key && t(key))),
    detail: detail && isCounted && count > 1 ? t('findingFirstCase', detail) : detail,
    next: t(next),
  };
}

const LEVELS = {
  mismatch: 'findingLevelMismatch',
  warning: 'findingLevelWarning',
  note: 'findingLevelNote',
} as const;

export const levelName = (level: FindingLevel): string => t(LEVELS[level]);

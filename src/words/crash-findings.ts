import type { FindingCode } from '../core/verdict.ts';
import { formatNumber } from './format.ts';
import { sentence } from './sentences.ts';
import { t } from './t.ts';
import { hash, type Tellers } from './telling.ts';

/** The findings that only crash has. */
export const CRASH_WORDS = {
  'chain-broken': (data, context) => [
    'findingChainBroken',
    'findingChainBrokenWhy',
    'findingNextEvidence',
    data.number
      ? sentence(
          'findingChainBrokenGames',
          hash(data.later, context),
          hash(data.earlier, context),
          data.number,
          data.number - data.steps,
        )
      : sentence('findingChainBrokenDetail', hash(data.later, context), hash(data.earlier, context)),
  ],
  'chain-unanchored': (data, context) => [
    'findingChainUnanchored',
    'findingChainUnanchoredWhy',
    'findingChainUnanchoredNext',
    sentence('findingChainUnanchoredDetail', hash(data.hash, context), hash(data.end, context)),
  ],
  'cash-out-ignored': ({ seconds }) => [
    { counted: 'findingCashOutIgnored' },
    'findingCashOutIgnoredWhy',
    'findingCashOutIgnoredNext',
    seconds > 0 && t('findingCashOutIgnoredDetail', formatNumber(seconds, 0)),
  ],
  'win-untold': ({ target }) => [
    { counted: 'findingWinUntold' },
    'findingWinUntoldWhy',
    'findingUnpaidNext',
    target > 0 && t('findingWinUntoldDetail', formatNumber(target, 2)),
  ],
  'result-changed': ({ first, second }) => [
    { counted: 'findingResultChanged' },
    'findingResultChangedWhy',
    'findingResultChangedNext',
    first !== undefined &&
      second !== undefined &&
      t('findingResultChangedDetail', formatNumber(first, 2), formatNumber(second, 2)),
  ],
  'salt-changed': () => [
    { counted: 'findingSaltChanged' },
    'findingSaltChangedWhy',
    'findingSaltChangedNext',
  ],
  'beacon-unsigned': ({ drandRound }) => [
    'findingBeaconUnsigned',
    'findingBeaconUnsignedWhy',
    'findingBeaconUnsignedNext',
    drandRound !== undefined && t('findingBeaconUnsignedDetail', String(drandRound)),
  ],
  'beacon-before-bet': ({ seconds }) => [
    'findingBeaconBeforeBet',
    'findingBeaconBeforeBetWhy',
    'findingBeaconBeforeBetNext',
    seconds > 0 && t('findingBeaconBeforeBetDetail', formatNumber(seconds, 0)),
  ],
} satisfies Partial<Tellers<FindingCode>>;

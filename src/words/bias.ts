import type { Bias } from '../core/bias/bias.ts';
import { formatMonth, formatNumber, formatPercent, formatPercentage } from './format.ts';
import { gameName } from './names.ts';
import { t } from './t.ts';

export function biasHeadline(bias: Bias): string {
  return 'dealtReturn' in bias
    ? t(
        'biasCosts',
        gameName(bias.game),
        formatPercentage(bias.dealtReturn),
        formatPercentage(bias.fairReturn),
      )
    : t('biasUneven', gameName(bias.game));
}

/** The size of a bias. */
export function biasDetail(bias: Bias): string {
  switch (bias.kind) {
    case 'tiles':
      return t('biasTiles', bias.firstTile, bias.lastTile, bias.likelier, bias.outOf, bias.others);
    case 'remainder': {
      const { favoured, range, likelier, others, outOf } = bias;
      return t(
        'biasRemainder',
        favoured,
        range,
        formatPercent(likelier / others - 1),
        likelier,
        outOf,
        others,
      );
    }
    case 'places':
      return t('biasPlaces', formatPercentage(bias.highest), formatPercentage(bias.lowest));
    case 'first-place':
      return t('biasFirstPlace', formatPercentage(bias.highest), formatPercentage(bias.lowest));
    case 'neighbours':
      return t('biasNeighbours', formatPercentage(bias.chance, 0), formatPercentage(bias.even, 0));
    case 'slot-chances':
      return t('biasSlots', bias.rows, bias.slot + 1, bias.oneIn, bias.fairOneIn);
    case 'costly-shuffle':
      return t('biasShuffle', formatMonth(Date.parse(bias.month)), formatNumber(bias.margin));
  }
}

import type { Bias } from '../core/bias/bias.ts';
import { formatMonth, formatNumber, formatPercent } from './format.ts';
import { gameName } from './names.ts';
import { t } from './t.ts';

const percent = (figure: number, places = 2): string => formatPercent(figure / 100, places);

export function biasHeadline(bias: Bias): string {
  return 'dealtReturn' in bias
    ? t('biasCosts', gameName(bias.game), percent(bias.dealtReturn), percent(bias.fairReturn))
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
      return t('biasPlaces', percent(bias.highest), percent(bias.lowest));
    case 'first-place':
      return t('biasFirstPlace', percent(bias.highest), percent(bias.lowest));
    case 'neighbours':
      return t('biasNeighbours', percent(bias.chance, 0), percent(bias.even, 0));
    case 'slot-chances':
      return t('biasSlots', bias.rows, bias.slot + 1, bias.oneIn, bias.fairOneIn);
    case 'costly-shuffle':
      return t('biasShuffle', formatMonth(Date.parse(bias.month)), formatNumber(bias.margin));
  }
}

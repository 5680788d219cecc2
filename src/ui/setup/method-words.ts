import type { Draw, DrawOf, MethodSpec, NumberSpec } from '../../core/schemes/spec.ts';
import { dealWords } from '../../words/method-options.ts';
import { type MessageKey, t } from '../../words/t.ts';

export const REDUCTIONS: Record<NumberSpec['reduce'], MessageKey> = {
  scale: 'setupReduceScale',
  'scale-up': 'setupReduceScaleUp',
  'scale-nearest': 'setupReduceNearest',
  modulo: 'setupReduceModulo',
  unbiased: 'setupReduceUnbiased',
};

/** The ways that a player can pick for mines. */
export const DRAWINGS: Record<Exclude<DrawOf<'sample'>['by'], 'combination'>, MessageKey> = {
  remove: 'setupDrawRemove',
  'swap-backward': 'setupDrawBackward',
  'swap-forward': 'setupDrawForward',
  'swap-by-position': 'setupDrawByPosition',
  'swap-by-one': 'methodSwapByOne',
  sort: 'setupDrawSort',
  'skip-repeats': 'setupDrawSkip',
  'rotate-sort': 'methodRotateSort',
};

export function numberWords({ digits, reduce, rejectFrom, fresh }: NumberSpec): string {
  const read = t(fresh ? 'setupDigitsFresh' : 'setupDigits', digits, t(REDUCTIONS[reduce]));
  return rejectFrom ? t('setupDigitsBelow', read, rejectFrom) : read;
}

/** How the numbers become the result. */
export function resultWords(game: string, spec: MethodSpec): string {
  return [drawWords(spec.draw), dealWords(game, spec)].filter(Boolean).join('. ');
}

function drawWords(draw: Draw): string | undefined {
  if (draw.kind === 'limbo') return t(draw.nearest ? 'setupDrawLimboNearest' : 'setupDrawLimbo', draw.edge);
  if (draw.kind === 'each') return undefined;
  if (draw.kind === 'sample') {
    if (draw.by === 'combination') return t('methodCombination');
    if (draw.deck)
      return t(draw.fromEnd ? 'methodShuffledLast' : 'methodShuffledFirst', t(DRAWINGS[draw.by]));
    return t(draw.fromEnd ? 'setupDrawTilesLast' : 'setupDrawTiles', t(DRAWINGS[draw.by]), draw.first);
  }
  const first = draw.kind === 'roll' ? (draw.first ?? 0) : 0;
  if (draw.kind === 'roll' && draw.unrounded) {
    return t('setupDrawUnrounded', first / draw.divisor, (first + draw.range) / draw.divisor);
  }
  return t('setupDrawRoll', first / draw.divisor, (first + draw.range - 1) / draw.divisor);
}

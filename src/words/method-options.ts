import type { Draw, MethodSpec } from '../core/schemes/spec.ts';
import { cardName, howDealt, pocketName } from './names.ts';
import { t } from './t.ts';

/** Enough of a list to know it by. */
const startOf = (list: number[], name: (entry: number) => string) => list.slice(0, 5).map(name).join(', ');

function drawOptions(game: string, draw: Draw): (string | false | undefined)[] {
  switch (draw.kind) {
    case 'limbo': {
      const { bust } = draw;
      const rule =
        typeof bust === 'object' &&
        (bust.digits ? t('methodBustByHash', bust.digits, bust.every) : t('methodBustByNumber', bust.every));
      return [
        draw.formula === 'discounted' && t('methodDiscounted'),
        bust === 'unknown' ? t('methodBustUnknown') : rule,
      ];
    }
    case 'sample':
      return [
        draw.size !== undefined && draw.count !== undefined && t('methodKeno', draw.count, draw.size),
        draw.traps && t('methodTraps'),
        draw.deck && t('methodDeck', startOf(draw.deck, cardName)),
        draw.deck && draw.byRow && t('methodReshuffled'),
        draw.decks !== undefined && t('methodDecks', draw.decks),
      ];
    case 'each':
      return [
        draw.chances && t('methodChances'),
        draw.bits && t(draw.bits === 'high' ? 'methodBitsHigh' : 'methodBitsLow'),
        draw.reversed && t(game === 'flip' ? 'methodReversedFlip' : 'methodReversedPlinko'),
        draw.pockets && t('methodPockets', draw.pockets.length, startOf(draw.pockets, pocketName)),
        draw.deck && t('methodDeck', startOf(draw.deck, cardName)),
        draw.rankThenSuit && t('methodRankThenSuit'),
        draw.noTies && t('methodNoTies'),
      ];
    default:
      return [];
  }
}

/** How a game turns its numbers into a result, and what this method does otherwise than most. */
export function dealWords(game: string, { numbers, draw }: MethodSpec): string {
  const isRestated = game === 'flip' && draw.kind === 'each' && draw.reversed;
  return [
    numbers.modulus && t('methodModulus', numbers.modulus),
    numbers.wraps && t('methodWraps'),
    !isRestated && howDealt(game),
    ...drawOptions(game, draw),
  ]
    .filter(Boolean)
    .join(' ');
}

import type { Outcome } from '../../../core/play.ts';
import { cardName, rankOf, SUITS } from '../../../words/names.ts';
import { t } from '../../../words/t.ts';
import { classes, type DrawingProps, differ } from './drawing.ts';

/** Card by card where both sides know the order of the deal, and otherwise as two heaps. */
function differences(outcome: Outcome, against: Outcome): boolean[] {
  if (outcome.cards && against.cards)
    return outcome.cards.map((card, at) => differ(card, against.cards?.[at]));
  const left = [...(against.cards ?? against.hands?.flat() ?? [])];
  return (outcome.cards ?? outcome.hands?.flat() ?? []).map((card) => {
    const at = left.indexOf(card);
    if (at >= 0) left.splice(at, 1);
    return at < 0;
  });
}

export function CardsDrawing({ outcome, against }: DrawingProps) {
  const hands = outcome.cards ? [outcome.cards] : (outcome.hands ?? []);
  const marks = against ? differences(outcome, against) : [];
  const label = t('drawCards', hands.map((hand) => hand.map(cardName).join(' ')).join('; '));
  return (
    <div class="hands" role="img" aria-label={label}>
      {hands.map((hand, place) => {
        const before = hands.slice(0, place).flat().length;
        return (
          <div key={place} class="hand">
            {hand.map((card, at) => (
              <span
                key={at}
                class={classes('playing-card', card % 4 < 2 && 'red', marks[before + at] && 'differs')}
              >
                {rankOf(card)}
                <span>{SUITS[card % 4]}</span>
              </span>
            ))}
          </div>
        );
      })}
    </div>
  );
}

import { FACE_DOWN } from '../../../core/card-codes.ts';
import { unmatchedPlaces } from '../../../core/differences.ts';
import type { Outcome } from '../../../core/play.ts';
import { cardName, rankOf, suitOf } from '../../../words/names.ts';
import { t } from '../../../words/t.ts';
import { Captioned } from './captioned.tsx';
import { classes, type DrawingProps, differ, range } from './drawing.ts';

const POKER_HAND = 5;

interface Props {
  hands: number[][];
  /** Places count through all the hands. */
  differing: number[];
  held?: number[] | undefined;
  /** How many cards came into play. */
  played?: number | undefined;
  look?: 'poker';
}

const namesOf = (cards: number[]) => cards.map(cardName).join(' ');

function Hands({ hands, differing, held = [], played = Infinity, look }: Props) {
  return (
    <div class={classes('hands', look)} role="img" aria-label={t('drawCards', hands.map(namesOf).join('; '))}>
      {hands.map((hand, place) => {
        const before = hands.slice(0, place).flat().length;
        return (
          <div key={place} class="hand">
            {hand.map((card, at) => (
              <span
                key={at}
                class={classes(
                  'playing-card',
                  /[♦♥]/.test(suitOf(card)) && 'red',
                  held.includes(before + at) && 'held',
                  before + at >= played && 'unplayed',
                  differing.includes(before + at) && 'differs',
                )}
              >
                {rankOf(card)}
                <span>{suitOf(card)}</span>
              </span>
            ))}
          </div>
        );
      })}
    </div>
  );
}

const inOrder = (cards: number[] = [], other: number[] = []) =>
  range(cards.length).filter(
    (place) => ![cards[place], other[place]].includes(FACE_DOWN) && differ(cards[place], other[place]),
  );

/** Card by card where both sides know the order of the deal, and otherwise as two heaps. */
function differingCards(outcome: Outcome, against: Outcome): number[] {
  if (outcome.cards && against.cards) return inOrder(outcome.cards, against.cards);
  const heap = ({ cards, hands = [] }: Outcome) => cards ?? hands.flat();
  return unmatchedPlaces(heap(outcome), heap(against));
}

export function CardsDrawing({ outcome, against }: DrawingProps) {
  const hands = outcome.cards ? [outcome.cards] : (outcome.hands ?? []);
  return <Hands hands={hands} differing={against ? differingCards(outcome, against) : []} />;
}

/** The cards in the order dealt, and then those whose order is not known. */
const pokerCards = ({ cards = [], hands = [] }: Outcome) => [
  ...cards,
  ...hands.flat().filter((card) => !cards.includes(card)),
];

/** The first hand, and under it the cards that replace those not held. */
export function PokerDrawing({ params: { held }, outcome, against = {} }: DrawingProps) {
  const [cards, other] = [pokerCards(outcome), pokerCards(against)];
  const ordered = Math.min(outcome.cards?.length ?? 0, against.cards?.length ?? 0);
  const rest = other.length < cards.length ? [] : unmatchedPlaces(cards.slice(ordered), other.slice(ordered));
  const differing = [...inOrder(outcome.cards, against.cards), ...rest.map((place) => place + ordered)];
  const first = cards.slice(0, POKER_HAND);
  const kept = first.filter((_card, place) => held?.includes(place));
  return (
    <Captioned caption={held && (held.length > 0 ? t('drawHeld', namesOf(kept)) : t('drawNoneHeld'))}>
      <Hands
        hands={[first, cards.slice(POKER_HAND)].filter((hand) => hand.length > 0)}
        differing={differing}
        held={held}
        played={held && 2 * POKER_HAND - kept.length}
        look="poker"
      />
    </Captioned>
  );
}

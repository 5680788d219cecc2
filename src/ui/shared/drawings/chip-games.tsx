import { unmatchedPlaces } from '../../../core/differences.ts';
import { GEM_ALIASES } from '../../../core/games/diamonds.ts';
import { payOfCard } from '../../../core/games/packs.ts';
import { spelled } from '../../../core/games/shapes/faces.ts';
import { tileOf } from '../../../core/games/snakes.ts';
import { times } from '../../../words/figures.ts';
import { t } from '../../../words/t.ts';
import { Icon } from '../icon.tsx';
import { type Chip, Chips } from './chips.tsx';
import { type DrawingProps, levelText } from './drawing.ts';

const PICTURES = ['heads', 'tails', 'rock', 'paper', 'scissors'] as const;

/** `played` is how many the bet went for, if that is known. */
const partAt = (place: number, played = 0): Chip['part'] =>
  played === 0 ? undefined : place < played ? 'picked' : 'unplayed';

export function DiamondsDrawing({ outcome, differences }: DrawingProps) {
  const chips = spelled(outcome.gems, GEM_ALIASES).map((text) => ({ text, picture: <Icon name="gem" /> }));
  return <Chips chips={chips} differing={differences.places} />;
}

export function GuessesDrawing({
  params,
  outcome,
  differences,
  field,
}: DrawingProps & { field: 'flips' | 'throws' }) {
  const guesses = spelled(params.moves);
  const chips = spelled(outcome[field]).map(
    (text, place): Chip => ({
      text,
      picture: <Icon name={PICTURES.find((name) => name === text) ?? 'incomplete'} />,
      note: guesses[place] && t('drawGuess', guesses[place]),
      part: partAt(place, guesses.length),
    }),
  );
  return <Chips chips={chips} differing={differences.places} />;
}

export function SnakesDrawing({ params, outcome: { totals = [] }, differences }: DrawingProps) {
  const chips = totals.map((total, roll): Chip => {
    const tile = total >= 2 && total <= 12 ? tileOf(params, total, roll) : undefined;
    const note = tile === undefined ? undefined : tile === 0 ? t('drawSnake') : times(tile);
    return { text: String(total), note, part: partAt(roll, params.stepCount) };
  });
  const caption = levelText(params, params.stepCount !== undefined && t('drawWentFor', params.stepCount));
  return <Chips chips={chips} differing={differences.places} caption={caption} />;
}

export function TarotDrawing({ params, outcome: { multipliers = [] }, differences }: DrawingProps) {
  const chips = multipliers.map((card) => ({ text: times(card) }));
  return <Chips chips={chips} differing={differences.places} look="cards" caption={levelText(params)} />;
}

/** The order of a pack means nothing, so both sides are sorted. */
export function PacksDrawing({ outcome, against }: DrawingProps) {
  const cards = (outcome.cardIds ?? []).toSorted((a, b) => a - b);
  const other = against?.cardIds ?? [];
  const chips = cards.map((card) => ({
    text: t('drawCardNumber', String(card)),
    note: payOfCard(card) > 0 ? times(payOfCard(card)) : undefined,
  }));
  // A card that the other side left out is no difference.
  return <Chips chips={chips} differing={other.length < cards.length ? [] : unmatchedPlaces(cards, other)} />;
}

export function DrillDrawing({ params: { drill, target }, outcome, differences }: DrawingProps) {
  const chips = (outcome.multipliers ?? []).map(
    (depth, place): Chip => ({
      text: times(depth, 2),
      note: t('drawDrill', place + 1),
      part: place + 1 === drill ? 'picked' : undefined,
    }),
  );
  const terms = [
    drill && t('drawDrillPicked', drill),
    target !== undefined && t('drawTarget', times(target)),
  ];
  const caption = terms.filter(Boolean).join(' · ');
  return <Chips chips={chips} differing={differences.places} look="wide" caption={caption} />;
}

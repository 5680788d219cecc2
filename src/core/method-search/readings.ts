// The readings that are worth trying on one column: those of its game, with the sizes and decks that it could come from.
import { cardOf, DECK, FACE_DOWN, NUMBERED } from '../card-codes.ts';
import { GAMES } from '../games/catalogue.ts';
import { repeat } from '../games/shapes/counting.ts';
import { candidateReadings, type Reading } from '../schemes/candidates.ts';
import type { Draw } from '../schemes/spec.ts';
import type { Column } from './columns.ts';
import { commonest, couldSpan } from './fields.ts';

const KENO_SIZES = [40, 80, 20, 25, 30, 36, 45, 48, 49, 50, 60, 70, 90, 100];
const SHOES = [6, 8];
/** A casino that alters a result gives a possible one. */
const MOST_IMPOSSIBLE = 0.1;

/** A deck by suits and a deck by ranks, each from the 13 codes of its ranks. */
const bothLayouts = (ranks: number[]): number[][] => [
  repeat(DECK, (place) => ranks[place % 13] as number),
  repeat(DECK, (place) => ranks[place >> 2] as number),
];

function decksFor({ field, shown }: Column): number[][] {
  // Ace low, then ace high.
  if (field.ranksOnly)
    return [12, 0].flatMap((lowest) => bothLayouts(repeat(13, (place) => cardOf((lowest + place) % 13))));
  const cards = shown.flatMap(({ outcome }) => outcome.cards ?? []).filter((card) => card !== FACE_DOWN);
  const numbered = (first: number, size: number) => repeat(size, (place) => NUMBERED + first + place);
  return Math.max(...cards) - NUMBERED > 14
    ? [numbered(0, DECK), numbered(1, DECK)]
    : [1, 2, 0].flatMap((first) => bothLayouts(numbered(first, 13)));
}

function withDecks(readings: Reading[], decks: number[][]): Reading[] {
  const dealt = readings.flatMap(({ numbers, draw }) =>
    decks.map((deck) => ({ numbers, draw: { ...draw, deck } })),
  );
  const rarer = dealt.flatMap(({ numbers, draw }): Reading[] => {
    if (draw.kind === 'each')
      return draw.deck[0] === draw.deck[1] ? [{ numbers, draw: { ...draw, rankThenSuit: true } }] : [];
    const isShoe =
      draw.kind === 'sample' &&
      draw.by === 'swap-backward' &&
      !draw.byRow &&
      numbers.digits === 8 &&
      !numbers.wraps;
    return isShoe ? SHOES.map((decks) => ({ numbers, draw: { ...draw, decks } })) : [];
  });
  return [...dealt, ...rarer];
}

function withKenoSizes(readings: Reading[], { shown }: Column): Reading[] {
  const draws = shown.map(({ outcome }) => outcome.drawn ?? []);
  const whole = commonest(draws, ({ length }) => length);
  const count = whole[0]?.length ?? 0;
  if (count < 5 || whole.length * 2 < draws.length) return [];
  const sizes = KENO_SIZES.filter((size) =>
    couldSpan(size, Math.max(...whole.flat()), whole.length * count * 0.5),
  );
  return sizes.flatMap((size) =>
    size === 40 && count === 10
      ? readings
      : readings.map(({ numbers, draw }) => ({ numbers, draw: { ...draw, size, count } })),
  );
}

/** Whether the draw could give nearly all that the column shows. */
function couldGive({ field, shown }: Column, draw: Draw): boolean {
  const game = GAMES.get(field.game);
  const dealable = shown.filter(({ params }) => !game?.problem?.(params, draw));
  const isInSteps = (roll = 0) =>
    draw.kind !== 'roll' ||
    draw.unrounded ||
    Math.abs(roll * draw.divisor - Math.round(roll * draw.divisor)) < 0.01;
  const possible = dealable.filter(
    ({ params, outcome }) => game?.canGive(outcome, params, draw) && isInSteps(outcome.roll),
  );
  if (possible.length === 0 || possible.length < dealable.length * (1 - MOST_IMPOSSIBLE) - 0.5) return false;
  if (draw.kind !== 'roll') return true;
  const reached = Math.max(...possible.map(({ outcome }) => outcome.roll ?? 0)) * draw.divisor;
  return couldSpan(draw.range, Math.min(draw.range, reached + 1), possible.length);
}

/** The commonest first. */
export function readingsFor(column: Column): Reading[] {
  const { game, path } = column.field;
  let readings = candidateReadings(game);
  if (game === 'keno') readings = withKenoSizes(readings, column);
  if (path === '$cards' || path === '$player') readings = withDecks(readings, decksFor(column));
  const verdicts = new Map<string, boolean>();
  return readings.filter(({ draw }) => {
    const key = JSON.stringify(draw);
    if (!verdicts.has(key)) verdicts.set(key, couldGive(column, draw));
    return verdicts.get(key);
  });
}

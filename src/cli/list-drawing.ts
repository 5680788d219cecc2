import { spinsToDraw, unmatchedPlaces } from '../core/differences.ts';
import { REELS, TILES } from '../core/games/blue-samurai.ts';
import { resultText } from '../core/games/catalogue.ts';
import type { Outcome } from '../core/play.ts';
import { harmless, table } from './layout.ts';
import { say } from './words.ts';

type Mark = (text: string, differs: boolean) => string;

const COLUMNS = 5;
const MOST_SPINS = 4;

const inRows = (cells: string[], length: number): string[][] =>
  Array.from({ length: Math.ceil(cells.length / length) }, (_, row) =>
    cells.slice(row * length, (row + 1) * length),
  );

function spinLines(spins: string[][][], differing: number[]): string[] {
  const drawn = spinsToDraw(spins.length, differing, MOST_SPINS);
  const lines = drawn.flatMap((spin) => [
    ...(spins.length > 1 ? [say('drawSpin', spin + 1)] : []),
    ...table(spins[spin] ?? [], 0),
  ]);
  return spins.length > drawn.length ? [...lines, say('drawMoreSpins', spins.length - drawn.length)] : lines;
}

/** A result that has no board. `places` are those of its list that contradict `other`. */
export function listLines(
  game: string,
  outcome: Outcome,
  other: Outcome,
  places: number[],
  mark: Mark,
): string[] {
  const cells = (list: (string | number)[], differing = places) =>
    list.map((entry, place) => mark(harmless(String(entry)), differing.includes(place)));
  const { cardIds, holes, spins, symbols, multipliers, totals } = outcome;
  if (cardIds) {
    const cards = cardIds.toSorted((a, b) => a - b);
    const others = other.cardIds ?? [];
    return [cells(cards, others.length < cards.length ? [] : unmatchedPlaces(cards, others)).join('')];
  }
  if (holes) return cells(holes.map((round) => round.toSorted((a, b) => a - b).join(' ')));
  if (spins)
    return spinLines(
      cells(spins.map((stops) => stops.join(' '))).map((spin) => [[spin]]),
      places,
    );
  if (symbols) {
    // A line to a reel.
    const reelsOf = (spin: string[]) => REELS.map((height) => spin.splice(0, height));
    return spinLines(
      inRows(cells(symbols), TILES).map(reelsOf),
      places.map((place) => Math.floor(place / TILES)),
    );
  }
  const list = multipliers ?? totals ?? outcome.gems ?? outcome.flips ?? outcome.throws;
  if (list) return table(inRows(cells(list), COLUMNS), 0);
  if (outcome.safeSteps !== undefined) return [say('drawClearSteps', outcome.safeSteps)];
  return [resultText(game, outcome) ?? ''];
}

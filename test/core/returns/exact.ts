// Returns as fractions of BigInts, by counting. It shares no code with `src`.
export type Fraction = [bigint, bigint];

export const times = ([a, b]: Fraction, [c, d]: Fraction): Fraction => [a * c, b * d];
export const plus = ([a, b]: Fraction, [c, d]: Fraction): Fraction => [a * d + c * b, b * d];
export const over = (top: number, bottom: number): Fraction => [BigInt(top), BigInt(bottom)];
export const inverse = ([a, b]: Fraction): Fraction => [b, a];
export const percent = ([a, b]: Fraction): number => Number((a * 10n ** 14n) / b) / 1e12;

/** Cut, or rounded to the nearest. */
export function written([a, b]: Fraction, places: number, nearest = false): string {
  const scale = 10n ** BigInt(places);
  const units = (2n * a * scale + (nearest ? b : 0n)) / (2n * b);
  return `${units / scale}.${String(units % scale).padStart(places, '0')}`;
}

export function fractionOf(text: string): Fraction {
  const [whole, part = ''] = text.split('.');
  return [BigInt(whole + part), 10n ** BigInt(part.length)];
}

/** Follows the ball row by row. */
export function plinkoChances(rows: number): Fraction[] {
  let paths = [1n];
  for (let row = 0; row < rows; row++)
    paths = [...paths, 0n].map((left, slot) => left + (paths[slot - 1] ?? 0n));
  return paths.map((count) => [count, 2n ** BigInt(rows)]);
}

/** Follows the draw number by number. */
export function kenoChances(picks: number, numbers = 40, drawn = 10): Fraction[] {
  let orders = Array.from({ length: picks + 1 }, (_, hits) => BigInt(hits === 0));
  let all = 1n;
  for (let draw = 0; draw < drawn; draw++) {
    const left = numbers - draw;
    orders = orders.map(
      (count, hits) =>
        count * BigInt(left - (picks - hits)) + (orders[hits - 1] ?? 0n) * BigInt(picks - hits + 1),
    );
    all *= BigInt(left);
  }
  return orders.map((count) => [count, all]);
}

export const wheelChances = (segments: number): Fraction[] => Array(segments).fill(over(1, segments));

/** Places the mines one by one, each beside the picks. */
export function minesChance(mines: number, picks: number, tiles = 25): Fraction {
  let chance = over(1, 1);
  for (let placed = 0; placed < mines; placed++)
    chance = times(chance, over(tiles - picks - placed, tiles - placed));
  return chance;
}

export const tableReturn = (chances: Fraction[], cents: number[]): number =>
  percent(chances.map((chance, entry) => times(chance, over(cents[entry], 100))).reduce(plus));

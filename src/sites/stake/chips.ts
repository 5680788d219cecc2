import { figure, type JsonObject, list, object, word } from '../toolkit/json.ts';

/** What lies on each place of a table. */
export type Chips = [place: string, amount: number][];

/** Stake's names for the places of roulette, by the clients of poky1084. A `row` keeps its name: no source says at which edge the first lies. */
const PLACES = /^(?:number|color|parity)(\w+)$|^range0?(\d\d?)(\d\d)$/;

function placeOf(name: string): string {
  const [, place, from, to] = PLACES.exec(name) ?? [];
  return place ?? (from ? `${from}-${to}` : name);
}

export const rouletteChips = (from: JsonObject): Chips =>
  ['numbers', 'colors', 'parities', 'ranges', 'rows']
    .flatMap((kind) => list(from[kind]).map(object))
    .map(({ value, amount }) => [placeOf(word(value) ?? ''), figure(amount) ?? 0]);

export const baccaratChips = (from: JsonObject): Chips =>
  ['player', 'banker', 'tie'].map((side) => [side, figure(from[side]) ?? 0]);

export const totalOf = (chips: Chips): number =>
  Number(chips.reduce((sum, [, amount]) => sum + amount, 0).toPrecision(14));

/** Shares of the stake and not amounts, so that they stay when the player hides those. */
export function sharesOf(chips: Chips): Record<string, number> | undefined {
  const stake = totalOf(chips);
  const shares = new Map<string, number>();
  for (const [place, amount] of chips) {
    if (amount > 0) shares.set(place, Number(((shares.get(place) ?? 0) + amount / stake).toPrecision(9)));
  }
  return shares.size > 0 ? Object.fromEntries(shares) : undefined;
}

import { chanceOfSlot } from '../../core/games/shapes/counting.ts';

/** The site wrote its chances to ten places. */
const WHOLE = 1e10;

/**
 * By risk, rows and slot: the chances, out of `WHOLE`, that were not those of a falling ball. From the site's script, as
 * saved by paulocentr/winnacom.
 */
const CHANGED: Readonly<Record<string, Record<number, Record<number, number>>>> = {
  low: {
    8: { 0: 19762983, 4: 2753674517 },
    9: { 0: 96794, 4: 2481024752, 9: 18878454 },
    10: { 0: 96058, 5: 2472887575, 10: 7485117 },
    11: { 0: 97792, 1: 42108638, 2: 268554687, 5: 2277032498, 9: 268554687, 11: 97010 },
    12: { 0: 95805, 1: 7943749, 6: 2281902653, 12: 96856 },
    13: { 0: 98870, 1: 96514, 6: 2122209395, 7: 2094726562, 12: 6402600, 13: 98870 },
    14: { 0: 96301, 1: 98232, 2: 31181839, 7: 2137007598, 13: 98831, 14: 96301 },
    15: { 0: 98735, 1: 98868, 2: 19530623, 7: 1985689644, 14: 98630, 15: 98735 },
    16: { 0: 96168, 1: 97470, 2: 95379, 3: 81408415, 8: 2009074574, 14: 97213, 15: 99066, 16: 96168 },
  },
  medium: {
    8: { 0: 31870833, 4: 2741566667 },
    9: { 0: 13013963, 4: 2467454787 },
    10: { 0: 5570486, 5: 2465132639 },
    11: { 0: 528183, 2: 268554687, 5: 2260214005, 9: 268554687 },
    12: { 0: 98832, 6: 2258884324, 12: 1759032 },
    13: { 0: 99176, 1: 15561401, 6: 2097276710, 7: 2094726562, 13: 99822 },
    14: { 0: 97504, 1: 5829438, 7: 2098466526, 14: 98720 },
    15: { 0: 98344, 1: 985555, 7: 1967811592, 15: 98650 },
    16: { 0: 99993, 1: 299303, 8: 1966054369, 16: 99069 },
  },
  high: {
    8: { 0: 35373610, 4: 2738063890 },
    9: { 0: 17049006, 4: 2463419744 },
    10: { 0: 8364042, 5: 2462339083 },
    11: { 0: 3914485, 2: 268554687, 5: 2256827703, 9: 268554687 },
    12: { 0: 1784097, 5: 1934251059 },
    13: { 0: 802376, 5: 1571463249 },
    14: { 0: 377343, 6: 1833118751, 7: 2094726562 },
    15: { 0: 139576, 6: 1527570385 },
    16: { 0: 99831, 6: 1222021482, 16: 107691 },
  },
};

export const RISKS = Object.keys(CHANGED);

/** Each slot's chance if the ball goes left or right evenly at every row. */
export const evenChances = (rows: number): number[] =>
  Array.from({ length: rows + 1 }, (_, slot) => Math.round(chanceOfSlot(rows, slot) * WHOLE) / WHOLE);

/** The site's own. None for a board that it did not have. */
export function unevenChances(risk: string, rows: number): number[] {
  const changed = CHANGED[risk]?.[rows];
  if (!changed) return [];
  return evenChances(rows).map((even, slot) => (changed[slot] === undefined ? even : changed[slot] / WHOLE));
}

import type { ListedTable, Period } from '../returns/offer.ts';
import type { PayTables } from './tables.ts';

/** A plinko row is kept from the centre outwards: 0.5 1 2 is 2 1 0.5 1 2 on four rows. */
const allSlots = (half: readonly number[], rows: number): number[] => [
  ...half.slice(rows % 2 === 0 ? 1 : 0).reverse(),
  ...half,
];

/** A site's pay tables, as `SiteRules.payTables` lists them. */
export function listedTables(game: 'plinko' | 'keno', tables: PayTables, period: Period): ListedTable[] {
  return Object.entries(tables).flatMap(([risk, sizes]) =>
    Object.entries(sizes).map(([size, row]) => ({
      game,
      risk,
      pays: game === 'plinko' ? allSlots(row, Number(size)) : row,
      ...period,
    })),
  );
}

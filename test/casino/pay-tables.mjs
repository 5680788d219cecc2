const PLINKO_FROM_CENTRE = [0.5, 1, 1.1, 1.2, 1.4, 1.4, 2, 9, 16];

/** Keno for five numbers at classic risk, plinko for 16 rows at low risk, and every ten segments of the low wheel. */
const TABLES = {
  keno: [0, 0.25, 1.4, 4.1, 16.5, 36],
  plinko: [...PLINKO_FROM_CENTRE.slice(1).reverse(), ...PLINKO_FROM_CENTRE],
  wheel: [1.5, 1.2, 1.2, 1.2, 0, 1.2, 1.2, 1.2, 1.2, 0],
};

/** Each prize less 3%, to the cent. */
export const shaved = (table) => table.map((prize) => Math.round(prize * 97) / 100);

/** What a game pays while these switches are on. */
export const payTable = (game, switches) =>
  switches.has('shave-table') ? shaved(TABLES[game]) : TABLES[game];

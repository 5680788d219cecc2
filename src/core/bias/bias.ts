/** Plinko by a table of chances: the slot that it shorts the most, from 0, with its chance and a falling ball's. */
type SlotChances = { kind: 'slot-chances'; rows: number; slot: number; oneIn: number; fairOneIn: number };

/** How a method favours some results: the data of a `biased-scheme` note. Chances and returns are percentages. */
export type Bias = { game: string } & (
  | {
      /** The tiles from the first to the last each get `likelier` of a draw's values, and the rest `others`. */
      kind: 'tiles';
      firstTile: number;
      lastTile: number;
      likelier: number;
      others: number;
      outOf: number;
    }
  | {
      /** The same of `favoured` of the `range` results of a draw. */
      kind: 'remainder';
      favoured: number;
      range: number;
      likelier: number;
      others: number;
      outOf: number;
    }
  | {
      /** The chances of the likeliest place and of the least likely: to be drawn at all, or to be drawn first. */
      kind: 'places' | 'first-place';
      highest: number;
      lowest: number;
    }
  | {
      /** How often the second entry drawn is the first one's neighbour in the site's list, and how often it should be. */
      kind: 'neighbours';
      chance: number;
      even: number;
    }
  | SlotChances
  | (SlotChances & { fairReturn: number; dealtReturn: number })
  | {
      /** What the best play returned in `month`, on a fair deck and, by simulation, on this deal. */
      kind: 'costly-shuffle';
      fairReturn: number;
      dealtReturn: number;
      margin: number;
      month: string;
    }
);

/** The released type of a note's data is any flat record. One from before there were kinds is of tiles. */
export const biasIn = (data: Record<string, string | number>): Bias => ({ kind: 'tiles', ...data }) as Bias;

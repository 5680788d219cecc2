export const TABLE_GAMES = ['plinko', 'keno', 'wheel'] as const;
export type TableGame = (typeof TABLE_GAMES)[number];
export const isTableGame = (game: string): game is TableGame =>
  game === 'plinko' || game === 'keno' || game === 'wheel';

/** `rules` is what we know of a listed site, and `flag` is `--advertised`. */
export type OfferSource = 'rules' | 'reply' | 'label' | 'player' | 'flag';

interface Seen {
  source: OfferSource;
  /** Such as the label's words, the reply's key or the site's help page. */
  where?: string;
  /** When it was seen, in milliseconds since 1970. */
  at?: number;
}

/** The return that a site advertises. */
export interface Claim extends Seen {
  /** With the places that were written, since "99" says less than "99.00". A house edge of 1% is "99". */
  percent: string;
  /** Absent if it is made for all games. */
  game?: string;
}

/** What each result of one setting pays for each unit staked. */
export interface PayTable extends Seen {
  /**
   * Plinko: every slot from the left. Keno: from no hit upwards. Wheel: every segment. A ladder: each step, from the
   * first. `null` is a pay that is not known.
   */
  pays: readonly (number | null)[];
}

/** The time for which something is known to have held, in milliseconds since 1970. */
export interface Period {
  from: number;
  until: number;
}

/** A table that a listed site was seen to pay by. It serves only the bets of its period. */
export interface ListedTable extends Period {
  game: TableGame;
  risk: string;
  pays: readonly number[];
}

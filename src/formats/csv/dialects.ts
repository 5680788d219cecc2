import type { ColumnMeanings } from '../meanings.ts';
import { columnNamed, type Header } from './header.ts';

/** A site's or a tool's own table, whose names mean something else than they do elsewhere. */
export interface Dialect {
  /** It is known by having all of these. */
  marks: string[];
  columns: ColumnMeanings;
  /** What its rows leave unsaid. */
  site?: string;
  game?: string;
  /** Its rolls are always in the unit that the site shows. */
  hasShownRolls?: true;
}

const DIALECTS: Dialect[] = [
  {
    marks: ['Verification link', 'Number'],
    // "Payout" is the multiplier on offer, also for a bet that lost.
    columns: {
      'Verification link': 'link',
      Number: 'result',
      Hash: 'id',
      Payout: 'unused',
      'Bet amount': 'unused',
      Currency: 'unused',
    },
    site: 'duckdice',
    game: 'dice',
    hasShownRolls: true,
  },
  // DiceBot
  {
    marks: ['lucky', 'hash', 'server', 'client', 'chance'],
    columns: { lucky: 'result', hash: 'serverSeedHash', server: 'serverSeed', client: 'clientSeed' },
    game: 'dice',
  },
];

export const dialectOf = (header: Header): Dialect | undefined =>
  DIALECTS.find(({ marks }) => marks.every((name) => columnNamed(header, name) >= 0));

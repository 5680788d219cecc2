import type { Provenance } from '../complete-rounds.ts';
import type { ColumnMeanings } from '../meanings.ts';
import { columnNamed, type Header } from './header.ts';

/** A site's or a tool's own table, whose names mean something else than they do elsewhere. */
export interface Dialect extends Provenance {
  /** It is known by having all of these. */
  marks: string[];
  columns: ColumnMeanings;
  /** What its rows leave unsaid. */
  site?: string;
  game?: string;
  /** What it writes for a bet without a nonce. */
  noNonce?: string;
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
    marks: ['lucky', 'server', 'client'],
    columns: { lucky: 'result', hash: 'serverSeedHash', server: 'serverSeed', client: 'clientSeed' },
    game: 'dice',
    noNonce: '-1',
  },
  // The log's own
  { marks: ['Verdict', 'Server Seed Hash', 'Safe', 'Hit'], columns: { Method: 'method' }, isRecord: true },
];

export const dialectOf = (header: Header): Dialect | undefined =>
  DIALECTS.find(({ marks }) => marks.every((name) => columnNamed(header, name) >= 0));

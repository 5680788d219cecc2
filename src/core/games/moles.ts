import type { DrawOf } from '../schemes/spec.ts';
import type { Terms } from './game.ts';
import { areBetween, isWholeBetween } from './shapes/counting.ts';
import { withLadder } from './shapes/pay.ts';
import { NO_ROWS, type Rows, rowByRow } from './shapes/rows.ts';

export const HOLES = 7;

const sizeOf = ({ moles }: Terms<'moles'>): Rows =>
  isWholeBetween(moles, 1, HOLES - 1) ? { rows: moles === 1 ? 8 : 9, columns: HOLES, safe: moles } : NO_ROWS;

const rounds = rowByRow<'moles', 'holes'>('holes', sizeOf);

/** The moles hide afresh for each hit, and a miss loses. */
export const moles = withLadder<'moles' | 'picks', 'holes', DrawOf<'sample'>>(
  {
    ...rounds,
    settings: [
      { name: 'moles', kind: 'number', min: 1, max: HOLES - 1, initial: 3, decides: 'outcome' },
      { name: 'picks', kind: 'list', decides: 'payout' },
    ],
    problem(terms) {
      const { picks = [] } = terms;
      if (sizeOf(terms) === NO_ROWS) return 'moles';
      return picks.length <= sizeOf(terms).rows && areBetween(picks, 0, HOLES - 1) ? undefined : 'picks';
    },
  },
  rounds.ladder,
);

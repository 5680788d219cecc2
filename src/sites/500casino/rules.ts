// From the audit ProvablyFair-org/500casino-towers, whose rounds run from November 2024 to October 2026.
import { gameRule } from '../../core/games/game-rule.ts';
import { towerOf } from '../../core/games/tower.ts';
import { edgeAtEveryStep } from '../../core/payouts/ladder.ts';
import { payoutRule } from '../../core/payouts/payout-rule.ts';
import type { Params } from '../../core/play.ts';
import { SHA256_OF_TEXT } from '../../core/schemes/commitment.ts';
import { FLOATS_52, sample } from '../../core/schemes/parts.ts';
import { siteRules } from '../../core/site-rules.ts';

const towers = towerOf(
  new Map([
    ['easy', { rows: 10, columns: 3, safe: 2 }],
    ['medium', { rows: 10, columns: 2, safe: 1 }],
    ['hard', { rows: 10, columns: 3, safe: 1 }],
  ]),
);

const problem: typeof towers.problem = (terms: Params, draw) =>
  towers.problem?.(terms, draw) ?? (terms.gameSeed ? undefined : 'gameSeed');

/** There is no nonce. The game seed starts as the account id, and is hashed once for each game. */
export const fiveHundredCasino = siteRules({
  id: '500casino',
  name: '500 Casino',
  seeding: 'pair',
  firstNonces: [0],
  commitments: [SHA256_OF_TEXT],
  advertised: { tower: { percent: '95', seen: '2026-10', source: 'the help centre' } },
  games: {
    tower: gameRule(
      { ...towers, problem },
      {
        confirmed: true,
        methods: {
          standard: ({ gameSeed }) => ({
            digest: { hash: 'sha256', key: '{server}', message: '{client}:{label}:{row}', label: gameSeed },
            numbers: FLOATS_52,
            draw: { ...sample('combination', 0), traps: true, byRow: true },
          }),
        },
        settings: [{ name: 'gameSeed', kind: 'text', decides: 'outcome' }],
        payout: payoutRule({
          pricing: edgeAtEveryStep(towers.ladder),
          edge: 5,
          // Amounts are whole units of 1/1666 dollar, shown to the cent. One unit is 0.6% of a stake of ten cents.
          rounding: { relative: 0.006, amount: 0.01 },
          table: 'ProvablyFair-org/500casino-towers',
        }),
      },
    ),
  },
});

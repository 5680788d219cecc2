import { gameRule } from '../../core/games/game-rule.ts';
import { plinko, plinkoPricing } from '../../core/games/plinko.ts';
import { listedTables } from '../../core/payouts/listed-tables.ts';
import { payoutRule } from '../../core/payouts/payout-rule.ts';
import type { Params } from '../../core/play.ts';
import type { Period } from '../../core/returns/offer.ts';
import type { Version } from '../../core/rules.ts';
import { SHA256_OF_TEXT } from '../../core/schemes/commitment.ts';
import { floatStream } from '../../core/schemes/float-stream.ts';
import { EACH } from '../../core/schemes/parts.ts';
import type { DrawOf, MethodSpec } from '../../core/schemes/spec.ts';
import { siteRules } from '../../core/site-rules.ts';
import { PLINKO_TABLES } from '../stake/pay-tables.ts';
import { evenChances, RISKS, unevenChances } from './chance-tables.ts';

type Spec = MethodSpec<DrawOf<'each'>>;

/** As dated by ProvablyFair-org/winna-plinko, whose end is "about 10 March". */
const UNEVEN: Period = { from: Date.UTC(2025, 11, 17), until: Date.UTC(2026, 2, 11) - 1 };

/** How the site has dealt since is not known, so the two honest ways are both tried. */
const VERSIONS: readonly [Version, ...Version[]] = [
  { name: 'each-row', isDescribed: true },
  { name: 'even-table' },
  { name: 'uneven-table', period: UNEVEN },
];

const ROWS = [8, 9, 10, 11, 12, 13, 14, 15, 16];
const byChances = (chances: number[]): Spec => floatStream({ kind: 'each', chances });
const byRows = (chancesOf: (rows: number) => number[]) =>
  new Map<number | undefined, Spec>(ROWS.map((rows) => [rows, byChances(chancesOf(rows))]));

const EACH_ROW = floatStream(EACH);
const UNKNOWN = byChances([]);
const EVEN_TABLES = byRows(evenChances);
const UNEVEN_TABLES = new Map<string | undefined, typeof EVEN_TABLES>(
  RISKS.map((risk) => [risk, byRows((rows) => unevenChances(risk, rows))]),
);

function methodOf({ version, risk, rows }: Params): Spec {
  // Its fourth level, extreme, is a lottery with chances that no ball has.
  if (risk !== undefined && !UNEVEN_TABLES.has(risk)) return UNKNOWN;
  if (version === 'uneven-table') return UNEVEN_TABLES.get(risk)?.get(rows) ?? UNKNOWN;
  return version === 'even-table' ? (EVEN_TABLES.get(rows) ?? UNKNOWN) : EACH_ROW;
}

const { low, medium, high } = PLINKO_TABLES;
const TABLES = { low, medium, high };

export const winna = siteRules({
  id: 'winna',
  name: 'Winna',
  seeding: 'pair',
  firstNonces: [1],
  commitments: [SHA256_OF_TEXT],
  payTables: listedTables('plinko', TABLES, UNEVEN),
  games: {
    plinko: gameRule(plinko, {
      confirmed: true,
      methods: { standard: methodOf },
      versions: VERSIONS,
      result: 'slot',
      settings: [
        { name: 'risk', kind: 'choice', values: RISKS, decides: 'outcome' },
        { name: 'version', kind: 'choice', values: VERSIONS.map(({ name }) => name), decides: 'outcome' },
      ],
      payout: payoutRule({
        pricing: plinkoPricing(TABLES),
        edge: 0,
        // Only stakes of a cent were seen, so a larger one may be paid to the cent.
        rounding: { relative: 1e-9, amount: 1e-8, coarse: { places: 2, fromStake: 0.1 } },
        period: UNEVEN,
      }),
    }),
  },
});

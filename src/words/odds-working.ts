// The calculator's answer and working, as the command and the pages both tell them.
import { groupBy } from '../core/group-by.ts';
import type { OddsAnswer, OddsRow } from '../core/returns/calculator.ts';
import { formatNumber, formatPercentage } from './format.ts';
import { pascalCase } from './keys.ts';
import { joinSentences } from './sentences.ts';
import { t } from './t.ts';

export function oddsHeadline({ kind, return: figure, lowest, highest, rows }: OddsAnswer): string {
  const last = rows.findLast(({ pay }) => pay !== null)?.entry ?? 1;
  if (figure !== null)
    return kind === 'ladder'
      ? t('calcReturnsAt', formatPercentage(figure), last)
      : t('calcReturns', formatPercentage(figure));
  return highest === null
    ? t('calcReturnsAtLeast', formatPercentage(lowest))
    : t('calcReturnsBetween', formatPercentage(lowest), formatPercentage(highest));
}

function againstClaim({
  advertised,
  isBelowClaim,
  return: figure,
  lowest,
  highest,
  rows,
}: OddsAnswer): string | undefined {
  if (advertised === undefined) return undefined;
  const claim = formatPercentage(advertised, 8);
  if (!isBelowClaim) {
    if ((figure ?? lowest) >= advertised) return t('calcNotBelow', claim);
    return t(figure === null ? 'calcUndecided' : 'calcWithinRounding', claim);
  }
  if (figure === null) return t('calcBelowAtLeast', formatNumber(advertised - (highest ?? 0), 2), claim);
  const worst = figure > lowest + 0.5 && rows.find((row) => row.percent === lowest);
  return worst
    ? t('calcStepBelow', worst.entry, formatPercentage(lowest), claim)
    : t('calcBelow', formatNumber(advertised - figure, advertised - figure < 0.01 ? 6 : 2), claim);
}

/** Mostly a slot was left out. */
const isLopsided = ({ game, rows }: OddsAnswer): boolean =>
  game === 'plinko' && rows.some(({ pay }, slot) => pay !== null && (rows.at(-1 - slot)?.pay ?? pay) !== pay);

/** What the figure means, and how it stands to the claim. */
export function oddsRemarks(answer: OddsAnswer): string {
  const meaning =
    answer.return === null ? t('calcSomeUnknown') : t('calcMeans', formatNumber(answer.return, 2));
  return joinSentences([
    againstClaim(answer) ?? meaning,
    answer.fallsEachStep && t('calcFalls'),
    isLopsided(answer) && t('calcLopsided'),
  ]);
}

export interface OddsWorking {
  how: string;
  head: string[];
  body: string[][];
  /** Of a table. */
  total: string[] | undefined;
}

function chanceText({ chance, ways }: OddsRow): string {
  if (ways && ways[1] < 1e5) return t('calcWays', ...ways);
  return chance < 1e-4 && chance > 0
    ? t('calcWays', 1, Math.round(1 / chance))
    : `${formatNumber(chance * 100, 4, 4)}%`;
}

/** A wheel's segments are all as likely, so those that pay the same are one line, which counts them. */
function bySegments(rows: readonly OddsRow[]): OddsRow[] {
  return [...groupBy(rows, ({ pay }) => pay)].map(([pay, alike]): OddsRow => {
    const chance = alike.reduce((sum, row) => sum + row.chance, 0);
    const ways = alike[0]?.ways && { ways: [alike.length, rows.length] satisfies OddsRow['ways'] };
    return { entry: alike.length, chance, pay, percent: pay === null ? null : chance * pay * 100, ...ways };
  });
}

const ENTRIES = { plinko: 'calcSlot', keno: 'calcHits', wheel: 'calcSegments' } as const;

export function oddsWorking({ game, kind, rows, return: figure }: OddsAnswer): OddsWorking {
  const entry =
    game === 'plinko' || game === 'keno' || game === 'wheel'
      ? ENTRIES[game]
      : kind === 'ladder'
        ? 'calcStep'
        : 'calcResult';
  const share = (value: number | null) => (value === null ? '?' : `${formatNumber(value, 4, 4)}%`);
  return {
    how: t(`calcHow${pascalCase(kind)}`),
    head: [t(entry), t('calcChance'), t('calcPays'), t(kind === 'table' ? 'calcShare' : 'calcReturn')],
    body: (game === 'wheel' ? bySegments(rows) : rows).map((row) => [
      kind === 'threshold' ? t('calcWin') : formatNumber(row.entry),
      chanceText(row),
      row.pay === null ? '?' : `${formatNumber(row.pay)}×`,
      share(row.percent),
    ]),
    total: kind === 'table' && figure !== null ? [t('calcTotal'), '', '', share(figure)] : undefined,
  };
}

import { bandOf } from '../core/books/band.ts';
import {
  addTotals,
  type Line,
  longestRun,
  NO_TOTALS,
  netOf,
  roundsIn,
  totalsBy,
} from '../core/books/lines.ts';
import type { FindingCode } from '../core/verdict.ts';
import { formatNumber } from './format.ts';
import { plural, t } from './t.ts';

/** What the sessions of some rounds were found to be, which the books alone cannot say. */
export interface Standing {
  hasMismatch: boolean;
  warnings: readonly FindingCode[];
}

const MISSING_WINS: FindingCode[] = ['skipped-wins', 'refused-wins'];
/** Two or three losses in a row tell a player nothing. */
const SHORTEST_RUN = 4;

/** The answer to "Was it just bad luck?". The verdict decides it, and the odds only say how common such luck is. */
export function luckAnswer(lines: readonly Line[], { hasMismatch, warnings }: Standing): string {
  const all = lines.reduce((sum, line) => addTotals(sum, line), NO_TOTALS);
  if (hasMismatch || all.mismatch > 0) return t('luckMismatch');
  if (warnings.some((code) => MISSING_WINS.includes(code))) return t('luckMissingWins');
  if (all.waiting > 0) return plural('luckWaiting', all.waiting);
  if (all.unchecked > 0) return plural('luckUnchecked', all.unchecked);
  if (warnings.length > 0) return t('luckWarning');
  const lost = totalsBy(lines, ({ currency }) => currency).filter((sum) => Number(netOf(sum)) < 0);
  if (lost.length === 0) return t(all.unpriced > 0 ? 'luckUnpriced' : 'luckNoLoss');
  if (lost.some(({ withoutOdds }) => withoutOdds > 0)) return t('luckUnpriced');
  return t(lost.some((sum) => Number(netOf(sum)) < bandOf(sum).low * (1 + 1e-9)) ? 'luckRare' : 'luckCommon');
}

/** The longest run of losses, and how often chance gives one. */
export function losingRunText(lines: readonly Line[]): string | undefined {
  const all = lines.reduce((sum, line) => addTotals(sum, line), NO_TOTALS);
  const run = longestRun(all);
  if (!run || run.length < SHORTEST_RUN) return undefined;
  const rarity = run.oneIn < 1e15 ? formatNumber(run.oneIn, 0) : t('luckBeyondCounting');
  return t('luckRun', run.length, rarity, roundsIn(all));
}

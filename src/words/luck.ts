import { bandOf } from '../core/books/band.ts';
import {
  addTotals,
  type Line,
  longestRun,
  NO_TOTALS,
  netOf,
  roundsIn,
  type Totals,
  totalsBy,
} from '../core/books/lines.ts';
import { isShortOdds } from '../core/short-odds.ts';
import type { FindingCode } from '../core/verdict.ts';
import { formatNumber } from './format.ts';
import { LANGUAGE, plural, t } from './t.ts';

/** What the sessions of some rounds were found to be, which the books alone cannot say. */
export interface AuditFindings {
  hasMismatch: boolean;
  /** As `doubtsOfLuck` gives them. */
  warnings: readonly FindingCode[];
}

const MISSING_WINS: FindingCode[] = ['skipped-wins', 'refused-wins'];
/** Two or three losses in a row tell a player nothing. */
const SHORTEST_RUN = 4;
/** From here on, a rarity has no everyday name. */
const UNHEARD_OF = 1e15;

/** For each kind of loss: the answer where all is proven, and where only the hash was not seen before play. */
const ANSWERS = {
  none: ['luckNoLoss', 'luckUnseenHashNoLoss'],
  unknown: ['luckUnpriced', 'luckUnseenHash'],
  common: ['luckCommon', 'luckUnseenHashCommon'],
  rare: ['luckRare', 'luckUnseenHashRare'],
} as const;

const sumOf = (lines: readonly Line[]): Totals =>
  lines.reduce((sum, line) => addTotals(sum, line), NO_TOTALS);

function lossIn(lines: readonly Line[]): keyof typeof ANSWERS {
  if (lines.some(({ unpriced }) => unpriced > 0)) return 'unknown';
  const lost = totalsBy(lines, ({ currency }) => currency).filter((sum) => Number(netOf(sum)) < 0);
  if (lost.length === 0) return 'none';
  if (lost.some(({ withoutOdds }) => withoutOdds > 0)) return 'unknown';
  return lost.some((sum) => Number(netOf(sum)) < bandOf(sum).low * (1 + 1e-9)) ? 'rare' : 'common';
}

/** The answer to "Was it just bad luck?". The verdict decides it, and the odds only say how common such luck is. */
export function luckAnswer(lines: readonly Line[], { hasMismatch, warnings }: AuditFindings): string {
  const all = sumOf(lines);
  if (hasMismatch || all.mismatch > 0) return t('luckMismatch');
  if (warnings.some((code) => MISSING_WINS.includes(code))) return t('luckMissingWins');
  if (warnings.some((code) => isShortOdds(code) || code === 'biased-scheme'))
    return t(lossIn(lines) === 'none' ? 'oddsLuckNoLoss' : 'oddsLuck');
  if (all.waiting > 0) return plural('luckWaiting', all.waiting);
  if (all.unchecked > 0) return plural('luckUnchecked', all.unchecked);
  if (all.match === 0) return t('luckNoRounds');
  if (warnings.some((code) => code !== 'no-prior-commitment')) return t('luckWarning');
  return t(ANSWERS[lossIn(lines)][warnings.length > 0 ? 1 : 0]);
}

/** The longest run of losses, and how often chance gives one. */
export function losingRunText(lines: readonly Line[]): string | undefined {
  const all = sumOf(lines);
  const run = longestRun(all);
  if (!run || run.length < SHORTEST_RUN) return undefined;
  if (run.oneIn >= UNHEARD_OF) return t('luckRunUnheardOf', run.length, roundsIn(all));
  const inWords = new Intl.NumberFormat(LANGUAGE, { notation: 'compact', compactDisplay: 'long' });
  const rarity = run.oneIn < 1e6 ? formatNumber(run.oneIn, 0) : inWords.format(run.oneIn);
  return t('luckRun', run.length, roundsIn(all), rarity);
}

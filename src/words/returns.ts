import { joinedGap } from '../core/returns/joined.ts';
import type { Claim, Period } from '../core/returns/offer.ts';
import {
  type BelowClaim,
  type GameReturn,
  gapGames,
  type ReturnSpan,
  type TableReturn,
} from '../core/returns/report.ts';
import { type ShortOdds, totalGap } from '../core/short-odds.ts';
import {
  formatDate,
  formatDays,
  formatMoney,
  formatMonth,
  formatNumber,
  formatPercentage,
  formatUtcDay,
} from './format.ts';
import { formatList } from './list.ts';
import { gameName } from './names.ts';
import { joinSentences } from './sentences.ts';
import { plural, t } from './t.ts';

/** How to write a time: a complaint needs it in UTC. */
export type FormatTime = (at: number) => string;

const localTime: FormatTime = (at) => formatDays(at, at);

export const formatReturn = (percent: number | string): string => formatPercentage(Number(percent), 4);

/** "99%", "91.35% to 99%", or "at least 62.5%" where unknown prizes leave it open. */
export function formatSpan({ lowest, highest, isRange }: ReturnSpan): string {
  if (lowest === highest) return formatReturn(lowest);
  if (isRange && lowest === 0) return t('oddsAtMost', formatReturn(highest));
  if (isRange && highest === 100) return t('oddsAtLeast', formatReturn(lowest));
  return t(isRange ? 'oddsBetween' : 'oddsSpan', formatReturn(lowest), formatReturn(highest));
}

const SOURCES = {
  rules: 'oddsFromRules',
  reply: 'oddsFromReply',
  label: 'oddsFromLabel',
  player: 'oddsFromPlayer',
  flag: 'oddsFromFlag',
} as const;

/** "the page (“RTP 99%”, 31 Dec 2026)" */
function sourceText({ source, where, at }: Omit<Claim, 'percent'>, formatTime: FormatTime): string {
  // Of many a listed claim only the month is known.
  const when = at === undefined ? undefined : (source === 'rules' ? formatMonth : formatTime)(at);
  const place = where && (source === 'rules' ? where : t('oddsQuoted', where));
  const facts = formatList([place, when].filter((fact): fact is string => Boolean(fact)));
  return facts ? t('oddsSourceWith', t(SOURCES[source]), facts) : t(SOURCES[source]);
}

const claimSourceText = (claim: Claim, formatTime: FormatTime): string =>
  t('oddsClaimSource', formatReturn(claim.percent), sourceText(claim, formatTime));

function knownForText({ from, until }: Partial<Period> = {}): string | false {
  return (
    from !== undefined &&
    until !== undefined &&
    t('oddsKnownBetween', formatUtcDay(from), formatUtcDay(until))
  );
}

const SIZES = { plinko: 'oddsRows', keno: 'oddsPicks' } as const;

/** "Plinko, 16 rows, low" */
export function tableName(game: string, { size, risk }: Pick<TableReturn, 'size' | 'risk'>): string {
  const unit = game === 'plinko' || game === 'keno' ? SIZES[game] : 'oddsSegments';
  return formatList([gameName(game), plural(unit, size), ...(risk ? [risk] : [])]);
}

/** As the calculator reads them, in any country. */
export const paysText = (pays: readonly (number | null)[]): string => pays.map((pay) => pay ?? '?').join(' ');

const TABLE_SOURCES = { bets: 'oddsTableFromBets', rules: 'oddsTableFromRules' } as const;

export function tableSourceText(table: TableReturn, formatTime: FormatTime = localTime): string {
  const { source, at } = table;
  const known = table.pays.filter((pay) => pay !== null).length;
  return joinSentences([
    source === 'bets' || source === 'rules'
      ? t(TABLE_SOURCES[source])
      : t('oddsTableSource', sourceText({ source, at }, formatTime)),
    known < table.pays.length && t('oddsPartlyKnown', known, table.pays.length),
    knownForText(table.period),
    table.hasOwnChances && t('oddsOwnChances'),
  ]);
}

function changeText(game: string, table: TableReturn, formatTime: FormatTime): string | undefined {
  const { before, changedAt } = table;
  if (!before) return undefined;
  const figures = [tableName(game, table), formatSpan(before), formatSpan(table)];
  return changedAt === undefined
    ? t('oddsChanged', ...figures)
    : t('oddsChangedAt', ...figures, formatTime(changedAt));
}

/** "Plinko returns 97%, against 99% advertised." */
export function returnSentence(one: ReturnSpan & Pick<GameReturn, 'game' | 'claim'>): string {
  const [name, span] = [gameName(one.game), formatSpan(one)];
  return one.claim
    ? t('oddsReturnsAgainst', name, span, formatReturn(one.claim.percent))
    : t('oddsReturns', name, span);
}

/** What a game's figures rest on, and which time they are about. */
export function returnNotes(one: GameReturn, formatTime: FormatTime = localTime): string {
  const { game, claim, basis, isRange, tables = [] } = one;
  return joinSentences([
    claim && claimSourceText(claim, formatTime),
    basis === 'rules' && t('oddsByRules'),
    isRange && t('oddsSomeUnknown'),
    ...new Set(tables.map(({ period }) => knownForText(period))),
    ...tables.map((table) => changeText(game, table, formatTime)),
  ]);
}

export const gameReturnText = (one: GameReturn, formatTime?: FormatTime): string =>
  joinSentences([returnSentence(one), returnNotes(one, formatTime)]);

function worstBetText({ code, data }: ShortOdds): string {
  const [name, percent] = [gameName(data.game), formatReturn(data.percent)];
  if (code === 'edge-every-step') {
    const steps = t('oddsEveryStepDetail', name, formatReturn(data.first), percent, data.step);
    return joinSentences([steps, data.claim && t('oddsAdvertised', formatReturn(data.claim))]);
  }
  const figures = [name, percent, formatReturn(data.claim), formatNumber(data.points, 2)];
  return t(data.isAtMost ? 'oddsBelowAtMost' : 'oddsBelowDetail', ...figures);
}

/** The figures of the worst bet, and the other games whose bets count too. `alike` starts with the widest gap. */
export function gapText(...alike: [ShortOdds, ...ShortOdds[]]): string {
  const [, ...others] = gapGames(joinedGap(alike));
  const names = formatList(
    others.map((game) => gameName(game)),
    'and',
  );
  return joinSentences([worstBetText(alike[0]), others.length > 0 && t('oddsAlsoIn', names)]);
}

/** An average needs no more than cents, or three digits of a small amount. */
const roughly = (amount: number): string => (amount >= 1 ? amount.toFixed(2) : amount.toPrecision(3));

/** Of findings with one code. Undefined where the stakes are hidden or were not seen. */
export function gapCostText(...alike: ShortOdds[]): string | undefined {
  const costs = totalGap(alike).filter(({ amount }) => Number(amount) > 0);
  if (costs.length === 0) return undefined;
  // "200 and 5 USD" would read as 205 dollars.
  const money = (amount: string, currency: string) =>
    currency || costs.length === 1 ? formatMoney(amount, currency) : t('oddsNoCurrency', formatMoney(amount));
  const staked = costs.map(({ staked, currency }) => money(staked, currency));
  const amounts = costs.map(({ amount, currency }) => money(roughly(Number(amount)), currency));
  const isLeast = alike.some(({ code, data }) => code === 'return-below-claim' && data.isAtMost);
  const amount = formatList(amounts, 'and');
  const bets = alike.reduce((sum, { count }) => sum + count, 0);
  return plural('oddsGapCost', bets, formatList(staked, 'and'), isLeast ? t('costAtLeast', amount) : amount);
}

/** The gap in words and in money, for where there is little room. */
export const gapSummary = (finding: ShortOdds): string =>
  joinSentences([gapText(finding), gapCostText(finding)]);

const daysText = (first: string, last: string): string =>
  first === last ? t('oddsBetsOf', first) : t('oddsBetsBetween', first, last);

const NO_TABLE: Partial<BelowClaim> = {};

/** The same with where the claim is from, and the time that it is about. */
export function shortOddsDetail(finding: ShortOdds): string {
  const { claim: percent, claimSource: source, claimWhere: where, claimAt: at, from, to } = finding.data;
  const { tableFrom, tableUntil } = finding.code === 'return-below-claim' ? finding.data : NO_TABLE;
  return joinSentences([
    gapSummary(finding),
    from !== undefined && to !== undefined && daysText(formatDate(from), formatDate(to)),
    percent && source && claimSourceText({ percent, source, where, at }, formatDate),
    knownForText({ from: tableFrom, until: tableUntil }),
  ]);
}

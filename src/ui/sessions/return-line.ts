import type { SessionReport } from '../../core/audit/report.ts';
import { isBelow } from '../../core/returns/claim.ts';
import type { GameReturn } from '../../core/returns/report.ts';
import { isCostlyBias, isShortOdds } from '../../core/short-odds.ts';
import { findingOf } from '../../core/verdict.ts';
import { describeFinding } from '../../words/findings.ts';
import { formatList } from '../../words/list.ts';
import { gameName, namedGames } from '../../words/names.ts';
import { joinSentences } from '../../words/sentences.ts';
import { type MessageKey, plural, t } from '../../words/t.ts';
import type { Tone } from '../shared/notice.tsx';

type Returns = Pick<SessionReport, 'returns' | 'games' | 'rounds' | 'findings'>;

/** In the order of the alphabet, since any other would rank the games. */
export const returnsByName = ({ returns = [] }: Returns): GameReturn[] =>
  returns.toSorted((a, b) => gameName(a.game).localeCompare(gameName(b.game)));

const betsLeftOut = ({ rounds, returns = [] }: Returns): number =>
  returns.reduce((left, { bets }) => left - bets, rounds);

/** The bets without a return, where others have one. */
export function returnsLeftOutText(report: Returns): string | undefined {
  const { games, returns = [] } = report;
  const left = betsLeftOut(report);
  if (left <= 0 || returns.length === 0) return undefined;
  const isWhole = (game: string) => returns.some((one) => one.game === game && one.bets === games[game]);
  const names = namedGames(Object.keys(games).filter((game) => !isWhole(game))).map(([, name]) => name);
  return plural('oddsLeftOut', left, formatList(names));
}

const isMetByRules = ({ basis, lowest, claim, tables }: GameReturn): boolean =>
  basis === 'rules' && claim !== undefined && !isBelow(lowest, claim, tables !== undefined);

/** Why the returns are not known to meet a claim. */
function whyOpen(report: Returns): MessageKey | undefined {
  const { rounds, returns = [] } = report;
  if (rounds === 0) return 'checkNoRounds';
  if (returns.length === 0) return 'oddsNone';
  const claimed = returns.filter(({ claim }) => claim);
  if (claimed.length === 0) return 'oddsNoClaim';
  const unmet = claimed.filter(({ meetsClaim }) => !meetsClaim);
  if (unmet.length > 0) return unmet.every(isMetByRules) ? 'oddsMetByRules' : 'oddsUndecided';
  return claimed.length < returns.length || betsLeftOut(report) > 0 ? 'oddsPartlyMet' : undefined;
}

/** Green only where every bet was held against a claim, on a deal with no known bias. */
export function returnLine(report: Returns): { tone: Tone; text: string } {
  const faults = report.findings.filter((finding) => isShortOdds(finding.code) || isCostlyBias(finding));
  const headlines = faults.map((finding) => t('answerSentence', describeFinding(finding).headline));
  if (headlines.length > 0) return { tone: 'warning', text: joinSentences(headlines) };
  const open = whyOpen(report);
  const isBiased = report.returns?.length && findingOf(report.findings, 'biased-scheme');
  if (!open && !isBiased) return { tone: 'match', text: t('oddsMet') };
  return {
    tone: 'incomplete',
    text: joinSentences([open && t(open), isBiased ? t('oddsBiased') : undefined]),
  };
}

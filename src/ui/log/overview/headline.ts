import type { RoundVerdict } from '../../../core/verdict.ts';
import { owedAmount } from '../../../words/cost.ts';
import { plural, t } from '../../../words/t.ts';
import type { Tone } from '../../shared/notice.tsx';
import type { Overview } from './read-overview.ts';

type Remark = [tone: Tone, text: string];

function problemRemarks({ problems: { count, inPeriod, owed, olderOwed }, hasMismatch }: Overview): Remark[] {
  const older = count - inPeriod;
  const [worth, olderWorth] = [owedAmount(owed), owedAmount(olderOwed)];
  const remarks: Remark[] = [];
  if (inPeriod > 0) {
    const text = worth
      ? plural('overviewProblemsWorth', inPeriod, worth)
      : plural('overviewProblems', inPeriod);
    remarks.push(['mismatch', text]);
  }
  if (older > 0) {
    const text = olderWorth
      ? plural('overviewOlderWorth', older, olderWorth)
      : plural('overviewOlder', older);
    remarks.push(['mismatch', text]);
  }
  return inPeriod === 0 && hasMismatch ? [...remarks, ['info', t('overviewSettled')]] : remarks;
}

const GRAVEST_FIRST: Tone[] = ['mismatch', 'warning', 'waiting', 'incomplete', 'info'];

/** What the log says first. It is an all-clear only when there is nothing else to say. */
export function headlineOf(overview: Overview): { tone: Tone; sentences: string[] } {
  const { totals, warnings, shortOdds, toChange, toFetch, isChecking, isBehind } = overview;
  const rounds = (verdict: RoundVerdict): number => totals.reduce((sum, line) => sum + line[verdict], 0);
  const [match, waiting, unchecked] = [rounds('match'), rounds('waiting'), rounds('unchecked')];
  // Where rounds of the period wait, their number says enough.
  const chores = waiting > 0 ? 0 : toChange.count + toFetch.count;
  const remarks = problemRemarks(overview);
  const warned = warnings.count - shortOdds.inPeriod;
  if (shortOdds.inPeriod > 0) remarks.push(['warning', plural('oddsSessions', shortOdds.inPeriod)]);
  if (warned > 0)
    remarks.push([
      'warning',
      plural(shortOdds.inPeriod > 0 ? 'oddsOtherWarnings' : 'overviewWarnings', warned),
    ]);
  if (waiting > 0) remarks.push(['waiting', plural('overviewWaiting', waiting)]);
  if (chores > 0) {
    const isOlder = toChange.inPeriod + toFetch.inPeriod === 0;
    remarks.push(['waiting', plural(isOlder ? 'overviewOlderWaiting' : 'overviewSessionsWaiting', chores)]);
  }
  if (unchecked > 0) remarks.push(['incomplete', plural('overviewUnchecked', unchecked)]);
  // During play the books are always a few bets behind, which is no news beside anything else.
  if (isChecking || (isBehind && remarks.length === 0)) remarks.push(['waiting', t('overviewChecking')]);

  const tone = GRAVEST_FIRST.find((each) => remarks.some(([own]) => own === each));
  if (tone) return { tone, sentences: remarks.map(([, text]) => text) };
  return match > 0
    ? { tone: 'match', sentences: [plural('overviewAllMatch', match)] }
    : { tone: 'info', sentences: [t('overviewNoPlay')] };
}

// The findings that the odds were worse than they looked. They need no seed, and what they cost is an average.
import { biasIn } from './bias/bias.ts';
import { groupBy } from './group-by.ts';
import { plus } from './money.ts';
import { type GapCost, gapCosts } from './returns/report.ts';
import { type Finding, type FindingCode, warningsIn } from './verdict.ts';

export const SHORT_ODDS = ['edge-every-step', 'return-below-claim'] as const;

export type ShortOdds = Finding<(typeof SHORT_ODDS)[number]>;

export const isShortOdds = (code: FindingCode | undefined): boolean => SHORT_ODDS.some((one) => one === code);

export const shortOddsIn = (findings: readonly Finding[] = []): ShortOdds[] =>
  findings.filter((finding): finding is ShortOdds => isShortOdds(finding.code));

/** Those of several sessions, in one list for each code that starts with the widest gap. */
export const shortOddsByCode = (findings: readonly Finding[]): [ShortOdds, ...ShortOdds[]][] =>
  SHORT_ODDS.flatMap((code) => {
    const alike = shortOddsIn(findings).filter((finding) => finding.code === code);
    const [widest, ...others] = alike.sort((a, b) => b.data.points - a.data.points);
    return widest ? [[widest, ...others]] : [];
  });

/** Only for findings of one code: a bet can raise both, and would count twice. */
export function totalGap(alike: readonly ShortOdds[]): GapCost[] {
  const costs = alike.flatMap(({ data }) => gapCosts(data));
  return [...groupBy(costs, ({ currency }) => currency)].map(([currency, inOne]) => ({
    currency,
    staked: inOne.map(({ staked }) => staked).reduce((sum, more) => plus(sum, more)),
    amount: inOne.map(({ amount }) => amount).reduce((sum, more) => plus(sum, more)),
  }));
}

/** A biased deal that is known to lower the return. */
export const isCostlyBias = (finding: Finding): boolean =>
  finding.code === 'biased-scheme' && 'dealtReturn' in biasIn(finding.data);

/** What keeps a loss from being put down to chance, short of a mismatch. */
export const doubtsOfLuck = (findings: readonly Finding[] = []): FindingCode[] => [
  ...warningsIn(findings),
  ...(findings.some(isCostlyBias) ? (['biased-scheme'] as const) : []),
];

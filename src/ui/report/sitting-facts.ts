import type { AuditedRound } from '../../core/audit/report.ts';
import type { SittingReport } from '../../core/audit/sitting/report.ts';
import { type Finding, findingOf } from '../../core/verdict.ts';
import { endText, linksText } from '../../words/sitting.ts';
import { t } from '../../words/t.ts';
import { type Case, recompute } from './case.ts';
import type { Fact } from './markup.ts';

/** The two hashes that should be linked, and how. */
function breakFacts({ data: { earlier, later, steps, number } }: Finding<'chain-broken'>): Fact[] {
  const named = (label: 'sittingLaterHash' | 'sittingEarlierHash', round: number | undefined) =>
    round === undefined ? t(label) : t('sittingHashOfGame', String(round));
  return [
    [named('sittingEarlierHash', number && number - steps), earlier],
    [named('sittingLaterHash', number), later],
    [t('sittingSteps'), String(steps)],
  ];
}

/** What the casino promised with its chain, and whether the record bears that out. */
export function sittingFacts(subject: Case, sitting: SittingReport): Fact[] {
  if (sitting.commits !== 'chain') return [];
  const [round] = subject.rounds;
  const end = round && sitting.end !== 'unknown' && recompute(subject, round).crash?.publishedEnd;
  const broken = findingOf(subject.report.findings, 'chain-broken');
  return [
    ...(end ? [[t('sittingPublishedEnd'), end.hash] satisfies Fact] : []),
    [t('crashCheckEnd'), endText(sitting)],
    [t('crashCheckLinks'), linksText(sitting)],
    ...(broken ? breakFacts(broken) : []),
  ];
}

export function cashOutFacts({ round: { params } }: AuditedRound): [string, string | undefined][] {
  const figure = (multiplier: number | undefined) => multiplier && t('commonTimes', String(multiplier));
  return [
    [t('sittingAutoCashOut'), figure(params.target) || undefined],
    [t('verifierSettingCashOut'), figure(params.cashOut) || undefined],
  ];
}

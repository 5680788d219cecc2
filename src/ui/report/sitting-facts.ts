import type { AuditedRound } from '../../core/audit/report.ts';
import type { SittingReport } from '../../core/audit/sitting/report.ts';
import { crashRuleOf } from '../../core/chains/crash-rule.ts';
import { chainsOf } from '../../core/chains/known-links.ts';
import { type Finding, findingOf } from '../../core/verdict.ts';
import { endText, linksText } from '../../words/sitting.ts';
import { t } from '../../words/t.ts';
import { rulesOf } from '../sessions/rules.ts';
import type { Case } from './case.ts';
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

function publishedEnd(subject: Case): string | undefined {
  const [{ round, shared } = {}] = subject.rounds;
  const rule = round && crashRuleOf(rulesOf(subject), round.game);
  return (
    rule && chainsOf(rule, { round: shared?.number, params: round.params }, shared?.salt).at(-1)?.end?.hash
  );
}

/** What the casino promised with its chain, and whether the record bears that out. */
export function sittingFacts(subject: Case, sitting: SittingReport): Fact[] {
  if (sitting.commits !== 'chain') return [];
  const end = sitting.end !== 'unknown' && publishedEnd(subject);
  const isPending = sitting.end === 'walking' || sitting.end === 'waiting';
  const broken = findingOf(subject.report.findings, 'chain-broken');
  const facts: (Fact | false | '' | undefined)[] = [
    end && [t('sittingPublishedEnd'), end],
    [t('crashCheckEnd'), isPending ? t('sittingEndPending') : endText(sitting)],
    [t('crashCheckLinks'), linksText(sitting)],
    ...(broken ? breakFacts(broken) : []),
  ];
  return facts.filter((fact) => Array.isArray(fact));
}

export function cashOutFacts({ round: { params } }: AuditedRound): [string, string | undefined][] {
  const figure = (multiplier: number | undefined) => multiplier && t('commonTimes', String(multiplier));
  return [
    [t('sittingAutoCashOut'), figure(params.target) || undefined],
    [t('verifierSettingCashOut'), figure(params.cashOut) || undefined],
  ];
}

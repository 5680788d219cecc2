import type { AuditedRound } from '../../core/audit/report.ts';
import { ruleOf } from '../../core/checks/result.ts';
import { costOfAudited } from '../../core/cost.ts';
import { resultText } from '../../core/games/catalogue.ts';
import { tidy } from '../../core/payouts/prizes.ts';
import type { Outcome, Play } from '../../core/play.ts';
import type { Dealt } from '../../core/rules.ts';
import { costText } from '../../words/cost.ts';
import { payoutDetail } from '../../words/figures.ts';
import { formatMoney, formatUtc } from '../../words/format.ts';
import { gameName } from '../../words/names.ts';
import { differenceText, shownPayout } from '../../words/round-faults.ts';
import { isAtBreak, sharedFacts } from '../../words/sitting.ts';
import { t } from '../../words/t.ts';
import { settingsText } from '../../words/terms.ts';
import { withRecordVoice, withSittingVoice } from '../../words/voice.ts';
import { rulesOf } from '../sessions/rules.ts';
import { type Case, presentedSeed, recompute } from './case.ts';
import type { Fact } from './markup.ts';
import { cashOutFacts, sittingFacts } from './sitting-facts.ts';

// Seeds, settings and results stay as the casino wrote them: these lines are typed into its verifier and read in any country.

const known = (facts: [string, string | undefined][]): Fact[] =>
  facts.filter((fact): fact is Fact => fact[1] !== undefined);

export function seedFacts(subject: Case): Fact[] {
  const { report } = subject;
  const { hash, serverSeed, seedHash } = presentedSeed(subject);
  if (report.sitting && seedHash === undefined) return sittingFacts(subject, report.sitting);
  return known([
    [t('commonServerSeedHash'), hash],
    [t('reportHashSeen'), report.committed && formatUtc(report.committed.at)],
    [t('commonServerSeed'), serverSeed],
    [t('reportSeedHashesTo'), seedHash],
    [t('commonClientSeed'), report.clientSeed],
  ]);
}

/** Which bet it was, and what it was dealt from where that is not the session's pair. */
export function betFacts(subject: Case, audited: AuditedRound): Fact[] {
  const { round, nonce, hash, serverSeed, clientSeed } = audited;
  const presented = presentedSeed(subject);
  const ifOwn = (value?: string, sessions?: string) => (value === sessions ? undefined : value);
  const ofPair: [string, string | undefined][] = [
    [t('reportSettings'), settingsText({ ...round.params, ...round.quote?.params })],
    [t('commonServerSeedHash'), ifOwn(hash, presented.hash)],
    [t('commonServerSeed'), ifOwn(serverSeed, presented.serverSeed)],
    [t('commonClientSeed'), ifOwn(clientSeed, subject.report.clientSeed)],
    [t('reportNonce'), nonce?.toString()],
  ];
  return known([
    [t('commonBetId'), round.id.startsWith('~') ? undefined : round.id],
    [t('commonOtherBetId'), round.otherId?.startsWith('~') ? undefined : round.otherId],
    [t('reportTime'), formatUtc(round.at)],
    [t('commonGame'), gameName(round.game)],
    ...(subject.report.sitting ? [...sharedFacts(audited), ...cashOutFacts(audited)] : ofPair),
    [t('commonAmount'), round.amount && formatMoney(round.amount, round.currency)],
    [t('commonPayout'), round.payout && formatMoney(round.payout, round.currency)],
  ]);
}

function outcomeText(game: string, outcome: Outcome | undefined): string | undefined {
  if (!outcome) return undefined;
  const mines = outcome.mines?.toSorted((a, b) => a - b).join(' ');
  const parts = [
    mines ? t('reportMinesOn', mines) : resultText(game, outcome),
    outcome.hands?.map((hand) => hand.join(' ')).join(' | '),
    outcome.safe?.length && t('reportAnsweredSafe', outcome.safe.join(' ')),
    outcome.hit?.length && t('reportAnsweredMine', outcome.hit.join(' ')),
  ];
  return parts.filter(Boolean).join('; ') || undefined;
}

/** Where the casino showed a multiplier, the result is told with what it pays, so that the two can be compared. */
function dealtText(subject: Case, { game, params, outcome }: Play, dealt: Dealt): string | undefined {
  // A site that sends its result uncut would seem to differ from the cut one.
  if (dealt.uncut !== undefined && /\.\d{3}/.test(String(outcome?.result)))
    return t('sittingUncut', String(dealt.result), dealt.uncut.toPrecision(8));
  const isDue = outcome?.multiplier !== undefined && dealt.multiplier === undefined;
  const pays = isDue ? ruleOf(rulesOf(subject), game)?.payout?.multiplier(params, dealt) : undefined;
  const paid = pays === undefined ? undefined : resultText(game, { multiplier: tidy(pays) });
  return [outcomeText(game, dealt), paid].filter(Boolean).join('; ') || undefined;
}

export const resultFacts = (subject: Case, audited: AuditedRound): Fact[] =>
  withSittingVoice(subject.report.sitting, () => resultFactsInVoice(subject, audited));

function resultFactsInVoice(subject: Case, audited: AuditedRound): Fact[] {
  const { game } = audited.round;
  const { dealt, payout } = recompute(subject, audited);
  const cost = subject.redacted.amounts ? undefined : costOfAudited(rulesOf(subject), audited);
  const paid = shownPayout(audited, payout);
  const isToldByCost =
    cost?.cause === 'payout' && cost.owed !== undefined && paid.subject === 'payout' && !paid.table;
  const shortfall = { ...paid, impliedReturn: undefined, currency: audited.round.currency };
  return known([
    [
      t(audited.comparedByPlayer ? 'reportPlayerMarked' : 'compareShown'),
      outcomeText(game, audited.round.outcome),
    ],
    [
      t('compareDealt'),
      audited.verdict === 'unchecked' ? undefined : dealt && dealtText(subject, audited.round, dealt),
    ],
    [t('reportDifference'), withRecordVoice(true, () => differenceText(audited))],
    [t('crashCheckLinks'), isAtBreak(subject.report, audited) ? t('sittingOffChainText') : undefined],
    [t('reportShortFigure'), paid.status === 'short' && !isToldByCost ? payoutDetail(shortfall) : undefined],
    [t('reportCost'), cost && withRecordVoice(true, () => costText(cost))],
  ]);
}

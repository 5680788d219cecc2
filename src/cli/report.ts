import { settingsOf } from '../core/check-round.ts';
import { type RoundVerdict, warningsIn, warningsOfFile } from '../core/verdict.ts';
import { quote } from '../formats/input-error.ts';
import { lostFaults } from '../formats/redaction/lost.ts';
import { SITE_RULES } from '../sites/rules.ts';
import { costText, owedText } from '../words/cost.ts';
import { payoutDetail } from '../words/figures.ts';
import { pascalCase } from '../words/keys.ts';
import { leftOutText } from '../words/left-out.ts';
import { lostNames } from '../words/lost.ts';
import { gameReturnText, returnSentence } from '../words/returns.ts';
import { faultTexts } from '../words/round-faults.ts';
import { t } from '../words/t.ts';
import { trustText } from '../words/trust.ts';
import { describeUnchecked } from '../words/unchecked.ts';
import { withRecordVoice } from '../words/voice.ts';
import { crashLines, sittingLines } from './crash-lines.ts';
import { drawComparison } from './drawing.ts';
import { findingLines } from './finding-lines.ts';
import { harmless, indent, paragraphs, wrap } from './layout.ts';
import { sessionLines } from './session-lines.ts';
import type { Paint } from './terminal.ts';
import {
  countRounds,
  type DrawnRound,
  hasMismatch,
  type UncheckedGroup,
  type Verification,
} from './verification.ts';
import { lookUp, say } from './words.ts';

const TINTS = { match: 'green', mismatch: 'red', waiting: 'yellow', unchecked: 'yellow' } as const;

export const verdictText = (verdict: RoundVerdict, paint: Paint) =>
  paint(TINTS[verdict], lookUp(`verdict${pascalCase(verdict)}`) ?? verdict);

/** Evidence and HARs record play as it went. Other files only state its rounds. */
const isRecord = ({ evidence, sessions }: Verification): boolean => (evidence ?? sessions) !== undefined;

function headline(verification: Verification, paint: Paint): string[] {
  const { counts, findings, evidence } = verification;
  const { match, mismatch, waiting, unchecked } = counts;
  const total = countRounds(verification);
  const tally = say('cliCounts', match, mismatch, waiting, unchecked);
  const lead = (tint: 'red' | 'green' | 'yellow', text: string) => paint('bold', paint(tint, text));
  if (mismatch > 0) return [lead('red', say('cliMismatches', mismatch, total)), tally];
  if (hasMismatch(verification)) return [lead('red', say('cliMismatchFinding')), tally];
  const lost = evidence ? lostFaults(evidence.redacted) : [];
  if (lost.length > 0)
    return [lead('yellow', t('reportClaimLost', lostNames(lost))), say('cliWithoutHidden', tally)];
  if (match < total) return [lead('yellow', say('cliNotAllChecked', total - match, total)), tally];
  const warnings = (isRecord(verification) ? warningsIn : warningsOfFile)(findings).length;
  const matches = say('cliAllMatch', total);
  const title =
    warnings > 0 ? lead('yellow', `${matches} ${say('cliWarnings', warnings)}`) : lead('green', matches);
  return [title, say('cliMatchMeans')];
}

export function uncheckedText({ reason, name, nearest }: Omit<UncheckedGroup, 'count'>): string {
  if (nearest) return say(reason === 'unknown-site' ? 'cliUnknownSite' : 'cliUnknownGame', name, nearest);
  if (name && reason === 'unknown-game') return say('cliNoMethod', name);
  if (name) return name === 'serverSeed' ? say('cliSeedNotHex') : say('cliBadSetting', name);
  return lookUp(`cliUnchecked${pascalCase(reason)}`) ?? `${describeUnchecked(reason).headline}.`;
}

function uncheckedLines(group: UncheckedGroup): string[] {
  const from = group.firstPlace ? ` ${say('cliFirstAt', group.firstPlace)}` : '';
  return wrap(say('cliUncheckedGroup', group.count, uncheckedText(group)) + from);
}

function roundLines({ place, round, check, rule, cost, audited }: DrawnRound, paint: Paint): string[] {
  const site = SITE_RULES[round.site];
  const facts = [
    place,
    `${site?.name ?? round.site} ${round.game}`,
    round.nonce !== undefined && say('cliNonce', String(round.nonce)),
    round.round !== undefined && say('cliGame', round.round),
    round.id !== undefined && say('cliBet', round.id),
  ];
  const remarks = [
    check.state === 'seed-mismatch' && `${say('uncheckedSeedMismatch')}.`,
    ...(audited
      ? faultTexts(audited, check.payout)
      : [check.payout.status === 'short' && payoutDetail(check.payout)]),
    cost && costText(cost),
    check.dealt && rule?.confirmed === false && say('findingUnconfirmedMethod'),
  ];
  return [
    `${paint('bold', harmless(facts.filter(Boolean).join(' · ')))}: ${verdictText(check.verdict, paint)}`,
    ...(rule && check.dealt
      ? drawComparison(
          rule,
          { game: round.game, params: settingsOf(round) },
          round.outcome,
          check.dealt,
          paint,
        )
      : []),
    ...indent(remarks.flatMap((remark) => (remark ? wrap(harmless(remark)) : []))),
  ];
}

function payoutLines({ payouts, tables, findings }: Verification): string[] {
  if (Object.values(payouts).every((count) => count === 0)) return [];
  const counted = say('cliPayouts', payouts.match, payouts.short, payouts.over, payouts['not-checked']);
  const termsDiffer = findings.some(({ code }) => code === 'bet-changed' || code === 'terms-differ');
  return [
    counted,
    termsDiffer && say('cliPayoutsOwnTerms'),
    tables.length > 0 && say('cliPayoutTables', tables.join(', ')),
  ].filter((line) => line !== false);
}

function returnLines({ returns = [] }: Verification, summary: boolean): string[] {
  const isOneSite = returns.every(({ site }) => site === returns[0]?.site);
  const lines = returns.flatMap((one) => {
    const text = summary ? returnSentence(one) : gameReturnText(one);
    const site = SITE_RULES[one.site ?? '']?.name ?? one.site;
    return wrap(harmless(isOneSite ? text : `${site}: ${text}`));
  });
  return lines.length > 0 ? [say('cliReturns'), ...indent(lines)] : [];
}

function evidenceLines({ evidence }: Verification): string[] {
  if (!evidence) return [];
  const { site, hash, origins, claimHolds, redacted } = evidence;
  const lines = [
    say('cliEvidence', SITE_RULES[site]?.name ?? site, hash ?? '—'),
    say('cliEvidenceUnsigned'),
    origins.length > 0 ? say('recordMadeAt', origins.join(', ')) : say('recordMadeNowhere'),
    !claimHolds && say('cliClaimDiffers'),
    evidence.ownChangeAt !== undefined && t('reportOwnChange'),
    ...(evidence.trust ? wrap(`${trustText(evidence.trust)} ${t('trustRechecked')}`) : []),
    redacted.betIds && say('cliHiddenBetIds'),
    redacted.amounts && say('cliHiddenAmounts'),
    redacted.lostFindings.length > 0 && say('cliLostFindings', redacted.lostFindings.join(', ')),
  ];
  return lines.filter((line) => line !== false);
}

function unusedColumnLines({ unusedColumns = [] }: Verification): string[] {
  const names = unusedColumns.map(quote);
  return names.length > 0 ? wrap(say('cliUnusedColumns', names.length, names.join(', '))) : [];
}

function allLines(verification: Verification, summary: boolean, paint: Paint): string[] {
  const { counts, findings, unchecked, evidence, awaitsHash = 0 } = verification;
  const drawn = summary ? [] : verification.drawn;
  const leftOut = leftOutText(verification);
  const owed = evidence?.redacted.amounts ? undefined : owedText(verification.owed);
  const undrawn = counts.mismatch - drawn.length;
  return paragraphs(
    [
      ...headline(verification, paint),
      ...[owed, leftOut].flatMap((text) => (text ? harmless(text) : [])),
      ...payoutLines(verification),
    ],
    crashLines(verification.crash),
    ...(verification.sittings ?? []).map(sittingLines),
    returnLines(verification, summary),
    evidenceLines(verification),
    sessionLines(verification, summary, paint),
    ...drawn.map((round) => roundLines(round, paint)),
    drawn.length > 0 && undrawn > 0 && [say('cliMoreMismatches', undrawn)],
    [
      ...(counts.waiting > awaitsHash ? wrap(say('cliWaiting', counts.waiting - awaitsHash)) : []),
      ...(awaitsHash > 0 ? wrap(say('cliCrashWaiting', awaitsHash)) : []),
      ...unchecked.flatMap(uncheckedLines),
      ...unusedColumnLines(verification),
    ],
    findings.flatMap((finding) => findingLines(finding, summary, !isRecord(verification), paint)),
  );
}

/** The readable report. A summary leaves out the rounds and the explanations. */
export function reportLines(verification: Verification, summary: boolean, paint: Paint): string[] {
  return withRecordVoice(isRecord(verification), () => allLines(verification, summary, paint));
}

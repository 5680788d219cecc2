import { answersAlone } from './core/chains/stated.ts';
import { checkRound, type RoundCheck, type StatedRound } from './core/check-round.ts';
import { rulesOfStated } from './core/stated-rules.ts';
import { SITE_RULES } from './sites/rules.ts';

/** Judges one round by the rules of the site that it names. */
export function verifyRound(round: StatedRound): RoundCheck {
  // A line of the rounds file has its time as text, and some rules are dated.
  const dated = typeof round.at === 'string' ? { ...round, at: Date.parse(round.at) } : round;
  const rules = rulesOfStated(SITE_RULES, round);
  return checkRound(rules, dated, answersAlone(rules, round));
}

export { decodeState } from './core/audit/report.ts';
export { type CrashRule, crashRuleOf } from './core/chains/crash-rule.ts';
export { type EarlierRound, roundsBefore } from './core/chains/earlier-rounds.ts';
export type { CrashAnswers } from './core/chains/judge.ts';
export { Walker, type WalkerOptions } from './core/chains/walker.ts';
export { checkRound, type RoundCheck, type StatedRound } from './core/check-round.ts';
export { type Cause, type DiagnosedRound, type Diagnosis, diagnose } from './core/diagnose.ts';
export { explainHash, explainRound, ladderSteps, type RoundExplanation } from './core/explain-round.ts';
export { type LuckReport, LuckTally } from './core/luck.ts';
export type { Outcome, Params, Play } from './core/play.ts';
export {
  type OddsAnswer,
  type OddsProblem,
  type OddsQuestion,
  type OddsRow,
  workOutOdds,
} from './core/returns/calculator.ts';
export type { Claim } from './core/returns/offer.ts';
export { readClaim, readPays } from './core/returns/read.ts';
export type { GameReturn } from './core/returns/report.ts';
export type {
  Board,
  Dealt,
  GameRule,
  LadderStep,
  Method,
  PayoutCheck,
  PayoutRule,
  Seeds,
  Setting,
  SiteRules,
} from './core/rules.ts';
export { wholeCommitmentsOf as commitmentsOf } from './core/schemes/commitment.ts';
export { type MethodChoice, MethodChoiceSchema } from './core/schemes/method-choice.ts';
export type { MethodSpec } from './core/schemes/spec.ts';
export type { DigestStep, DrawStep, HashCheck, Working } from './core/schemes/working.ts';
export {
  type Counts,
  FINDING_LEVELS,
  type FindingCode,
  type RoundVerdict,
  type SessionVerdict,
  type UncheckedReason,
} from './core/verdict.ts';
export type { TablePreview } from './formats/csv/preview.ts';
export { InputError } from './formats/input-error.ts';
export { MEANINGS, type Meaning } from './formats/meanings.ts';
export { type Input, previewInput, readInput } from './formats/read-input.ts';
export { parseRoundLine, readRoundsFile } from './formats/rounds-file.ts';
export type { ReadOptions, Supplied } from './formats/supplied.ts';
export {
  type AuditedEvidence,
  type AuditResult,
  auditEvidence,
  type Finding,
  type SessionReport,
  type StatedReport,
  StatedTally,
} from './released.ts';
export { RULES_VERSION, rulesFor, SITE_RULES } from './sites/rules.ts';

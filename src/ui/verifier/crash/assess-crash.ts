import { withSignatures } from '../../../core/chains/beacon-signatures.ts';
import { type CrashRule, crashRuleOf } from '../../../core/chains/crash-rule.ts';
import { type CrashAnswers, judgeCrashRounds } from '../../../core/chains/judge.ts';
import { chainsOf, stepOf } from '../../../core/chains/known-links.ts';
import { type CrashRound, checkCrashResult, dealWith } from '../../../core/chains/result.ts';
import { hashBefore, type Walking } from '../../../core/chains/walk.ts';
import { checkRound, type RoundCheck, type StatedRound } from '../../../core/check-round.ts';
import { type Cost, costOfStated } from '../../../core/cost.ts';
import type { SiteRules } from '../../../core/rules.ts';
import type { RoundVerdict } from '../../../core/verdict.ts';
import { SITE_RULES } from '../../../sites/rules.ts';
import { t } from '../../../words/t.ts';
import type { Status } from '../assess.ts';
import type { Correction, Form } from '../form.ts';
import type { CrashReading } from './read-crash.ts';

export interface CrashCause {
  cause: 'other-salt' | 'other-site' | 'next-hash' | 'rounded';
  text: string;
  correction?: Correction;
}

export interface CrashAssessment extends CrashReading {
  status: Exclude<Status, 'hash-unknown' | 'not-hex' | 'needs-terms'> | 'chain-broken';
  /** Absent until the input is whole. */
  verdict?: RoundVerdict;
  check: RoundCheck;
  answers: CrashAnswers;
  /** The salt is confirmed for this round, or the round has none that could be stale. */
  isSaltFirm: boolean;
  likely?: CrashCause;
  /** The round fails, and nothing that we know of explains it. Only then is the answer red. */
  accuses: boolean;
  cost?: Cost;
}

/** The link is broken whichever of the two rounds is the later. */
function* judged(rule: CrashRule, round: CrashRound, other: CrashRound | undefined): Walking<CrashAnswers> {
  const rounds = other ? [round, other] : [round];
  const [own, others] = withSignatures(rounds, yield* judgeCrashRounds(rule, rounds));
  const answers = own as CrashAnswers;
  return others?.link === 'broken' ? { ...answers, link: 'broken' } : answers;
}

/**
 * The three answers for the round in the form. A file's judge spares the long walk for a hash that fails its result.
 * Here that walk is what tells a miscopied hash from a wrong result, so it is done for the hash alone.
 */
export function* answersFor(rule: CrashRule, { round, other }: CrashReading): Walking<CrashAnswers> {
  const answers = yield* judged(rule, round, other);
  const isPlaced = answers.end !== 'unknown' && answers.end !== 'not-walked';
  if (isPlaced || !round.outcome || answers.result.state === 'match') return answers;
  const placed = yield* judged(rule, { ...round, outcome: undefined, payout: undefined }, other);
  const { end, publishedEnd } = placed;
  return { ...(yield* judged(rule, { ...round, round: placed.round }, other)), end, publishedEnd };
}

/** A salt in a form may come from anywhere, so it counts only if it is the one that we hold for that game number. */
function isSaltFirm(rule: CrashRule, round: StatedRound, { result, round: number }: CrashAnswers): boolean {
  if (rule.crash.kind !== 'chain') return true;
  const held = checkCrashResult(rule, { ...round, round: number, params: {}, outcome: undefined });
  return held.saltFrom === 'confirmed' && held.salt === result.salt;
}

/** A slip that the game number, had it been given, would have ruled out, or one in the result's last place. */
function slipIn(rule: CrashRule, round: StatedRound, { result }: CrashAnswers): CrashCause | undefined {
  const { dealt, salt } = result;
  if (Number(dealt?.uncut?.toFixed(2)) === round.outcome?.result)
    return { cause: 'rounded', text: t('crashCauseRounded') };
  if (rule.crash.kind !== 'chain' || round.round !== undefined || salt === undefined) return undefined;
  const serverSeed = hashBefore(round.serverSeed ?? '', stepOf(rule, chainsOf(rule, round, salt).at(-1)));
  if (dealWith(rule, { ...round, serverSeed }, salt).state !== 'match') return undefined;
  const correction = { label: t('crashUseEarlier'), change: { serverSeed } };
  return { cause: 'next-hash', text: t('crashCauseNextHash'), correction };
}

/** Another salt of the site, or another site, under which the result follows. Luck does that too, so it only suggests. */
function fitElsewhere(
  rule: CrashRule,
  round: StatedRound,
  form: Form,
  used?: string,
): CrashCause | undefined {
  if (rule.crash.kind !== 'chain') return undefined;
  const { salt } =
    rule.crash.salts.findLast(
      ({ salt }) => salt && salt !== used && dealWith(rule, round, salt).state === 'match',
    ) ?? {};
  if (salt) {
    const correction = { label: t('crashUseSalt'), change: { settings: { ...form.settings, salt } } };
    return { cause: 'other-salt', text: t('crashCauseSalt'), correction };
  }
  const site = Object.values(SITE_RULES).find((rules) => {
    const theirs = rules.id !== form.site && crashRuleOf(rules, form.game);
    return theirs && theirs.crash.kind === 'chain' && checkCrashResult(theirs, round).state === 'match';
  });
  if (!site) return undefined;
  const correction = { label: t('verifierUseSite', site.name), change: { site: site.id } };
  return { cause: 'other-site', text: t('crashCauseSite', site.name), correction };
}

function statusOf({ round, slips }: CrashReading, check: RoundCheck): CrashAssessment['status'] {
  const { state, payout, crash } = check;
  if (state === 'seed-mismatch') return state;
  if (Object.keys(slips).length > 0) return 'needs-mending';
  if (state === 'waiting') return round.serverSeedHash === undefined ? 'needs-input' : 'waiting';
  if (state === 'unknown-settings') return 'needs-input';
  if (state === 'mismatch') return 'outcome-mismatch';
  if (payout.status === 'short') return 'payout-mismatch';
  if (crash?.link === 'broken') return 'chain-broken';
  if (state === 'match') return state;
  return state === 'outcome-not-seen' ? 'dealt' : 'unchecked';
}

export function assessCrash(
  rules: SiteRules,
  rule: CrashRule,
  form: Form,
  reading: CrashReading,
  answers: CrashAnswers,
): CrashAssessment {
  const { round } = reading;
  const check = checkRound(rules, round, answers);
  const status = statusOf(reading, check);
  const isFirm = isSaltFirm(rule, round, answers);
  // A hash that misses the chain, or has yet to be walked, may be miscopied or another site's.
  const isSound = isFirm && answers.end !== 'missed' && answers.end !== 'not-walked';
  const fails = round.outcome !== undefined && (status === 'outcome-mismatch' || status === 'unchecked');
  const slip = fails ? slipIn(rule, round, answers) : undefined;
  const elsewhere = fails && !isSound ? fitElsewhere(rule, round, form, answers.result.salt) : undefined;
  const accuses =
    status === 'payout-mismatch'
      ? isSound || check.state === 'match'
      : status === 'outcome-mismatch' && isSound && !slip;
  const isWhole = status !== 'needs-input' && status !== 'needs-mending' && status !== 'dealt';
  const hasAmounts = round.amount !== undefined && round.payout !== undefined;
  return {
    ...reading,
    status,
    verdict: isWhole ? check.verdict : undefined,
    check,
    answers,
    isSaltFirm: isFirm,
    likely: elsewhere ?? slip,
    accuses,
    cost: accuses && hasAmounts ? costOfStated(rules, round, check) : undefined,
  };
}

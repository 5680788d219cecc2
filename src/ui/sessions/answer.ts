import type { SessionReport } from '../../core/audit/report.ts';
import { shortOddsIn } from '../../core/short-odds.ts';
import {
  FINDING_LEVELS,
  type Finding,
  type FindingCode,
  findingOf,
  isOwnMarks,
  UNCHECKED_REASONS,
} from '../../core/verdict.ts';
import { SITE_RULES } from '../../sites/rules.ts';
import { unseenFindings } from '../../store/alarms.ts';
import { awaitsSeed, isSeedInUse } from '../../store/needs.ts';
import { isInDoubt, type Session } from '../../store/session.ts';
import { describeFinding } from '../../words/findings.ts';
import { leftOutText } from '../../words/left-out.ts';
import { lostNames } from '../../words/lost.ts';
import { gapSummary } from '../../words/returns.ts';
import { joinSentences } from '../../words/sentences.ts';
import { type MessageKey, plural, t } from '../../words/t.ts';
import { describeUnchecked } from '../../words/unchecked.ts';
import { withSittingVoice } from '../../words/voice.ts';
import { givenHash } from '../shared/given-hash.ts';
import type { IconName } from '../shared/icon.tsx';
import type { Tone } from '../shared/notice.tsx';
import { seedingAt } from './facts.ts';
import { shownVerdict } from './shown-verdict.ts';
import { type SittingWait, waitOfSitting } from './sitting-answer.ts';

/** The one thing to say of a session. The popup and the log say the same, and offer their own next step. */
export interface Answer {
  kind:
    | 'checking'
    | 'mismatch'
    | 'own-marks'
    | 'tried-method'
    | 'unplayed'
    | 'recording'
    | 'awaiting-seed'
    | 'awaiting-bet-seed'
    | SittingWait['kind']
    | 'warning'
    | 'no-method'
    | 'partial'
    | 'match';
  tone: Tone;
  icon?: IconName;
  title: string;
  text: string;
  /** Of a mismatch: the part of `text` that says what happened. */
  detail?: string | undefined;
  /** The first round at fault, from 0. */
  round?: number | undefined;
  /** The warning that the title tells of. */
  code?: FindingCode | undefined;
}

/** The mismatches that lie in single rounds, each with its title for just one. */
const OF_ONE_ROUND: Partial<Record<FindingCode, MessageKey>> = {
  'outcome-mismatch': 'answerRoundMismatch',
  'bet-changed': 'answerRoundChanged',
  'payout-mismatch': 'answerRoundShort',
};

const firstRoundOf = ({ refs }: Finding): number | undefined =>
  refs.find(({ round }) => round !== undefined)?.round;

function mismatch(session: Session, report: SessionReport): Answer {
  // What raised the alarm comes first, and what we saw ourselves before what the player marked.
  const unseen = unseenFindings(session);
  const findings = unseen.length > 0 ? unseen : report.findings;
  const finding =
    findings.find((each) => FINDING_LEVELS[each.code] === 'mismatch' && !isOwnMarks(each)) ?? findings[0];
  const ofOneRound = finding && OF_ONE_ROUND[finding.code];
  const round = ofOneRound && firstRoundOf(finding);
  const words = finding && describeFinding(finding);
  let title = words?.headline ?? t('verdictMismatch');
  if (finding && isOwnMarks(finding))
    return { kind: 'own-marks', tone: 'mismatch', title, text: t('handAnswerText'), round };
  if (finding?.code === 'outcome-mismatch' && finding.data.tried) {
    const cause = findingOf(report.findings, 'likely-cause');
    const text = joinSentences([words?.explanation, cause && describeFinding(cause).detail]);
    return { kind: 'tried-method', tone: 'warning', title: t('importTriedMethod'), text, round };
  }
  if (ofOneRound && round !== undefined && finding.count === 1) title = t(ofOneRound, round + 1);
  // The cost beside the title is that of them all, so the title must not name just one.
  if (
    ofOneRound &&
    report.counts.mismatch > 1 &&
    findings.filter(({ code }) => OF_ONE_ROUND[code]).length > 1
  )
    title = plural('answerMismatching', report.counts.mismatch);
  // The player knows what they bet, so these figures say more than any title.
  const detail = finding?.code === 'bet-changed' ? words?.detail : undefined;
  const text = joinSentences([detail, t('answerMismatchText')]);
  return { kind: 'mismatch', tone: 'mismatch', title, text, detail, round };
}

function waiting(session: Session, report: SessionReport): Answer {
  if (report.rounds === 0) {
    return { kind: 'unplayed', tone: 'waiting', title: t('answerUnplayed'), text: t('answerUnplayedText') };
  }
  if (report.sitting) {
    const wait = waitOfSitting(session, report, report.sitting);
    return { ...wait, tone: 'waiting', icon: wait.kind === 'in-play' ? 'recording' : undefined };
  }
  const saved = plural('answerSaved', report.rounds);
  if (seedingAt(session.site, report).hasSeedPerRound) {
    const text = plural('answerBetSeedText', report.counts.waiting);
    return {
      kind: 'awaiting-bet-seed',
      tone: 'waiting',
      title: plural('answerBetSeed', report.rounds),
      text,
    };
  }
  if (!isSeedInUse(report)) {
    const text = plural('answerOneMoreStepText', report.rounds);
    return { kind: 'awaiting-seed', tone: 'waiting', title: t('answerOneMoreStep'), text };
  }
  return {
    kind: 'recording',
    tone: 'waiting',
    icon: 'recording',
    title: saved,
    text: plural('answerSavedText', report.rounds),
  };
}

/** What to do for the seed of a session whose answer is a mismatch. */
export function seedRequestOf(session: Session): Answer | undefined {
  const { report } = session;
  return report?.verdict === 'mismatch' && awaitsSeed(session) ? waiting(session, report) : undefined;
}

/** How the results came out, for a session whose seed is known. */
export function resultsSummary({
  rounds,
  counts,
  sitting,
}: Pick<SessionReport, 'rounds' | 'counts' | 'sitting'>): string {
  if (counts.match === rounds) return plural('answerAllMatch', rounds);
  return [
    counts.mismatch > 0 && plural('answerMismatching', counts.mismatch),
    counts.match > 0 && plural('answerMatching', counts.match),
    counts.unchecked > 0 && plural('answerUnchecked', counts.unchecked),
    counts.waiting > 0 &&
      plural(sitting?.commits === 'chain' ? 'sittingWaiting' : 'answerWaiting', counts.waiting),
  ]
    .filter(Boolean)
    .map((part) => t('answerSentence', String(part)))
    .join(' ');
}

const gravestWarning = ({ findings }: SessionReport): Finding | undefined =>
  findings.find(({ code }) => FINDING_LEVELS[code] === 'warning');

/** What a warning's title cannot do without. */
function warningDetail(finding: Finding): string | undefined {
  const [shortOdds] = shortOddsIn([finding]);
  if (shortOdds) return gapSummary(shortOdds);
  const { detail, explanation, next } = describeFinding(finding);
  if (finding.code === 'typed-seed') return joinSentences([explanation, next]);
  if (finding.code === 'pair-changed-unasked' || finding.code === 'seed-exposed-early') return next;
  return finding.code === 'terms-differ' ||
    finding.code === 'bet-unaccounted' ||
    finding.code === 'method-disagrees'
    ? detail
    : undefined;
}

/** The gravest warning of a session whose answer is still a request for its seed. */
export function earlyWarningOf(session: Session): Answer | undefined {
  const { report } = session;
  if (!report) return undefined;
  // Anyone who has seen a live seed knows the next results, so that is told whatever else is wrong.
  const leak = report.seedLive && findingOf(report.findings, 'seed-exposed-early');
  const finding = leak || (shownVerdict(session) === 'waiting' && gravestWarning(report));
  if (!finding) return undefined;
  const [title, text = ''] = withSittingVoice(
    report.sitting,
    () => [describeFinding(finding, { rounds: report.rounds }).headline, warningDetail(finding)] as const,
  );
  return { kind: 'warning', tone: 'warning', title, text, code: finding.code };
}

function lateHash(
  { count, data }: Finding<'no-prior-commitment'>,
  rounds: number,
): Pick<Answer, 'title' | 'text'> {
  if (count < rounds) {
    return {
      title: t('answerSomeLateHash', count, rounds),
      text: plural('answerOthersInTime', rounds - count),
    };
  }
  return {
    title: t(data.cause === 'late' ? 'answerLateHash' : 'answerUnseenHash'),
    text: t('answerLateHashText'),
  };
}

function warning(report: SessionReport): Answer {
  const finding = gravestWarning(report);
  const allMatch = report.counts.match === report.rounds;
  const base = { kind: 'warning', tone: 'warning', code: finding?.code } as const;
  if (allMatch && finding?.code === 'no-prior-commitment') {
    const { title, text } = lateHash(finding, report.rounds);
    return { ...base, title, text: joinSentences([text, leftOutText(report)]) };
  }
  const results = allMatch ? t('answerSentence', resultsSummary(report)) : resultsSummary(report);
  const text = (finding && warningDetail(finding)) ?? joinSentences([results, leftOutText(report)]);
  const round = finding?.code === 'terms-differ' ? firstRoundOf(finding) : undefined;
  const title = finding ? describeFinding(finding, { rounds: report.rounds }).headline : t('verdictWarning');
  return { ...base, round, title, text };
}

/** The reason, where there is only one. */
function whyUnchecked({ uncheckedBy }: SessionReport): string | undefined {
  const [reason, ...others] = UNCHECKED_REASONS.filter((each) => uncheckedBy[each]);
  return reason && others.length === 0 ? t('answerSentence', describeUnchecked(reason).headline) : undefined;
}

const NO_METHOD_TEXTS = {
  found: 'answerMethodWaitsText',
  'too-few': 'answerTooFewText',
  none: 'answerNoMethodText',
} as const;

function incomplete(session: Session, report: SessionReport): Answer {
  const { uncheckedBy, rounds, counts, serverSeed } = report;
  const withoutMethod = (uncheckedBy['unknown-site'] ?? 0) + (uncheckedBy['unknown-game'] ?? 0);
  if (withoutMethod === rounds && serverSeed !== undefined && givenHash(session.hash, report) !== undefined) {
    return {
      kind: 'no-method',
      tone: 'incomplete',
      title: t('answerNoMethod'),
      text: t(NO_METHOD_TEXTS[session.search ?? 'none']),
    };
  }
  const unchecked = plural('answerUnchecked', counts.unchecked);
  return counts.match > 0
    ? {
        kind: 'partial',
        tone: 'incomplete',
        title: plural('answerMatching', counts.match),
        text: joinSentences([t('answerSentence', unchecked), whyUnchecked(report), leftOutText(report)]),
      }
    : {
        kind: 'partial',
        tone: 'incomplete',
        title: unchecked,
        text: joinSentences([whyUnchecked(report), t('answerNoneCheckedText')]),
      };
}

export const answerOf = (session: Session): Answer =>
  withSittingVoice(session.report?.sitting, () => answerInVoice(session));

function answerInVoice(session: Session): Answer {
  const { report, site } = session;
  const verdict = shownVerdict(session);
  if (!report || verdict === 'checking') {
    const isSearching = isInDoubt(session) && !SITE_RULES[site];
    const title = t(isSearching ? 'setupSearching' : 'answerChecking');
    return { kind: 'checking', tone: 'waiting', title, text: t('answerCheckingText') };
  }
  if (verdict === 'mismatch') return mismatch(session, report);
  if (session.evidence?.lost) {
    const text = t('reportClaimLost', lostNames(session.evidence.lost));
    return { kind: 'partial', tone: 'incomplete', title: t('verdictIncomplete'), text };
  }
  if (verdict === 'waiting' && session.evidence && !report.sitting?.walks?.length) {
    return {
      kind: 'awaiting-bet-seed',
      tone: 'waiting',
      title: t('roundWaiting'),
      text: t('recordLacksSeed'),
    };
  }
  if (verdict === 'waiting') return waiting(session, report);
  if (verdict === 'warning') return warning(report);
  if (verdict === 'incomplete') return incomplete(session, report);
  const marks = report.marked ? plural('answerOwnMarks', report.marked) : undefined;
  const text = joinSentences([
    marks,
    report.sitting?.end === 'unknown' && t('sittingMatchNoEnd'),
    t('answerMatchText'),
    leftOutText(report),
  ]);
  return { kind: 'match', tone: 'match', title: resultsSummary(report), text };
}

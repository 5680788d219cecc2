import type { SessionReport } from '../../core/audit/report.ts';
import { FINDING_LEVELS, isOwnMarks } from '../../core/verdict.ts';
import { unseenFindings } from '../../store/alarms.ts';
import { awaitsSeed, type Session } from '../../store/session.ts';
import { describeFinding } from '../../words/findings.ts';
import type { IconName } from '../shared/icon.tsx';
import type { Tone } from '../shared/notice.tsx';
import { plural, t } from '../shared/t.ts';
import { hasSeedPerBet, shownVerdict } from './facts.ts';

/** The one thing to say of a session. The popup and the log say the same, and offer their own next step. */
export interface Answer {
  kind:
    | 'checking'
    | 'mismatch'
    | 'own-marks'
    | 'recording'
    | 'awaiting-seed'
    | 'awaiting-bet-seed'
    | 'warning'
    | 'no-method'
    | 'partial'
    | 'match';
  tone: Tone;
  icon?: IconName;
  title: string;
  text: string;
  /** The first round that does not match, from 0. */
  round?: number | undefined;
}

function mismatch(session: Session, report: SessionReport): Answer {
  // What raised the alarm comes first, and what we saw ourselves before what the player marked.
  const unseen = unseenFindings(session);
  const findings = unseen.length > 0 ? unseen : report.findings;
  const finding =
    findings.find((each) => FINDING_LEVELS[each.code] === 'mismatch' && !isOwnMarks(each)) ?? findings[0];
  const ofRounds = finding?.code === 'outcome-mismatch' || finding?.code === 'payout-mismatch';
  const round = ofRounds ? finding.refs.find((ref) => ref.round !== undefined)?.round : undefined;
  let title = finding ? describeFinding(finding).headline : t('verdictMismatch');
  if (finding && isOwnMarks(finding))
    return { kind: 'own-marks', tone: 'mismatch', title, text: t('handAnswerText'), round };
  if (round !== undefined && finding?.count === 1) {
    title = t(finding.code === 'outcome-mismatch' ? 'answerRoundMismatch' : 'answerRoundShort', round + 1);
  }
  return { kind: 'mismatch', tone: 'mismatch', title, text: t('answerMismatchText'), round };
}

function waiting(site: string, report: SessionReport): Answer {
  const saved = plural('answerSaved', report.rounds);
  if (hasSeedPerBet(site, report)) {
    const text = plural('answerBetSeedText', report.counts.waiting);
    return {
      kind: 'awaiting-bet-seed',
      tone: 'waiting',
      title: plural('answerBetSeed', report.rounds),
      text,
    };
  }
  if (report.retired) {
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
  const { site, report } = session;
  return report?.verdict === 'mismatch' && awaitsSeed(session) ? waiting(site, report) : undefined;
}

/** How the results came out, for a session whose seed is known. */
export function tally({ rounds, counts }: Pick<SessionReport, 'rounds' | 'counts'>): string {
  if (counts.match === rounds) return plural('answerAllMatch', rounds);
  return [
    counts.mismatch > 0 && plural('answerMismatching', counts.mismatch),
    counts.match > 0 && plural('answerMatching', counts.match),
    counts.unchecked > 0 && plural('answerUnchecked', counts.unchecked),
    counts.waiting > 0 && plural('answerWaiting', counts.waiting),
  ]
    .filter(Boolean)
    .map((part) => t('answerSentence', String(part)))
    .join(' ');
}

function warning(report: SessionReport): Answer {
  const warnings = report.findings.filter(({ code }) => FINDING_LEVELS[code] === 'warning');
  const finding = warnings.find(({ code }) => code !== 'no-prior-commitment') ?? warnings[0];
  const allMatch = report.counts.match === report.rounds;
  const base = { kind: 'warning', tone: 'warning' } as const;
  if (allMatch && finding?.code === 'no-prior-commitment') {
    const late = finding.data.cause === 'late';
    return { ...base, title: t(late ? 'answerLateHash' : 'answerUnseenHash'), text: t('answerLateHashText') };
  }
  const text = allMatch ? t('answerSentence', tally(report)) : tally(report);
  return { ...base, title: finding ? describeFinding(finding).headline : t('verdictWarning'), text };
}

function incomplete(report: SessionReport): Answer {
  const { uncheckedBy, rounds, counts, serverSeed } = report;
  const withoutMethod = (uncheckedBy['unknown-site'] ?? 0) + (uncheckedBy['unknown-game'] ?? 0);
  if (withoutMethod === rounds && serverSeed !== undefined) {
    return {
      kind: 'no-method',
      tone: 'incomplete',
      title: t('answerNoMethod'),
      text: t('answerNoMethodText'),
    };
  }
  const unchecked = plural('answerUnchecked', counts.unchecked);
  return counts.match > 0
    ? {
        kind: 'partial',
        tone: 'incomplete',
        title: plural('answerMatching', counts.match),
        text: t('answerSentence', unchecked),
      }
    : { kind: 'partial', tone: 'incomplete', title: unchecked, text: t('answerNoneCheckedText') };
}

export function answerOf(session: Session): Answer {
  const { report, site } = session;
  const verdict = shownVerdict(session);
  if (!report || verdict === 'checking') {
    return { kind: 'checking', tone: 'waiting', title: t('answerChecking'), text: t('answerCheckingText') };
  }
  if (verdict === 'mismatch') return mismatch(session, report);
  if (verdict === 'waiting' && session.evidence) {
    return {
      kind: 'awaiting-bet-seed',
      tone: 'waiting',
      title: t('roundWaiting'),
      text: t('recordLacksSeed'),
    };
  }
  if (verdict === 'waiting') return waiting(site, report);
  if (verdict === 'warning') return warning(report);
  if (verdict === 'incomplete') return incomplete(report);
  const marks = report.marked ? `${plural('answerOwnMarks', report.marked)} ` : '';
  return { kind: 'match', tone: 'match', title: tally(report), text: marks + t('answerMatchText') };
}

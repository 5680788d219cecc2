import type { AuditedRound, Owed } from '../../../core/audit/report.ts';
import { costOfAudited } from '../../../core/cost.ts';
import { totalOwed } from '../../../core/owed.ts';
import { isShortOdds } from '../../../core/short-odds.ts';
import { FINDING_LEVELS, type Finding, type FindingCode, isOwnMarks } from '../../../core/verdict.ts';
import { complaintOf } from '../../../store/needs.ts';
import type { Session } from '../../../store/session.ts';
import { gainedAmount, owedAmount } from '../../../words/cost.ts';
import { formatUtc } from '../../../words/format.ts';
import { formatList } from '../../../words/list.ts';
import { joinSentences, sentence } from '../../../words/sentences.ts';
import { plural, t } from '../../../words/t.ts';
import { trustText } from '../../../words/trust.ts';
import { withSittingVoice } from '../../../words/voice.ts';
import { siteName } from '../../sessions/facts.ts';
import { rulesOf } from '../../sessions/rules.ts';
import type { Case } from '../case.ts';
import { betFacts, resultFacts, seedFacts } from '../case-facts.ts';
import { type Block, type Fact, writeBlocks } from '../markup.ts';
import { shortOddsBlocks } from '../odds-facts.ts';
import { oddsParagraphs } from './odds-paragraphs.ts';
import { mismatchesIn } from './status-words.ts';

// More would not be read, or fit a support form. The claim and the sum count all, and the report has the rest.
export const SESSIONS_QUOTED = 8;
const ROUNDS_QUOTED = 8;

export interface Letter {
  text: string;
  /** What it says of the record. The player's own marks of a case do not change it. */
  basis: string;
}

const CLAIMS: Partial<Record<FindingCode, (count: number) => string>> = {
  'seed-mismatch': (count) => plural('letterClaimSeed', count),
  'outcome-mismatch': (count) => plural('letterClaimOutcome', count),
  'bet-changed': (count) => plural('letterClaimChanged', count),
  'payout-mismatch': (count) => plural('letterClaimPayout', count),
  'next-hash-broken': () => t('letterClaimNextHash'),
  'chain-broken': () => t('sittingLetterBroken'),
  'client-seed-changed': () => t('letterClaimClientSeed'),
  'nonce-reused': () => t('letterClaimNonce'),
};

const countOf = (findings: Finding[]): number => findings.reduce((sum, { count }) => sum + count, 0);

function claim(sessions: Session[], quoted: Case[]): string {
  const findings = sessions.flatMap(({ report }) => report?.findings ?? []);
  const read = findings.filter((finding) => !isOwnMarks(finding));
  const claims = Object.entries(CLAIMS).flatMap(([code, words]) => {
    const count = countOf(read.filter((finding) => finding.code === code));
    const raising = sessions.filter(({ report }) =>
      report?.findings.some((finding) => finding.code === code),
    );
    // "Your own hash gives" is said only where no round of a seed pair is among them.
    const sitting = raising.every(({ report }) => report?.sitting) ? raising[0]?.report?.sitting : undefined;
    return count > 0 ? withSittingVoice(sitting, () => words(count)) : [];
  });
  const marked = countOf(findings.filter(isOwnMarks));
  // A finding is the player's own only if all its boards are, so a mixed one needs a word too.
  const hasMixed = quoted.some(
    ({ report, rounds }) =>
      !report.findings.some(isOwnMarks) &&
      rounds.some(({ comparedByPlayer, state }) => comparedByPlayer && state === 'mismatch'),
  );
  return joinSentences([
    ...claims,
    hasMixed && t('letterSomeMarked'),
    marked > 0 && plural('letterClaimMarked', marked),
  ]);
}

function request(owed: Owed): string {
  const amount = owedAmount(owed);
  const asked =
    owed.unknown > 0
      ? (sentence('letterAskLeast', amount) ?? t('letterAskUnknown'))
      : (sentence('letterAsk', amount) ?? t('letterAskNothing'));
  return joinSentences([asked, sentence('letterGained', gainedAmount(owed))]);
}

/** A session that a new mismatch has reopened is counted whole, so part of its sum may have been paid. */
function earlierComplaints(sessions: Session[]): string {
  const earlier = sessions.flatMap((session) => {
    const { complaint } = session;
    return complaint && complaint.state !== 'open' && !complaintOf(session) ? complaint : [];
  });
  if (earlier.length === 0) return '';
  const tickets = [...new Set(earlier.flatMap(({ ticket }) => ticket ?? []))].slice(0, SESSIONS_QUOTED);
  return joinSentences([
    t('letterEarlier'),
    tickets.length > 0 && plural('letterTickets', tickets.length, formatList(tickets)),
  ]);
}

/** The values behind a mismatch of the seeds that the session's own do not show. */
function findingFacts(finding: Finding): Fact[] {
  if (finding.code === 'client-seed-changed')
    return [
      [t('letterSeedSent'), finding.data.sent],
      [t('letterSeedUsed'), finding.data.used],
    ];
  if (finding.code === 'nonce-reused') return [[t('letterNonceTwice'), String(finding.data.nonce)]];
  if (finding.code !== 'next-hash-broken') return [];
  const { promised = '', active = '' } = finding.data;
  return [
    [t('letterHashPromised'), promised],
    [t('letterHashStarted'), active],
  ];
}

/** The rounds that a mismatch or short odds rest on, and none that is only in doubt. Those that cost money are chosen first. */
function roundsToQuote(subject: Case, most: number): AuditedRound[] {
  const claimed = subject.report.findings.filter(
    ({ code }) => FINDING_LEVELS[code] === 'mismatch' || isShortOdds(code),
  );
  const named = new Set(claimed.flatMap(({ refs }) => refs.map(({ round }) => round)));
  const rules = rulesOf(subject);
  const disputed = subject.rounds.filter(({ verdict, index }) => verdict === 'mismatch' || named.has(index));
  const free = disputed.filter((audited) => costOfAudited(rules, audited)?.owed === '0');
  return [...disputed.filter((audited) => !free.includes(audited)), ...free]
    .slice(0, most)
    .sort((a, b) => a.index - b.index);
}

function sessionBlocks(subject: Case, index: number, quoted: Case[]): Block[] {
  const { report } = subject;
  const rounds = roundsToQuote(subject, Math.floor(ROUNDS_QUOTED / quoted.length));
  const further = report.counts.mismatch - rounds.filter(({ verdict }) => verdict === 'mismatch').length;
  const began = formatUtc(report.firstAt);
  return [
    quoted.length > 1 ? t('letterSessionOf', index + 1, began) : t('letterSession', began),
    [...seedFacts(subject), ...report.findings.flatMap(findingFacts)],
    ...shortOddsBlocks(report),
    ...rounds.map((round) => [...betFacts(subject, round), ...resultFacts(subject, round)]),
    further > 0 ? plural('letterFurtherRounds', further) : '',
    trustText(report.trust?.filter(({ game }) => rounds.some(({ round }) => round.game === game))),
  ];
}

/** The letter over a casino's open `sessions`. `quoted` are the first of them, as they may leave the browser. */
export function writeLetter(site: string, sessions: Session[], quoted: Case[]): Letter {
  const further = sessions.length - quoted.length;
  const mismatches = mismatchesIn(sessions);
  const opening = [
    t('reportSupportGreeting'),
    joinSentences([t('letterOpening', siteName(site)), claim(sessions, quoted)]),
    mismatches.length > 0 ? request(totalOwed(mismatches.map(({ report }) => report?.owed))) : '',
    ...oddsParagraphs(sessions),
  ];
  const facts = [
    t('letterProcedure'),
    ...quoted.flatMap(sessionBlocks),
    further > 0 ? plural('letterFurtherSessions', further) : '',
    t('letterClosing'),
  ];
  return {
    text: writeBlocks([...opening, earlierComplaints(sessions), ...facts], 'plain'),
    basis: writeBlocks([...opening, ...facts], 'plain'),
  };
}

import type { LeftOut, SessionReport } from '../../../core/audit/report.ts';
import { FINDING_LEVELS, type Finding, type FindingCode, findingOf } from '../../../core/verdict.ts';
import type { Session } from '../../../store/session.ts';
import { describeFinding } from '../../../words/findings.ts';
import { formatDateTime } from '../../../words/format.ts';
import { plural, t } from '../../../words/t.ts';
import { resultsSummary } from '../../sessions/answer.ts';
import { seedingAt } from '../../sessions/facts.ts';
import { isFresh } from '../../sessions/shown-verdict.ts';
import type { Line } from '../../shared/check-row.tsx';
import { endLine, fixedLine, linksLine, roundSeedsLine } from './sitting-lines.ts';

const sentence = (text: string) => t('answerSentence', text);

function lineOf(finding: Finding, rounds: number): Line {
  const tone = FINDING_LEVELS[finding.code] === 'mismatch' ? 'mismatch' : 'warning';
  return { tone, text: sentence(describeFinding(finding, { rounds }).headline) };
}

function fromFindings(
  { findings, rounds }: Pick<SessionReport, 'findings' | 'rounds'>,
  ...codes: FindingCode[]
): Line | undefined {
  const finding = findings.find(({ code }) => codes.includes(code));
  return finding && lineOf(finding, rounds);
}

/** `terms-differ` covers doubtful payouts too, and tells only of its first case. */
function doubtfulPayout({ findings }: SessionReport): Finding | undefined {
  const finding = findingOf(findings, 'terms-differ');
  return finding?.data.field === 'payout' ? finding : undefined;
}

function seedLine({ site, hash }: Session, report: SessionReport): Line {
  const found = fromFindings(
    report,
    'seed-mismatch',
    'next-hash-broken',
    'client-seed-changed',
    'pair-changed-unasked',
  );
  if (found) return found;
  if (report.sitting) return roundSeedsLine(report, report.sitting);
  if (report.seedLive) return { tone: 'warning', text: t('checkSeedLive') };
  if (hash === undefined) return { tone: 'incomplete', text: t('checkNoHash') };
  const unhashed = report.leftOut?.hash ?? 0;
  if (unhashed > 0) {
    const text =
      unhashed < report.rounds ? plural('checkSomeHashesNotGiven', unhashed) : t('checkHashNotGiven');
    return { tone: 'incomplete', text };
  }
  const perBet = seedingAt(site, report).hasSeedPerRound;
  const revealed = perBet
    ? report.rounds > 0 && report.counts.waiting === 0
    : report.serverSeed !== undefined;
  if (!revealed) return { tone: 'waiting', text: t(perBet ? 'checkSeedsWaiting' : 'checkSeedWaiting') };
  return { tone: 'match', text: t(perBet ? 'checkSeedsFit' : 'checkSeedFits') };
}

function timingLine(report: SessionReport): Line {
  const found = fromFindings(
    report,
    'no-prior-commitment',
    'late-commitment',
    'seed-exposed-early',
    'beacon-unsigned',
    'beacon-before-bet',
  );
  if (found) return found;
  if (report.sitting) return fixedLine(report, report.sitting);
  if (report.rounds === 0) return { tone: 'incomplete', text: t('checkNoRounds') };
  if (!report.committed) return { tone: 'incomplete', text: t('checkNoHash') };
  if (report.findings.some(({ code }) => code === 'order-unknown')) {
    return { tone: 'incomplete', text: t('checkOrderUnknown', formatDateTime(report.committed.at)) };
  }
  return { tone: 'match', text: t('checkHashFirst', formatDateTime(report.committed.at)) };
}

function betsLine(report: SessionReport, { terms }: LeftOut): Line {
  const ofPayout = doubtfulPayout(report);
  const findings = report.findings.filter((finding) => finding !== ofPayout);
  const found = fromFindings(
    { ...report, findings },
    'bet-changed',
    'skipped-wins',
    'refused-wins',
    'bet-unaccounted',
    'terms-differ',
  );
  if (found) return found;
  if (report.rounds === 0) return { tone: 'incomplete', text: t('checkNoRounds') };
  if (terms >= report.rounds) return { tone: 'incomplete', text: t('checkBetsNone') };
  if (ofPayout && ofPayout.count > 1) return { tone: 'incomplete', text: t('checkBetsSeeRounds') };
  return terms > 0
    ? { tone: 'incomplete', text: plural('checkBetsSome', terms) }
    : { tone: 'match', text: t('checkBetsKept') };
}

function resultsLine(report: SessionReport): Line {
  const { rounds, counts } = report;
  const found = fromFindings(
    report,
    'outcome-mismatch',
    'nonce-reused',
    'impossible-result',
    'method-disagrees',
    'result-changed',
    'salt-changed',
  );
  if (found) return found;
  if (rounds === 0) return { tone: 'incomplete', text: t('checkNoRounds') };
  if (counts.waiting + counts.unchecked > 0) {
    // A round that was changed or paid short is counted as a mismatch, but that belongs to another line.
    const text = resultsSummary({ ...report, counts: { ...counts, mismatch: 0 } });
    return { tone: counts.waiting > 0 ? 'waiting' : 'incomplete', text };
  }
  if (counts.mismatch === 0) return { tone: 'match', text: sentence(resultsSummary(report)) };
  return counts.match === 0
    ? { tone: 'incomplete', text: t('checkSeeRounds') }
    : { tone: 'match', text: plural('checkOthersMatch', counts.match) };
}

function payoutsLine(report: SessionReport): Line {
  const found =
    findingOf(report.findings, 'payout-mismatch') ??
    findingOf(report.findings, 'cash-out-ignored') ??
    findingOf(report.findings, 'win-untold') ??
    doubtfulPayout(report);
  if (found) return lineOf(found, report.rounds);
  const { match, over, 'not-checked': unchecked } = report.payouts;
  if (match + over === 0)
    return { tone: 'incomplete', text: t(report.rounds === 0 ? 'checkNoRounds' : 'checkPayoutsNone') };
  // These were held against a result that the seeds do not give, so a stolen win would pass.
  if (fromFindings(report, 'outcome-mismatch', 'seed-mismatch'))
    return { tone: 'incomplete', text: t('checkPayoutsOtherResult') };
  // Those payouts were held against the terms in the reply.
  if (fromFindings(report, 'bet-changed', 'terms-differ'))
    return { tone: 'incomplete', text: t('checkPayoutsOtherTerms') };
  const parts = [
    match > 0 && plural('checkPayoutsMatch', match),
    over > 0 && plural('checkPayoutsOver', over),
    unchecked > 0 && plural('checkPayoutsUnchecked', unchecked),
  ];
  return { tone: unchecked > 0 ? 'incomplete' : 'match', text: parts.filter(Boolean).join(' ') };
}

/** A stale report shows nothing green. */
export const shownLine = (session: Session, line: Line): Line =>
  line.tone === 'match' && !isFresh(session) ? { tone: 'waiting', text: t('verdictChecking') } : line;

/** Separate answers, since each can fail while the others hold. */
export function checkLines(
  session: Session,
  report: SessionReport,
): Record<'timing' | 'results' | 'payouts', Line> & Partial<Record<'seed' | 'links' | 'end' | 'bets', Line>> {
  const shown = (line: Line): Line => shownLine(session, line);
  const { sitting } = report;
  return {
    ...(sitting?.commits === 'chain'
      ? { links: shown(linksLine(sitting)), end: shown(endLine(sitting)) }
      : { seed: shown(seedLine(session, report)) }),
    timing: shown(timingLine(report)),
    ...(report.leftOut && { bets: shown(betsLine(report, report.leftOut)) }),
    results: shown(resultsLine(report)),
    payouts: shown(payoutsLine(report)),
  };
}

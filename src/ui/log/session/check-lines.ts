import type { SessionReport } from '../../../core/audit/report.ts';
import { FINDING_LEVELS, type FindingCode } from '../../../core/verdict.ts';
import type { Session } from '../../../store/session.ts';
import { describeFinding } from '../../../words/findings.ts';
import { tally } from '../../sessions/answer.ts';
import { hasSeedPerBet, isFresh } from '../../sessions/facts.ts';
import { formatDateTime } from '../../shared/format.ts';
import type { Tone } from '../../shared/notice.tsx';
import { plural, t } from '../../shared/t.ts';

export interface Line {
  tone: Tone;
  text: string;
}

const sentence = (text: string) => t('answerSentence', text);

function fromFindings({ findings }: SessionReport, ...codes: FindingCode[]): Line | undefined {
  const finding = findings.find(({ code }) => codes.includes(code));
  if (!finding) return undefined;
  const tone = FINDING_LEVELS[finding.code] === 'mismatch' ? 'mismatch' : 'warning';
  return { tone, text: sentence(describeFinding(finding).headline) };
}

function seedLine({ site, hash }: Session, report: SessionReport): Line {
  const found = fromFindings(report, 'seed-mismatch', 'next-hash-broken', 'client-seed-changed');
  if (found) return found;
  if (report.seedLive) return { tone: 'warning', text: t('checkSeedLive') };
  if (hash === undefined) return { tone: 'incomplete', text: t('checkNoHash') };
  const perBet = hasSeedPerBet(site, report);
  const revealed = perBet
    ? report.rounds > 0 && report.counts.waiting === 0
    : report.serverSeed !== undefined;
  if (!revealed) return { tone: 'waiting', text: t(perBet ? 'checkSeedsWaiting' : 'checkSeedWaiting') };
  return { tone: 'match', text: t(perBet ? 'checkSeedsFit' : 'checkSeedFits') };
}

function timingLine(report: SessionReport): Line {
  const found = fromFindings(report, 'no-prior-commitment', 'late-commitment', 'seed-exposed-early');
  if (found) return found;
  if (!report.committed) return { tone: 'incomplete', text: t('checkNoHash') };
  if (report.findings.some(({ code }) => code === 'order-unknown')) {
    return { tone: 'incomplete', text: t('checkOrderUnknown', formatDateTime(report.committed.at)) };
  }
  return { tone: 'match', text: t('checkHashFirst', formatDateTime(report.committed.at)) };
}

function resultsLine(report: SessionReport): Line {
  const { rounds, counts, payouts } = report;
  const found = fromFindings(report, 'outcome-mismatch', 'nonce-reused', 'method-disagrees');
  if (found) return found;
  if (rounds === 0) return { tone: 'incomplete', text: t('checkNoRounds') };
  if (counts.waiting + counts.unchecked > 0) {
    // A round that was paid short is counted as a mismatch, but that belongs to the payouts' line.
    const text = tally({ rounds, counts: { ...counts, mismatch: 0 } });
    return { tone: counts.waiting > 0 ? 'waiting' : 'incomplete', text };
  }
  if (payouts.short === 0) return { tone: 'match', text: sentence(tally(report)) };
  return counts.match === 0
    ? { tone: 'incomplete', text: t('checkSeeRounds') }
    : { tone: 'match', text: plural('checkOthersMatch', counts.match) };
}

function payoutsLine(report: SessionReport): Line {
  const found = fromFindings(report, 'payout-mismatch');
  if (found) return found;
  const { match, over, 'not-checked': unchecked } = report.payouts;
  if (match + over === 0) return { tone: 'incomplete', text: t('checkPayoutsNone') };
  const parts = [
    match > 0 && plural('checkPayoutsMatch', match),
    over > 0 && plural('checkPayoutsOver', over),
    unchecked > 0 && plural('checkPayoutsUnchecked', unchecked),
  ];
  return { tone: unchecked > 0 ? 'incomplete' : 'match', text: parts.filter(Boolean).join(' ') };
}

/** Four separate answers, since each can fail while the others hold. A stale report shows nothing green. */
export function checkLines(
  session: Session,
  report: SessionReport,
): Record<'seed' | 'timing' | 'results' | 'payouts', Line> {
  const shown = (line: Line): Line =>
    line.tone === 'match' && !isFresh(session) ? { tone: 'waiting', text: t('verdictChecking') } : line;
  return {
    seed: shown(seedLine(session, report)),
    timing: shown(timingLine(report)),
    results: shown(resultsLine(report)),
    payouts: shown(payoutsLine(report)),
  };
}

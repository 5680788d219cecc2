import type { SessionReport } from '../../../core/audit/report.ts';
import type { SittingReport } from '../../../core/audit/sitting/report.ts';
import { endText, linksText } from '../../../words/sitting.ts';
import { plural, t } from '../../../words/t.ts';
import type { Line } from '../../shared/check-row.tsx';
import type { Tone } from '../../shared/notice.tsx';

export function linksLine(sitting: SittingReport): Line {
  const { links, awaitsHash, walks } = sitting;
  const untried = awaitsHash > 0 || walks?.length ? 'waiting' : 'incomplete';
  const tone = links.broken > 0 ? 'mismatch' : links.held > 0 ? 'match' : untried;
  return { tone, text: linksText(sitting) };
}

const END_TONES: Record<NonNullable<SittingReport['end']>, Tone> = {
  reached: 'match',
  missed: 'warning',
  unknown: 'incomplete',
  waiting: 'waiting',
  walking: 'waiting',
};

export const endLine = (sitting: SittingReport): Line => ({
  tone: END_TONES[sitting.end ?? 'unknown'],
  text: endText(sitting),
});

/** Where each round has its own seed, and none fails its hash. */
export function roundSeedsLine({ rounds, leftOut }: SessionReport, { awaitsHash }: SittingReport): Line {
  if (awaitsHash > 0) return { tone: 'waiting', text: t('checkSeedsWaiting') };
  const unhashed = leftOut?.hash ?? 0;
  if (unhashed > 0) return { tone: 'incomplete', text: plural('checkSomeHashesNotGiven', unhashed) };
  return rounds > 0
    ? { tone: 'match', text: t('checkSeedsFit') }
    : { tone: 'incomplete', text: t('checkNoRounds') };
}

/** Where no finding says otherwise. The audit tells that only of rounds whose hash it has. */
export function fixedLine({ counts, rounds }: SessionReport, sitting: SittingReport): Line {
  const { commits, end, links, walks } = sitting;
  if (rounds === 0) return { tone: 'incomplete', text: t('checkNoRounds') };
  if (links.broken > 0) return { tone: 'incomplete', text: t('sittingTimingBroken') };
  if (counts.waiting > 0 || walks?.length) return { tone: 'waiting', text: t('sittingTimingWaits') };
  if (commits === 'per-round') return { tone: 'match', text: t('sittingTimingCommitted') };
  return { tone: 'match', text: t(end === 'reached' ? 'sittingTimingAnchored' : 'sittingTimingLinked') };
}

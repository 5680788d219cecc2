import type { SessionReport } from '../../core/audit/report.ts';
import type { SittingReport } from '../../core/audit/sitting/report.ts';
import type { Session } from '../../store/session.ts';
import { isInRound } from '../../store/site-state.ts';
import { joinSentences } from '../../words/sentences.ts';
import { plural, t } from '../../words/t.ts';

export interface SittingWait {
  kind: 'in-play' | 'walking' | 'awaiting-hash';
  title: string;
  text: string;
}

/** What a sitting of crash waits for. It has no seed to change. */
export function waitOfSitting(session: Session, report: SessionReport, sitting: SittingReport): SittingWait {
  const { rounds, imported } = report;
  const { commits, awaitsHash, walks, supplied } = sitting;
  if (walks?.length && session.walkCancelled)
    return { kind: 'walking', title: t('sittingStopped'), text: t('sittingStoppedText') };
  if (walks?.length) return { kind: 'walking', title: t('sittingWalking'), text: t('sittingWalkingText') };
  if (awaitsHash === 0 || isInRound(session))
    return { kind: 'in-play', title: plural('answerBetSeed', rounds), text: t('sittingInPlay') };
  if (commits === 'per-round')
    return {
      kind: 'awaiting-hash',
      title: t('answerOneMoreStep'),
      text: plural('sittingOpenRounds', awaitsHash),
    };
  const isPast = imported === rounds;
  return {
    kind: 'awaiting-hash',
    title: t(isPast ? 'sittingPasteHash' : 'sittingOpenHistory'),
    text: joinSentences([
      supplied && t('sittingSuppliedMissed'),
      plural(isPast ? 'sittingPasteHashText' : 'sittingOpenHistoryText', awaitsHash),
    ]),
  };
}

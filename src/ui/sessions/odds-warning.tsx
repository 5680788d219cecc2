import type { ComponentChildren } from 'preact';
import { isShortOdds, type ShortOdds, shortOddsIn } from '../../core/short-odds.ts';
import type { Session } from '../../store/session.ts';
import { describeFinding } from '../../words/findings.ts';
import { gapSummary } from '../../words/returns.ts';
import { Notice } from '../shared/notice.tsx';
import { answerOf, earlyWarningOf } from './answer.ts';
import { shownVerdict } from './shown-verdict.ts';

/** Short odds cost money with every further bet, so a graver finding must not hide them. */
export function untoldOddsOf(session: Session): ShortOdds | undefined {
  const told = [earlyWarningOf(session), answerOf(session)].some((answer) => isShortOdds(answer?.code));
  return told || shownVerdict(session) === 'checking' ? undefined : shortOddsIn(session.report?.findings)[0];
}

export function OddsWarning({ session, children }: { session: Session; children?: ComponentChildren }) {
  const finding = untoldOddsOf(session);
  if (!finding) return null;
  return (
    <Notice tone="warning" title={describeFinding(finding).headline}>
      <p>{gapSummary(finding)}</p>
      {children}
    </Notice>
  );
}

import type { AuditedRound } from '../../core/audit/report.ts';
import { settingsOf } from '../../core/check-round.ts';
import { ruleOf } from '../../core/checks/result.ts';
import { UNCHECKED_REASONS } from '../../core/verdict.ts';
import { plural, t } from '../../words/t.ts';
import { describeUnchecked } from '../../words/unchecked.ts';
import { rulesOf } from '../sessions/rules.ts';
import { VerdictBadge } from '../shared/badge.tsx';
import { Comparison } from '../shared/comparison.tsx';
import { type Case, recompute } from './case.ts';
import { betFacts, resultFacts } from './case-facts.ts';
import { FactList } from './fact-list.tsx';

/** A reader must know when a claim rests on the player's eyes. */
export function OwnMarksNote({ subject: { rounds } }: { subject: Case }) {
  const marked = rounds.filter(({ comparedByPlayer, state }) => comparedByPlayer && state === 'mismatch');
  return marked.length > 0 ? <p>{plural('reportOwnMarks', marked.length)}</p> : null;
}

export function RoundComparison({ subject, audited }: { subject: Case; audited: AuditedRound }) {
  const { game, outcome, sent } = audited.round;
  const { dealt } = recompute(subject, audited);
  // An archive does not show where a round crashed, and its bet is paid by what the hash gives.
  const isPaidAsDealt = audited.shared !== undefined && audited.shortPaid;
  const unchecked = UNCHECKED_REASONS.find((reason) => reason === audited.state && !isPaidAsDealt);
  return (
    <Comparison
      game={game}
      rule={ruleOf(rulesOf(subject), game)}
      params={settingsOf(audited.round)}
      sent={audited.difference && sent?.params}
      shown={outcome}
      dealt={unchecked ? undefined : dealt}
      fits={audited.state !== 'mismatch'}
      notDealt={unchecked && describeUnchecked(unchecked).headline}
      shownLabel={audited.comparedByPlayer ? t('reportPlayerMarked') : undefined}
    />
  );
}

/** Each round's heading is an `h3`. */
export function DisputedRounds({ subject }: { subject: Case }) {
  return (
    <div class="stack report-rounds">
      {subject.rounds.map((audited) => (
        <div key={audited.index} class="stack report-round" data-round={audited.index + 1}>
          <div class="row">
            <h3>{t('reportRound', audited.index + 1)}</h3>
            <VerdictBadge verdict={audited.verdict} />
          </div>
          <RoundComparison subject={subject} audited={audited} />
          <FactList facts={[...betFacts(subject, audited), ...resultFacts(subject, audited)]} />
        </div>
      ))}
    </div>
  );
}

import type { SessionReport } from '../../../core/audit/report.ts';
import { shortOddsIn } from '../../../core/short-odds.ts';
import { FINDING_LEVELS, type Finding } from '../../../core/verdict.ts';
import { SITE_RULES } from '../../../sites/rules.ts';
import type { Session } from '../../../store/session.ts';
import { plural, t } from '../../../words/t.ts';
import { answerOf, earlyWarningOf } from '../../sessions/answer.ts';
import { seedingAt } from '../../sessions/facts.ts';
import { ThatWasMeRow } from '../../sessions/that-was-me.tsx';
import { FindingCard } from '../../shared/finding-card.tsx';
import { Section } from '../../shared/section.tsx';
import { ComplaintLink, canComplain } from './complaint-link.tsx';
import { Observations } from './observations.tsx';

const isNote = ({ code }: Finding) => FINDING_LEVELS[code] === 'note';

export function Findings({ session, report }: { session: Session; report: SessionReport }) {
  const { findings, games } = report;
  if (findings.length === 0) return null;
  // The banner has the button of the warning that it tells of.
  const leading = (earlyWarningOf(session) ?? answerOf(session)).code;
  const setting = {
    isListed: session.site in SITE_RULES,
    isSeedPerBet: !report.sitting && seedingAt(session.site, report).hasSeedPerRound,
    games,
  };
  // With a mismatch, the banner has the letter's button.
  const [shortOdds] = session.evidence || canComplain(session) ? [] : shortOddsIn(findings);
  const cards = (chosen: Finding[]) =>
    chosen.map((finding) => (
      <FindingCard
        key={finding.code}
        finding={finding}
        telling={{ setting }}
        withNextStep={!session.evidence}
      >
        {finding.code === 'pair-changed-unasked' && finding.code !== leading && (
          <ThatWasMeRow session={session} />
        )}
        {finding === shortOdds && (
          <div class="row">
            <ComplaintLink session={session} />
          </div>
        )}
        {finding.refs.length > 0 && <Observations session={session} refs={finding.refs} />}
      </FindingCard>
    ));
  // A likely cause changes how the mismatch above it should be read, so it is not folded away.
  const folded = findings.filter((finding) => isNote(finding) && finding.code !== 'likely-cause');
  return (
    <Section title={t(findings.every(isNote) ? 'logNotes' : 'logFindings')}>
      {cards(findings.filter((finding) => !folded.includes(finding)))}
      {folded.length > 0 && (
        <details>
          <summary>{plural('logNoteCount', folded.length)}</summary>
          <div class="stack notes">{cards(folded)}</div>
        </details>
      )}
    </Section>
  );
}

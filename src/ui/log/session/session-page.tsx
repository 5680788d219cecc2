import './session.css';
import type { SessionReport } from '../../../core/audit/report.ts';
import { SITE_RULES } from '../../../sites/rules.ts';
import type { Session } from '../../../store/session.ts';
import { formatMoment, formatPeriod } from '../../../words/format.ts';
import { plural, t } from '../../../words/t.ts';
import { trustText } from '../../../words/trust.ts';
import { DeleteButton } from '../../sessions/delete-button.tsx';
import { EarlyWarning } from '../../sessions/early-warning.tsx';
import { accountName, gamesText, siteName } from '../../sessions/facts.ts';
import { useSettings } from '../../sessions/live.ts';
import { OddsWarning } from '../../sessions/odds-warning.tsx';
import { SeedRequest } from '../../sessions/seed-request.tsx';
import { hasWaitedAWeek } from '../../sessions/shown-verdict.ts';
import { ThatWasMeRow } from '../../sessions/that-was-me.tsx';
import { MethodChooser } from '../../setup/method-chooser.tsx';
import { Fold } from '../../shared/fold.tsx';
import { Notice } from '../../shared/notice.tsx';
import { Page, PLACES } from '../../shared/page.tsx';
import { UnsignedRecord } from '../../shared/unsigned-record.tsx';
import { useEvidence } from '../evidence-buttons.tsx';
import { Rounds } from '../rounds/rounds.tsx';
import { Checks } from './checks.tsx';
import { Findings } from './findings.tsx';
import { Luck } from './luck.tsx';
import { SessionMoney } from './money.tsx';
import { Seeds } from './seeds.tsx';
import { SessionAnswer } from './session-answer.tsx';
import { Unchecked } from './unchecked.tsx';
import { Unrecorded } from './unrecorded.tsx';

export function SessionPage({ session, report }: { session: Session; report: SessionReport }) {
  const nickname = accountName(session, useSettings());
  const evidence = useEvidence(session);
  const lead = [nickname, formatPeriod(report.firstAt, report.lastAt), gamesText(report)]
    .filter(Boolean)
    .join(' · ');
  return (
    <Page
      current="log"
      title={t('logSessionAt', siteName(session.site))}
      lead={lead}
      back={{ href: PLACES.log.href, label: t('logAllSessions') }}
      actions={evidence.buttons}
    >
      {evidence.status}
      {session.evidence && <UnsignedRecord origins={session.evidence.origins} />}
      <EarlyWarning
        session={session}
        buttons={({ code }) => code === 'pair-changed-unasked' && <ThatWasMeRow session={session} />}
      />
      <SessionAnswer session={session} />
      <OddsWarning session={session} />
      <SeedRequest session={session} withPaste />
      {hasWaitedAWeek(session) && (
        <Notice tone="warning" title={t('logWaitedWeek')}>
          <p>{t('logWaitedWeekText')}</p>
        </Notice>
      )}
      {report.rounds > 0 && (
        <div class="columns">
          <SessionMoney session={session} />
          <Luck session={session} />
        </div>
      )}
      <Checks session={session} report={report} />
      {!SITE_RULES[session.site] && !session.evidence && !report.sitting && (
        <Fold title={t('logMethod')} open={!report.method || report.counts.match < report.rounds}>
          <MethodChooser session={session} />
        </Fold>
      )}
      {(SITE_RULES[session.site] || session.evidence) && report.trust && (
        <Fold title={t('trustTitle')}>
          <p>{trustText(report.trust, formatMoment)}</p>
        </Fold>
      )}
      <Findings session={session} report={report} />
      <Unchecked report={report} />
      <Unrecorded periods={report.unrecorded} />
      {report.rounds > 0 && <Rounds session={session} report={report} />}
      <Seeds session={session} report={report} />
      <DeleteButton
        request={{ what: 'session', session: session.key }}
        label={t('logDelete')}
        question={t('logDeleteQuestion')}
        loss={t('logDeleteLoss', plural('logRounds', report.rounds), siteName(session.site))}
        onDeleted={() => location.replace(PLACES.log.href)}
      />
    </Page>
  );
}

import './letter.css';
import { useMemo } from 'preact/hooks';
import { isOwnMarks } from '../../../core/verdict.ts';
import { complaintOf } from '../../../store/needs.ts';
import type { Session } from '../../../store/session.ts';
import { formatDate } from '../../../words/format.ts';
import { t } from '../../../words/t.ts';
import { deadlinesOf } from '../../sessions/deadlines.ts';
import { siteName } from '../../sessions/facts.ts';
import { roundLink } from '../../sessions/links.ts';
import { onSessionsChange } from '../../sessions/live.ts';
import { ReadFailure } from '../../sessions/store-failure.tsx';
import { Notice } from '../../shared/notice.tsx';
import { Page, PLACES } from '../../shared/page.tsx';
import { Progress } from '../../shared/progress.tsx';
import { useLive } from '../../shared/use-live.ts';
import { ComplaintRoutes } from '../complaint-routes.tsx';
import { CaseMarks } from './case-marks.tsx';
import { LetterCard } from './letter-card.tsx';
import { type Complaints, complaintsReader } from './read-letter.ts';
import { costTitle, mismatchesIn } from './status-words.ts';

function Sum({ open }: { open: Session[] }) {
  const isSent = open.every((session) => complaintOf(session));
  // A newer session may still be in time for a deadline that the oldest has missed.
  const deadlines = open.flatMap(({ report }) => Object.values(deadlinesOf(report?.firstAt ?? 0)));
  const [deadline] = deadlines.filter((at) => at >= Date.now()).sort((a, b) => a - b);
  return (
    <Notice tone={mismatchesIn(open).length > 0 ? 'mismatch' : 'warning'} title={costTitle(open)} large live>
      <p>
        {t(isSent ? 'letterAwait' : 'letterSendToday')}{' '}
        {deadline && t('letterDeadline', formatDate(deadline))}
      </p>
    </Notice>
  );
}

/** One slip of the hand would make the letter a false accusation. */
function OwnMarks({ open }: { open: Session[] }) {
  for (const session of open) {
    const round = session.report?.findings.find(isOwnMarks)?.refs[0]?.round;
    if (round === undefined) continue;
    return (
      <Notice tone="warning" title={t('letterOwnMarks')}>
        <div class="row">
          <a class="button" href={roundLink(session, round)}>
            {t('handCheck')}
          </a>
        </div>
      </Notice>
    );
  }
  return null;
}

/** The same holds for a claim that was typed, or a table that was pasted. */
const restsOnEntry = ({ report }: Session): boolean =>
  (report?.returns ?? []).some(
    ({ belowClaim, claim, tables = [] }) =>
      belowClaim && [claim, ...tables].some((one) => one?.source === 'player'),
  );

function Complaint({ site, complaints }: { site: string; complaints: Complaints }) {
  const { open, settled, letter } = complaints;
  if (open.length > 0 && !letter) return <Progress label={t('answerCheckingText')} />;
  return (
    <>
      {letter ? (
        <Sum open={open} />
      ) : (
        <Notice tone="info" title={t(settled.length > 0 ? 'letterAllSettled' : 'letterNone')} large live />
      )}
      <OwnMarks open={open} />
      {open.some(restsOnEntry) && <Notice tone="warning" title={t('oddsLetterOwnEntry')} />}
      {new Set(open.flatMap(({ account }) => account ?? [])).size > 1 && (
        <Notice tone="warning" title={t('letterAccounts')} />
      )}
      {letter && <LetterCard site={site} letter={letter} sessions={open.map(({ key }) => key)} />}
      {open.length + settled.length > 0 && <CaseMarks {...complaints} />}
      {letter && <ComplaintRoutes playedAt={open[0]?.report?.firstAt ?? 0} />}
    </>
  );
}

export function LetterPage({ site }: { site: string }) {
  const read = useMemo(() => complaintsReader(site), [site]);
  const { value, error } = useLive(read, [read], onSessionsChange);
  return (
    <Page
      current="log"
      title={t('letterTitle', siteName(site))}
      back={{ href: PLACES.log.href, label: t('logAllSessions') }}
    >
      {error !== undefined && <ReadFailure cause={error} />}
      {value ? (
        <Complaint site={site} complaints={value} />
      ) : (
        error === undefined && <Progress label={t('letterWriting')} />
      )}
    </Page>
  );
}

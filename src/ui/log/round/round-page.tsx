import type { SessionReport } from '../../../core/audit/report.ts';
import { readObservations, readRounds, readTable } from '../../../store/read.ts';
import type { Session } from '../../../store/session.ts';
import { formatDateTime } from '../../../words/format.ts';
import { gameName } from '../../../words/names.ts';
import { t } from '../../../words/t.ts';
import { siteName } from '../../sessions/facts.ts';
import { roundLink, sessionLink } from '../../sessions/links.ts';
import { ReadFailure } from '../../sessions/store-failure.tsx';
import { Icon } from '../../shared/icon.tsx';
import { Page } from '../../shared/page.tsx';
import { UnsignedRecord } from '../../shared/unsigned-record.tsx';
import { useLive } from '../../shared/use-live.ts';
import { useEvidence } from '../evidence-buttons.tsx';
import { RoundView } from './round-view.tsx';

async function readRound(session: Session, index: number) {
  const table = await readTable(session.key);
  const [audited] = table && index < table.states.length ? await readRounds(session, table, [index]) : [];
  const [marks] =
    table && audited?.comparedByPlayer ? await readObservations(session.key, [table.last.get(index)]) : [];
  const isClientSeedTyped = marks?.kind === 'round' && marks.clientSeed !== undefined;
  // The session as it was read, so that a round is never shown under a newer audit than its own.
  return { index, audited, session, isClientSeedTyped };
}

interface Props {
  session: Session;
  report: SessionReport;
  index: number;
}

export function RoundPage({ session, report, index }: Props) {
  const { value, error } = useLive(() => readRound(session, index), [session, index]);
  const evidence = useEvidence(session);
  const read = value?.index === index ? value : undefined;
  const round = read?.audited?.round;
  return (
    <Page
      current="log"
      title={t('logRound', index + 1)}
      lead={round && [gameName(round.game), formatDateTime(round.at)].join(' · ')}
      back={{ href: sessionLink(session), label: t('logSessionAt', siteName(session.site)) }}
      actions={evidence.buttons}
    >
      {evidence.status}
      {session.evidence && <UnsignedRecord origins={session.evidence.origins} />}
      {error !== undefined && <ReadFailure cause={error} />}
      {read?.audited && (
        <RoundView
          key={index}
          session={read.session}
          report={report}
          audited={read.audited}
          isClientSeedTyped={read.isClientSeedTyped}
        />
      )}
      {read && !read.audited && <p>{t('roundMissing')}</p>}
      <nav class="row spread" aria-label={t('roundsTitle')}>
        <span>
          {index > 0 && index < report.rounds && (
            <a class="button" href={roundLink(session, index - 1)} rel="prev">
              <Icon name="back" />
              {t('logRound', index)}
            </a>
          )}
        </span>
        {index + 1 < report.rounds && (
          <a class="button" href={roundLink(session, index + 1)} rel="next">
            {t('logRound', index + 2)}
            <Icon name="next" />
          </a>
        )}
      </nav>
    </Page>
  );
}

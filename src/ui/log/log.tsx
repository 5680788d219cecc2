import { useLayoutEffect, useState } from 'preact/hooks';
import { getSession } from '../../store/read.ts';
import { isListed } from '../../store/session.ts';
import { t } from '../../words/t.ts';
import { setRecordVoice, setSittingVoice } from '../../words/voice.ts';
import { ImportPanel } from '../import/import-panel.tsx';
import { LetterPage } from '../report/letter/letter-page.tsx';
import { ReportPanel } from '../report/report-panel.tsx';
import { answerOf } from '../sessions/answer.ts';
import { siteName } from '../sessions/facts.ts';
import { sessionLink } from '../sessions/links.ts';
import { onSessionsChange } from '../sessions/live.ts';
import { ReadFailure } from '../sessions/store-failure.tsx';
import { Page, PLACES } from '../shared/page.tsx';
import { useLive } from '../shared/use-live.ts';
import { ListPage } from './list/list-page.tsx';
import { RoundPage } from './round/round-page.tsx';
import { parseRoute, type Route } from './route.ts';
import { SessionAnswer } from './session/session-answer.tsx';
import { SessionPage } from './session/session-page.tsx';

function useRoute(): Route {
  const [fragment, setFragment] = useState(location.hash);
  useLayoutEffect(() => {
    const follow = () => setFragment(location.hash);
    addEventListener('hashchange', follow);
    return () => removeEventListener('hashchange', follow);
  }, []);
  return parseRoute(fragment);
}

function OneSession({ route }: { route: Extract<Route, { name: string }> }) {
  const read = async () => ({ session: await getSession(route.name) });
  const { value, error } = useLive(read, [route.name], onSessionsChange);
  if (!value && error === undefined) return null;
  const session = value?.session;
  setRecordVoice(session?.evidence !== undefined);
  setSittingVoice(session?.report?.sitting);
  if (!session?.report || !isListed(session)) {
    return (
      <Page
        current="log"
        title={t('logNoSession')}
        back={{ href: PLACES.log.href, label: t('logAllSessions') }}
      >
        {error === undefined ? <p>{t('logNoSessionText')}</p> : <ReadFailure cause={error} />}
      </Page>
    );
  }
  if (route.page === 'round')
    return <RoundPage session={session} report={session.report} index={route.index} />;
  if (route.page === 'session') return <SessionPage session={session} report={session.report} />;
  const back = { href: sessionLink(session), label: t('logSessionAt', siteName(session.site)) };
  return (
    <Page current="log" title={t('logReportTitle')} back={back}>
      {answerOf(session).kind === 'own-marks' && <SessionAnswer session={session} />}
      <ReportPanel session={session} />
    </Page>
  );
}

export function Log() {
  const route = useRoute();
  setRecordVoice(false);
  if (!('name' in route)) setSittingVoice(undefined);
  if (route.page === 'list') return <ListPage />;
  if (route.page === 'letter') return <LetterPage key={route.site} site={route.site} />;
  if (route.page !== 'import') return <OneSession key={route.name} route={route} />;
  return (
    <Page current="import" title={t('logImportTitle')}>
      <ImportPanel />
    </Page>
  );
}

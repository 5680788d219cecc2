import { ruleOf } from '../../core/checks/result.ts';
import type { GameSearch } from '../../core/method-search/search.ts';
import { rulesFor } from '../../sites/rules.ts';
import { readSearches } from '../../store/searches.ts';
import { isInDoubt, type Session } from '../../store/session.ts';
import { t } from '../../words/t.ts';
import { onSessionsChange } from '../sessions/live.ts';
import { Notice } from '../shared/notice.tsx';
import { useLive } from '../shared/use-live.ts';
import { ManualMethod } from './manual-method.tsx';
import { MethodInUse } from './method-in-use.tsx';
import { MethodOffer } from './method-offer.tsx';
import { siteSamples } from './site-samples.ts';
import './setup.css';

/** The searches that are of this session's games, where they have something to add to the method in use. */
function bearingOn({ site, report }: Session, searches: GameSearch[]): GameSearch[] {
  return searches.filter(({ recordedAs, status }) => {
    const game =
      report?.method?.results?.find((field) => field.recordedAs === recordedAs)?.game ?? recordedAs;
    const hasRule = ruleOf(rulesFor(site, report?.method), game) !== undefined;
    return Object.hasOwn(report?.games ?? {}, game) && (status === 'found' || !hasRule);
  });
}

/** The methods by which an unlisted site's results are checked: those in use, those on offer, or one chosen by hand. */
export function MethodChooser({ session }: { session: Session }) {
  const { site, key, report } = session;
  const { value: samples, error } = useLive(() => siteSamples(session), [key, report?.serverSeed]);
  const { value: searches } = useLive(() => readSearches(site), [site], onSessionsChange);
  if (error) return <Notice tone="warning" title={error} />;
  if (!samples || !report) return null;
  const { method } = report;
  return (
    <div class="stack">
      {method && <MethodInUse site={site} method={method} report={report} />}
      {!method && samples.length === 0 && <p>{t('setupAfterReveal')}</p>}
      {!isInDoubt(session) &&
        bearingOn(session, searches?.open ?? []).map((search) => (
          <MethodOffer key={search.recordedAs} site={site} search={search} current={method} />
        ))}
      <details>
        <summary>{t('setupByHand')}</summary>
        <ManualMethod site={site} samples={samples} played={Object.keys(report.games)} current={method} />
      </details>
    </div>
  );
}

import './popup.css';
import { awaitsSeed } from '../../store/needs.ts';
import { isInRound } from '../../store/site-state.ts';
import { t } from '../../words/t.ts';
import { siteName } from '../sessions/facts.ts';
import { PasteSeed } from '../sessions/paste-seed.tsx';
import { setPaused } from '../sessions/pause.ts';
import { ReadFailure } from '../sessions/store-failure.tsx';
import { SupplyHash, takesLaterHash } from '../sessions/supply-hash.tsx';
import { SetupOffer } from '../setup/setup-offer.tsx';
import { Icon } from '../shared/icon.tsx';
import { Brand, PLACES } from '../shared/page.tsx';
import { useLive } from '../shared/use-live.ts';
import { RecentSessions } from './recent-sessions.tsx';
import { onSituationChange, readSituation, type Situation, sittingOf } from './situation.ts';
import { Status } from './status.tsx';

function Pause({ site }: { site: string }) {
  return (
    <button
      type="button"
      class="button quiet small"
      data-action="pause"
      onClick={() => setPaused(site, true)}
    >
      <Icon name="pause" />
      {t('popupPause')}
    </button>
  );
}

/** Open when the seed is the one thing missing, and folded away during play. */
function PasteOffer({ situation }: { situation: Situation }) {
  const { state, recent } = situation;
  const sitting = sittingOf(situation);
  if (sitting || situation.isAtCrash) {
    return sitting && takesLaterHash(sitting) && !isInRound(sitting) ? (
      <details>
        <summary>{t('sittingHaveHash')}</summary>
        <SupplyHash session={sitting} />
      </details>
    ) : null;
  }
  const isWanted = state?.kind === 'awaiting-seed';
  if (isWanted && !state.inPlay?.report?.rounds) return <PasteSeed />;
  if (!isWanted && !recent.some((session) => awaitsSeed(session) && !session.report?.sitting)) return null;
  return (
    <details>
      <summary>{t('popupHaveSeed')}</summary>
      <PasteSeed />
    </details>
  );
}

export function Popup() {
  const { value: situation, error } = useLive(readSituation, [], onSituationChange);
  if (!situation && error === undefined) return null;
  const site = situation?.site;
  return (
    <div class="popup">
      <header>
        <h1>
          <Brand />
        </h1>
        {site !== undefined && <h2>{siteName(site)}</h2>}
        {site !== undefined && !situation?.paused && <Pause site={site} />}
      </header>
      <main class="stack">
        {error !== undefined && <ReadFailure cause={error} />}
        {situation && <Status situation={situation} />}
        {situation && <SetupOffer tab={situation.tab} savedHash={situation.current?.hash} />}
        {situation && <PasteOffer situation={situation} />}
        {situation && <RecentSessions situation={situation} />}
      </main>
      <nav aria-label={t('navLabel')}>
        {[PLACES.log, PLACES.verifier, PLACES.settings].map(({ href, icon, word }) => (
          <a key={href} href={href} target="_blank" rel="noopener">
            <Icon name={icon} />
            {t(word)}
          </a>
        ))}
      </nav>
    </div>
  );
}

import type { Settings } from '../../platform/settings.ts';
import { onSiteAccessChange, readSiteAccess, siteOf } from '../../platform/site-access.ts';
import { SITE_HOSTS } from '../../sites/hosts.ts';
import { isListed, type Session } from '../../store/session.ts';
import { plural, t } from '../../words/t.ts';
import { DeleteButton } from '../sessions/delete-button.tsx';
import { siteName } from '../sessions/facts.ts';
import { setPaused } from '../sessions/pause.ts';
import { useLive } from '../shared/use-live.ts';

interface RowProps {
  site: string;
  sessions: Session[];
  /** Undefined for a site that is only in the log, and is not recorded. */
  paused: boolean | undefined;
}

function SiteRow({ site, sessions, paused }: RowProps) {
  const name = siteName(site);
  const listed = sessions.filter(isListed).length;
  return (
    <li data-site={site}>
      <span class="setting-name">
        <strong>{name}</strong>
        {listed > 0 && <span class="muted small">{plural('settingsSessions', listed)}</span>}
      </span>
      {listed > 0 && (
        <DeleteButton
          quiet
          request={{ what: 'site', site }}
          label={t('settingsDeleteSite')}
          subject={name}
          question={t('settingsDeleteSiteQuestion', name)}
          loss={t('settingsDeleteSiteLoss', plural('settingsSessions', listed))}
        />
      )}
      {paused !== undefined && (
        <label class="switch">
          <span aria-hidden="true">{t(paused ? 'settingsPaused' : 'settingsRecording')}</span>
          <input
            type="checkbox"
            aria-label={t('settingsRecordingAt', name)}
            checked={!paused}
            onChange={({ currentTarget }) => setPaused(site, !currentTarget.checked)}
          />
        </label>
      )}
    </li>
  );
}

export function SiteList({ sessions, settings }: { sessions: Session[]; settings: Settings }) {
  const added = useLive(readSiteAccess, [], onSiteAccessChange).value ?? [];
  const recorded = new Set([...Object.keys(SITE_HOSTS), ...added.map(siteOf), ...settings.pausedSites]);
  const sites = [...new Set([...recorded, ...sessions.filter(isListed).map(({ site }) => site)])];
  return (
    <>
      <p class="muted">{t('settingsSitesText')}</p>
      <ul class="setting-rows plain-list">
        {sites
          .sort((a, b) => siteName(a).localeCompare(siteName(b)))
          .map((site) => (
            <SiteRow
              key={site}
              site={site}
              sessions={sessions.filter((session) => session.site === site)}
              paused={recorded.has(site) ? settings.pausedSites.includes(site) : undefined}
            />
          ))}
      </ul>
    </>
  );
}

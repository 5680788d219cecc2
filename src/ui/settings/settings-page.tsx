import './settings.css';
import { allSessions } from '../../store/read.ts';
import { isListed } from '../../store/session.ts';
import { formatBytes } from '../../words/format.ts';
import { plural, t } from '../../words/t.ts';
import { BackupPanel } from '../backup/backup-panel.tsx';
import { DeleteButton } from '../sessions/delete-button.tsx';
import { onSessionsChange, useSettings } from '../sessions/live.ts';
import { ReadFailure } from '../sessions/store-failure.tsx';
import { SiteAccessList } from '../setup/site-access-list.tsx';
import { Page } from '../shared/page.tsx';
import { PrivacyNote } from '../shared/privacy-note.tsx';
import { Section } from '../shared/section.tsx';
import { useLive } from '../shared/use-live.ts';
import { AccountNames } from './account-names.tsx';
import { SiteList } from './site-list.tsx';
import { UnseenMismatches } from './unseen-mismatches.tsx';

async function readStore() {
  const [sessions, space] = await Promise.all([
    allSessions(),
    navigator.storage.estimate().catch(() => undefined),
  ]);
  return { sessions, bytes: space?.usage };
}

export function SettingsPage() {
  const settings = useSettings();
  const { value, error } = useLive(readStore, [], onSessionsChange);
  const sessions = value?.sessions ?? [];
  const listed = sessions.filter(isListed);
  const rounds = listed.reduce((sum, { report }) => sum + (report?.rounds ?? 0), 0);
  return (
    <Page current="settings" title={t('navSettings')}>
      {error !== undefined && <ReadFailure cause={error} />}
      <UnseenMismatches sessions={listed} />
      <Section title={t('settingsSites')}>
        <SiteList sessions={sessions} settings={settings} />
      </Section>
      <Section title={t('settingsAdded')}>
        <SiteAccessList />
      </Section>
      <Section title={t('settingsAccounts')}>
        <AccountNames sessions={listed} settings={settings} />
      </Section>
      <Section title={t('settingsBackup')}>
        <BackupPanel />
      </Section>
      <Section title={t('settingsStorage')}>
        {value && (
          <p>
            {t('settingsHolds', plural('logRounds', rounds), plural('settingsSessions', listed.length))}{' '}
            {value.bytes !== undefined && t('settingsSpace', formatBytes(value.bytes))}
          </p>
        )}
        <p class="muted">{t('settingsDeleteOne')}</p>
        <DeleteButton
          request={{ what: 'everything' }}
          label={t('settingsDeleteAll')}
          question={t('settingsDeleteAllQuestion')}
          loss={t('settingsDeleteAllLoss')}
        />
      </Section>
      <PrivacyNote />
    </Page>
  );
}

import './welcome.css';
import { SITE_HOSTS } from '../../sites/hosts.ts';
import { t } from '../../words/t.ts';
import { CheckedGames } from '../shared/checked-games.tsx';
import { FairnessPicture, PlayPicture, ReloadPicture } from '../shared/guide-pictures.tsx';
import { Notice } from '../shared/notice.tsx';
import { Page, PLACES } from '../shared/page.tsx';
import { PrivacyNote } from '../shared/privacy-note.tsx';

const STEPS = [
  { title: 'welcomeReload', text: 'welcomeReloadText', picture: <ReloadPicture /> },
  { title: 'welcomeSeed', text: 'welcomeSeedText', picture: <FairnessPicture ringed="client-seed" /> },
  { title: 'welcomePlay', text: 'welcomePlayText', picture: <PlayPicture /> },
  { title: 'welcomeVerdict', text: 'welcomeVerdictText', picture: <FairnessPicture ringed="server-seed" /> },
] as const;

export function Welcome() {
  return (
    <Page title={t('welcomeTitle')} lead={t('welcomeLead')}>
      <ol class="steps plain-list">
        {STEPS.map(({ title, text, picture }) => (
          <li key={title} class="card stack tight">
            {picture}
            <h2>{t(title)}</h2>
            <p class="muted">{t(text)}</p>
          </li>
        ))}
      </ol>
      <Notice tone="info" title={t('welcomeCrash')}>
        <p>{t('welcomeCrashText')}</p>
      </Notice>
      <Notice tone="info" title={t('welcomeLimit')}>
        <p>{t('welcomeLimitText')}</p>
      </Notice>
      <PrivacyNote />
      <div class="columns">
        <section class="card stack">
          <h2>{t('welcomeSites')}</h2>
          <p class="muted">{t('welcomeSitesText')}</p>
          <details>
            <summary>{t('welcomeSitesList')}</summary>
            <dl class="facts small">
              {Object.entries(SITE_HOSTS).map(([site, { name }]) => (
                <div key={site}>
                  <dt>{name}</dt>
                  <dd>
                    <CheckedGames site={site} />
                  </dd>
                </div>
              ))}
            </dl>
          </details>
        </section>
        <section class="card stack">
          <h2>{t('welcomePast')}</h2>
          <p class="muted">{t('welcomePastText')}</p>
          <div class="row">
            <a class="button" href={PLACES.verifier.href}>
              {t('welcomeVerify')}
            </a>
            <a class="button" href={PLACES.import.href}>
              {t('welcomeImport')}
            </a>
          </div>
        </section>
      </div>
    </Page>
  );
}

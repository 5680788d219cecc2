import type { ComponentChild } from 'preact';
import browser from 'webextension-polyfill';
import { askDiagnostic } from '../../platform/tab-status.ts';
import { formatMoment } from '../../words/format.ts';
import { t } from '../../words/t.ts';
import { setPaused } from '../sessions/pause.ts';
import { StorageAdvice } from '../sessions/store-failure.tsx';
import { CheckedGames } from '../shared/checked-games.tsx';
import { download } from '../shared/download.ts';
import { Notice } from '../shared/notice.tsx';
import { useAction } from '../shared/use-action.tsx';
import type { Situation } from './situation.ts';

function Action({ name, label, act }: { name: string; label: string; act(): Promise<unknown> }) {
  const { run, failure } = useAction();
  return (
    <div class="row">
      <button type="button" class="button primary" data-action={name} onClick={() => run(act)}>
        {label}
      </button>
      {failure}
    </div>
  );
}

async function saveDiagnostic(tabId: number) {
  const diagnostic = await askDiagnostic(tabId);
  if (!diagnostic) throw new Error(t('popupDiagnosticFailed'));
  const blob = new Blob([JSON.stringify(diagnostic, null, 2)], { type: 'application/json' });
  download(blob, `fair-witness-diagnostic-${diagnostic.host}.json`);
}

/** Why the tab's rounds are not being recorded or checked, gravest cause first. */
export function troubleOf({ site, tab, allowed, paused, status, storageFailure }: Situation): ComponentChild {
  const recorder = status === 'silent' ? undefined : status;
  if (storageFailure !== undefined || recorder?.undeliveredSince !== undefined) {
    return (
      <Notice tone="warning" title={t('popupStorage')} large live>
        <p>{t('popupStorageText')}</p>
        <details>
          <summary>{t('popupWhatToDo')}</summary>
          <StorageAdvice cause={storageFailure} />
        </details>
      </Notice>
    );
  }
  const tabId = tab?.id;
  if (site === undefined || tabId === undefined || !allowed) return undefined;
  if (paused) {
    return (
      <Notice tone="info" icon="pause" title={t('popupPaused')} large live>
        <p>{t('popupPausedText')}</p>
        <Action name="resume" label={t('popupResume')} act={() => setPaused(site, false)} />
      </Notice>
    );
  }
  if (status !== 'silent' && !recorder?.recording) {
    return (
      <Notice tone="warning" icon="reload" title={t('popupReload')} large live>
        <p>{t('popupReloadText')}</p>
        <Action name="reload" label={t('popupReloadButton')} act={() => browser.tabs.reload(tabId)} />
      </Notice>
    );
  }
  if (recorder?.unreadableSince !== undefined) {
    return (
      <Notice tone="warning" title={t('popupUnreadable', formatMoment(recorder.unreadableSince))} large live>
        <p>{t('popupUnreadableText')}</p>
        <Action name="diagnostic" label={t('popupDiagnostic')} act={() => saveDiagnostic(tabId)} />
        <p class="muted small">{t('popupDiagnosticText')}</p>
      </Notice>
    );
  }
  if (!recorder?.uncheckedGame) return undefined;
  return (
    <Notice tone="incomplete" title={t('popupUncheckedGame')} large live>
      <p>{t('popupUncheckedGameText')}</p>
      <details>
        <summary>{t('popupWhichGames')}</summary>
        <CheckedGames site={site} />
      </details>
    </Notice>
  );
}

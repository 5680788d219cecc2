import { useEffect, useState } from 'preact/hooks';
import browser from 'webextension-polyfill';
import { send } from '../../platform/send.ts';
import { readSettings, type Settings } from '../../platform/settings.ts';
import { onStoreChange } from '../../store/changes.ts';
import { type Subscribe, useLive } from '../shared/use-live.ts';

const NO_SETTINGS: Settings = { pausedSites: [], accountNames: {} };

export const onSessionsChange: Subscribe = (refresh) =>
  onStoreChange((change) => {
    if ('sessions' in change) refresh();
  });

const onStorageChange: Subscribe = (refresh) => {
  browser.storage.onChanged.addListener(refresh);
  return () => browser.storage.onChanged.removeListener(refresh);
};

/** Any change to the sessions or the settings. */
export const onLogChange: Subscribe = (refresh) => {
  const stops = [onSessionsChange(refresh), onStorageChange(refresh)];
  return () => {
    for (const stop of stops) stop();
  };
};

export function useSettings(): Settings {
  return useLive(readSettings, [], onStorageChange).value ?? NO_SETTINGS;
}

/** How far the background has come in checking a session. */
export function useProgress(key: string): { done: number; total: number } | undefined {
  const [progress, setProgress] = useState<{ session: string; done: number; total: number }>();
  useEffect(
    () =>
      onStoreChange((change) => {
        if ('checking' in change && change.checking.session === key) setProgress(change.checking);
      }),
    [key],
  );
  return progress?.session === key ? progress : undefined;
}

/** Starts any check that is due. If the background cannot answer, stale sessions keep saying "Checking". */
export function wakeBackground(): void {
  send('wake', {}).catch((error) => console.warn(error));
}

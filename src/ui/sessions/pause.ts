import { changeSettings } from '../../platform/settings.ts';

export function setPaused(site: string, paused: boolean): Promise<void> {
  return changeSettings(({ pausedSites }) => ({
    pausedSites: [...pausedSites.filter((other) => other !== site), ...(paused ? [site] : [])],
  }));
}

/** The commits that were released, and the browsers whose profiles `fixtures` keeps. */
export const RELEASES = {
  '0950eb1': ['chromium', 'firefox'],
  d582a7e: ['chromium'],
  '9eff53b': ['chromium'],
  '1cdb352': ['chromium'],
  '313bdb3': ['chromium'],
};

/** The `profile` that a release left in a browser, or the backup and evidence `files` that it saved there. */
export const fixtureOf = (commit: string, browser: string, what: 'profile' | 'files'): URL =>
  new URL(`fixtures/${commit}-${browser}-${what}.json`, import.meta.url);

export const isVersion1 = (commit: string): boolean => ['0950eb1', 'd582a7e'].includes(commit);

/** The commits that were released with database version 1, and the browsers whose profiles `fixtures` keeps. */
export const RELEASES = { '0950eb1': ['chromium', 'firefox'], d582a7e: ['chromium'] };

/** The `profile` that a release left in a browser, or the backup and evidence `files` that it saved there. */
export const fixtureOf = (commit: string, browser: string, what: 'profile' | 'files'): URL =>
  new URL(`fixtures/${commit}-${browser}-${what}.json`, import.meta.url);

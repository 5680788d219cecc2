import browser from 'webextension-polyfill';

/** The narrowest match pattern for an origin. Firefox's patterns cannot name a port. */
export function patternOf(origin: string): string {
  const { protocol, host, hostname } = new URL(origin);
  const isFirefox = browser.runtime.getURL('').startsWith('moz-extension:');
  return `${protocol}//${isFirefox ? hostname : host}/*`;
}

export const hasPermission = (origin: string) =>
  browser.permissions.contains({ origins: [patternOf(origin)] });

/** Call it straight from a click: a browser refuses the request after an `await`. */
export const askPermission = (...origins: string[]) =>
  browser.permissions.request({ origins: origins.map(patternOf) });

/** False where the manifest or a policy grants the permission, so that it cannot be given back. */
export const dropPermission = (origin: string) =>
  browser.permissions.remove({ origins: [patternOf(origin)] }).catch(() => false);

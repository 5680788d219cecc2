import { readFileSync } from 'node:fs';

export const BROWSERS = ['chromium', 'firefox'];

const read = (path) => JSON.parse(readFileSync(new URL(path, import.meta.url), 'utf8'));

// Plain HTTP is for loopback only: anyone on the way could write a listed site's HTTP page.
const patternOf = (host) => `${host === '127.0.0.1' ? 'http' : 'https'}://${host}/*`;

/** The base, the browser's patch, and the content scripts of each site in `siteHosts`. */
export function composeManifest(browser, siteHosts) {
  const sites = Object.entries(siteHosts).map(([id, { hosts }]) => ({
    id,
    matches: hosts.map(patternOf),
  }));
  const allMatches = sites.flatMap(({ matches }) => matches);
  const recorders = sites.map(({ id, matches }) => ({
    matches,
    js: [`content/${id}.js`],
    run_at: 'document_start',
  }));
  const tap = { matches: allMatches, js: ['content/tap.js'], run_at: 'document_start', world: 'MAIN' };
  return {
    ...read('base.json'),
    version: read('../package.json').version,
    host_permissions: allMatches,
    content_scripts: [...recorders, tap],
    ...read(`${browser}.json`),
  };
}

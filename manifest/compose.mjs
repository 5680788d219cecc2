import { readFileSync } from 'node:fs';

export const BROWSERS = ['chromium', 'firefox'];

const read = (path) => JSON.parse(readFileSync(new URL(path, import.meta.url), 'utf8'));

// Plain HTTP is for loopback only: anyone on the way could write a listed site's HTTP page.
const patternOf = (host) => `${host === '127.0.0.1' ? 'http' : 'https'}://${host}/*`;

// The fallback reaches the frames that have no address of their own, such as `about:srcdoc`.
const IN_EVERY_FRAME = { run_at: 'document_start', all_frames: true, match_origin_as_fallback: true };

/** The base, the browser's patch, and the content scripts for the required hosts of each site in `siteHosts`. */
export function composeManifest(browser, siteHosts) {
  const sites = Object.entries(siteHosts)
    .map(([id, { required }]) => ({ id, matches: required.map(patternOf) }))
    .filter(({ matches }) => matches.length > 0);
  const allMatches = sites.flatMap(({ matches }) => matches);
  const recorders = sites.map(({ id, matches }) => ({
    matches,
    js: [`content/${id}.js`],
    ...IN_EVERY_FRAME,
  }));
  const tap = { matches: allMatches, js: ['content/tap.js'], ...IN_EVERY_FRAME, world: 'MAIN' };
  return {
    ...read('base.json'),
    version: read('../package.json').version,
    host_permissions: allMatches,
    content_scripts: [...recorders, tap],
    ...read(`${browser}.json`),
  };
}

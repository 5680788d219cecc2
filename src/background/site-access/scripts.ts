import browser from 'webextension-polyfill';
import { type AddedSite, frameOf, readAddedSite } from '../../platform/site-access.ts';
import { patternOf } from '../../platform/site-permission.ts';
import { GAME_FRAMES, type GameFrame } from '../../sites/game-frames.ts';
import { SITE_HOSTS, siteOfHost } from '../../sites/hosts.ts';

type Script = browser.Scripting.RegisteredContentScript;

const isListed = (added: AddedSite) => added.kind === 'mirror' && Object.hasOwn(SITE_HOSTS, added.site);
const bundleOf = (added: AddedSite) => (added.kind === 'mirror' && isListed(added) ? added.site : 'generic');
const fileOf = (bundle: string) => `content/${bundle}.js`;

/** A backup may name a site that this version lacks, and an update may list a host that the player had added. */
export function needsScripts(added: AddedSite): boolean {
  if (siteOfHost(new URL(added.origin).hostname)) return false;
  return added.kind === 'setup' || frameOf(added) !== undefined || isListed(added);
}

/** The listed hosts that the manifest does not name. They get their scripts as a mirror does. */
export const OPTIONAL_HOSTS = Object.entries(SITE_HOSTS).flatMap(([site, { hosts, required }]) =>
  hosts
    .filter((host) => !required.includes(host))
    .map((host): AddedSite => ({ kind: 'mirror', origin: `https://${host}`, site })),
);

/** The file of the recorder that a page of this origin gets as it loads. */
export async function recorderAt(origin: string): Promise<string | undefined> {
  const added = await readAddedSite(origin);
  const listed =
    siteOfHost(new URL(origin).hostname) ?? GAME_FRAMES.find((frame) => frame.origin === origin)?.site;
  const bundle = added && needsScripts(added) ? bundleOf(added) : listed;
  return bundle && fileOf(bundle);
}

const pagesOf = ({ origin, games }: GameFrame) => games.map(({ page }) => `${origin}${page}*`);

/** The tap and its site's bundle for each game frame. A browser has no fallback for a pattern with a path. */
export const frameScriptsFor = (frames: readonly GameFrame[]): Script[] =>
  frames.flatMap((frame) => {
    const where = { matches: pagesOf(frame), runAt: 'document_start', allFrames: true } as const;
    return [
      { ...where, id: `${frame.site}-frame-tap`, js: [fileOf('tap')], world: 'MAIN' },
      { ...where, id: `${frame.site}-frame`, js: [fileOf(frame.site)], world: 'ISOLATED' },
    ];
  });

/** The tap for every added origin, and each site's own bundle for the origins that use it. */
export function scriptsFor(sites: readonly AddedSite[]): Script[] {
  const script = (bundle: string, world: 'MAIN' | 'ISOLATED', users: readonly AddedSite[]): Script => ({
    id: bundle,
    js: [fileOf(bundle)],
    matches: [...new Set(users.map(({ origin }) => patternOf(origin)))].sort(),
    // The player may have added a provider's host for another casino.
    excludeMatches: GAME_FRAMES.flatMap(pagesOf),
    runAt: 'document_start',
    allFrames: true,
    matchOriginAsFallback: true,
    world,
  });
  const bundles = [...new Set(sites.map(bundleOf))];
  if (bundles.length === 0) return [];
  return [
    script('tap', 'MAIN', sites),
    ...bundles.map((bundle) =>
      script(
        bundle,
        'ISOLATED',
        sites.filter((added) => bundleOf(added) === bundle),
      ),
    ),
  ];
}

const hostsOf = ({ matches = [] }: Script) => matches.toSorted().join(' ');

/** Changes only what differs, so that a page loading at this moment does not miss its scripts. */
export async function registerScripts(wanted: readonly Script[]): Promise<void> {
  const { scripting } = browser;
  const present = new Map(
    (await scripting.getRegisteredContentScripts()).map((script) => [script.id, script]),
  );
  const ids = [...present.keys()].filter((id) => !wanted.some((script) => script.id === id));
  if (ids.length > 0) await scripting.unregisterContentScripts({ ids });
  // In one call, so that a page cannot get a tap without its recorder.
  const added = wanted.filter(({ id }) => !present.has(id));
  if (added.length > 0) await scripting.registerContentScripts(added);
  for (const script of wanted) {
    const old = present.get(script.id);
    if (old && hostsOf(old) !== hostsOf(script)) await scripting.updateContentScripts([script]);
  }
}

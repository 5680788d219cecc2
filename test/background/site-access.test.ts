import { beforeEach, describe, expect, it, vi } from 'vitest';
import { composeManifest } from '../../manifest/compose.mjs';
import { watchSiteAccess } from '../../src/background/site-access/index.ts';
import {
  mergeSiteAccess,
  readSiteAccess,
  saveAddedSite,
  saveSiteRequest,
  siteOfOrigin,
} from '../../src/platform/site-access.ts';
import { SITE_HOSTS, siteOfHost } from '../../src/sites/hosts.ts';

const fake = vi.hoisted(() => {
  const state = { stored: {}, granted: new Set<string>(), scripts: [], listeners: {}, scheme: '' };
  const event = (name: string) => ({
    addListener: (listener) => Object.assign(state.listeners, { [name]: listener }),
  });
  const without = (ids: string[]) => state.scripts.filter(({ id }) => !ids.includes(id));
  const browser = {
    runtime: { getURL: () => state.scheme, onInstalled: event('installed'), onStartup: event('startup') },
    permissions: {
      contains: async ({ origins }) => state.granted.has(origins[0]),
      onAdded: event('added'),
      onRemoved: event('removed'),
    },
    storage: {
      onChanged: event('changed'),
      local: {
        get: async () => structuredClone(state.stored),
        set: async (entries) => void Object.assign(state.stored, structuredClone(entries)),
        remove: async (key) => void delete state.stored[key],
      },
    },
    scripting: {
      getRegisteredContentScripts: async () => state.scripts,
      registerContentScripts: async (scripts) => void state.scripts.push(...scripts),
      updateContentScripts: async ([script]) =>
        void Object.assign(state, { scripts: [...without([script.id]), script] }),
      unregisterContentScripts: async ({ ids }) => void Object.assign(state, { scripts: without(ids) }),
    },
  };
  return { state, browser };
});
vi.mock('webextension-polyfill', () => ({ default: fake.browser }));
vi.mock('../../src/sites/duel/hosts.ts', () => ({ DUEL_DOMAINS: ['duel.com', 'later.test'] }));

const { state } = fake;
const MIRROR = { kind: 'mirror', origin: 'https://mirror.test', site: 'stake' } as const;
const SETUP = { kind: 'setup', origin: 'http://localhost:3000', confirmed: true, pointed: {} } as const;
const onInterruption = vi.fn(async () => {});
const siteAt = (origin: string) => siteOfOrigin(origin, siteOfHost);
const scripts = () => state.scripts.map(({ js, world, matches }) => `${js} ${world} ${matches}`).sort();

/** The fake answers at once, so the work is over by the next task. */
async function fire(event: string) {
  state.listeners[event]();
  await new Promise((resolve) => setTimeout(resolve));
}

beforeEach(() => {
  Object.assign(state, { stored: {}, granted: new Set(), scripts: [], scheme: 'chrome-extension://id/' });
  onInterruption.mockClear();
  watchSiteAccess(onInterruption);
});

describe('turning a site on', () => {
  it('is finished by the background once the permission is there', async () => {
    await saveSiteRequest(MIRROR);
    await fire('startup');
    expect([await readSiteAccess(), scripts()]).toEqual([[], []]);
    state.granted.add('https://mirror.test/*');
    await fire('added');
    expect(await siteAt(MIRROR.origin)).toBe('stake');
    expect(scripts()).toEqual([
      'content/stake.js ISOLATED https://mirror.test/*',
      'content/tap.js MAIN https://mirror.test/*',
    ]);
  });

  it.each([
    ['chrome-extension://id/', 'http://localhost:3000/*'],
    ['moz-extension://id/', 'http://localhost/*'],
  ])('records one origin only, and only once it is confirmed (%s)', async (scheme, pattern) => {
    Object.assign(state, { scheme, granted: new Set([pattern]) });
    await saveAddedSite({ ...SETUP, confirmed: false });
    await fire('installed');
    expect(scripts()).toContain(`content/generic.js ISOLATED ${pattern}`);
    expect(await siteAt(SETUP.origin)).toBeUndefined();
    await saveAddedSite(SETUP);
    expect([await siteAt(SETUP.origin), await siteAt('http://localhost:3001')]).toEqual([
      'localhost:3000',
      undefined,
    ]);
  });
});

it('a host that is listed later stays out of the manifest, and is recorded once it is allowed', async () => {
  expect(JSON.stringify(composeManifest('chromium', SITE_HOSTS))).not.toContain('later.test');
  await fire('installed');
  expect(scripts()).toEqual([]);
  state.granted.add('https://later.test/*');
  await fire('added');
  expect([await siteAt('https://later.test'), ...scripts()]).toEqual([
    'duel',
    'content/duel.js ISOLATED https://later.test/*',
    'content/tap.js MAIN https://later.test/*',
  ]);
});

it("a frame's host gets its site's recorder, and is no site by itself", async () => {
  state.granted.add('https://mirror.test/*');
  await saveAddedSite({ ...MIRROR, site: 'dice.test', frameOf: ['dice.test'] });
  await fire('installed');
  expect(scripts()).toContain('content/generic.js ISOLATED https://mirror.test/*');
  expect(await siteAt(MIRROR.origin)).toBeUndefined();
});

it('a withdrawn permission stops the recording, and its return closes the gap', async () => {
  const pattern = 'https://mirror.test/*';
  state.granted.add(pattern);
  await saveAddedSite(MIRROR);
  await fire('installed');
  state.granted.delete(pattern);
  await fire('removed');
  await fire('startup');
  expect([await siteAt(MIRROR.origin), scripts()]).toEqual([undefined, []]);
  state.granted.add(pattern);
  await fire('added');
  const gap = { site: 'stake', origin: MIRROR.origin };
  expect(onInterruption.mock.calls).toEqual([[gap], [{ ...gap, since: expect.any(Number) }]]);
  expect(scripts()).toHaveLength(2);
});

describe('a set-up is data', () => {
  it.each([
    { ...MIRROR, origin: 'https://*.test' },
    { ...MIRROR, origin: 'https://mirror.test/path' },
    { ...MIRROR, origin: 'file:///etc' },
    { ...SETUP, method: { published: true, games: { dice: 'return 1' } } },
  ])('a backup with %j is refused whole', async (bad) => {
    await expect(mergeSiteAccess([SETUP, bad])).rejects.toThrow();
    expect(await readSiteAccess()).toEqual([]);
  });

  it('a mirror of an unknown site names no script, and a damaged entry costs only itself', async () => {
    state.granted.add('https://mirror.test/*');
    await saveAddedSite({ ...MIRROR, site: '../background' });
    state.stored['site:https://damaged.test'] = { kind: 7 };
    await fire('installed');
    expect([scripts(), (await readSiteAccess()).length]).toEqual([[], 1]);
  });
});

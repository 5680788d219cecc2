import * as v from 'valibot';
import browser from 'webextension-polyfill';
import { MethodChoiceSchema } from '../core/schemes/method-choice.ts';
import { siteOfHost } from '../sites/hosts.ts';
import { PageSetupSchema, type PointedSchema, SITE_KEY_PREFIX as PREFIX } from './page-setup.ts';
import { hasPermission } from './site-permission.ts';

/** The origin of a web page's address, or undefined for any other kind of page. */
export function originOf(address: string | undefined): string | undefined {
  const url = address !== undefined && URL.canParse(address) ? new URL(address) : undefined;
  // A star is legal in a URL's host, and would widen the permission to other hosts.
  return url && /^https?:$/.test(url.protocol) && !/\*|%2a/i.test(url.host) ? url.origin : undefined;
}

const OriginSchema = v.pipe(
  v.string(),
  v.maxLength(300),
  v.check((origin) => originOf(origin) === origin, 'Expected the origin of a web page'),
);

const SiteSchema = v.pipe(v.string(), v.maxLength(300));

export type Pointed = v.InferOutput<typeof PointedSchema>;

const AddedSiteSchema = v.variant('kind', [
  v.object({
    kind: v.literal('mirror'),
    origin: OriginSchema,
    site: SiteSchema,
    /** It is read only as a frame, in the pages of these sites. `site` is then the first of them. */
    frameOf: v.optional(v.array(SiteSchema)),
  }),
  v.object({
    ...PageSetupSchema.entries,
    origin: OriginSchema,
    method: v.optional(MethodChoiceSchema),
  }),
]);
export type AddedSite = v.InferOutput<typeof AddedSiteSchema>;
export type Setup = Extract<AddedSite, { kind: 'setup' }>;

/** The mirrors and unlisted casinos that the player has turned on. */
export const SiteAccessSchema = v.pipe(v.array(AddedSiteSchema), v.maxLength(1000));
export type SiteAccess = v.InferOutput<typeof SiteAccessSchema>;

const REQUEST_KEY = 'siteRequest';

function parse(stored: unknown): AddedSite | undefined {
  const read = v.safeParse(AddedSiteSchema, stored);
  return read.success ? read.output : undefined;
}

const readKey = async (key: string) => parse((await browser.storage.local.get(key))[key]);

export const readAddedSite = (origin: string) => readKey(PREFIX + origin);

export const saveAddedSite = (added: AddedSite) =>
  browser.storage.local.set({ [PREFIX + added.origin]: v.parse(AddedSiteSchema, added) });

export const forgetAddedSite = (origin: string) => browser.storage.local.remove(PREFIX + origin);

export async function readSiteAccess(): Promise<SiteAccess> {
  return Object.entries(await browser.storage.local.get(null))
    .flatMap(([key, stored]) => (key.startsWith(PREFIX) && parse(stored)) || [])
    .sort((a, b) => a.origin.localeCompare(b.origin));
}

/** Adds a backup's sites and keeps those already here. Each still needs the browser's permission. */
export async function mergeSiteAccess(data: SiteAccess): Promise<void> {
  for (const added of v.parse(SiteAccessSchema, data)) {
    if (!(await readAddedSite(added.origin))) await saveAddedSite(added);
  }
}

export async function changeSetup(origin: string, change: (setup: Setup) => Partial<Setup>): Promise<void> {
  const added = await readAddedSite(origin);
  if (added?.kind === 'setup') await saveAddedSite({ ...added, ...change(added) });
}

/** The id that an origin's play is filed under. */
export const siteOf = (added: AddedSite) =>
  added.kind === 'mirror' ? added.site : new URL(added.origin).host;

export const frameOf = (added: AddedSite | undefined): string[] | undefined =>
  added?.kind === 'mirror' ? added.frameOf : undefined;

export async function readSetups(site: string): Promise<Setup[]> {
  return (await readSiteAccess())
    .filter((added) => added.kind === 'setup')
    .filter((at) => siteOf(at) === site);
}

/**
 * The site that may be recorded at an origin: a listed one, or one that the player has turned on, confirmed
 * and still allows. `listedSite` looks up the hosts that ship with the extension.
 */
export async function siteOfOrigin(
  origin: string,
  listedSite: (host: string) => string | undefined,
): Promise<string | undefined> {
  if (originOf(origin) !== origin) return undefined;
  const listed = listedSite(new URL(origin).hostname);
  if (listed) return listed;
  const added = await readAddedSite(origin);
  if (!added || frameOf(added) || (added.kind === 'setup' && !added.confirmed)) return undefined;
  return (await hasPermission(origin)) ? siteOf(added) : undefined;
}

/** The id of the site at an origin, also while its set-up is not finished. */
export async function siteBegunAt(origin: string): Promise<string | undefined> {
  const added = await readAddedSite(origin);
  return siteOfHost(new URL(origin).hostname) ?? (added && !frameOf(added) ? siteOf(added) : undefined);
}

/** What the player asked for. It waits here because the permission prompt may close the popup. */
export const saveSiteRequest = (added: AddedSite) => browser.storage.local.set({ [REQUEST_KEY]: added });
export const readSiteRequest = () => readKey(REQUEST_KEY);
export const dropSiteRequest = () => browser.storage.local.remove(REQUEST_KEY);

export function onSiteAccessChange(listener: () => void): () => void {
  const onChanged = (changes: Record<string, unknown>) => {
    if (Object.keys(changes).some((key) => key.startsWith(PREFIX) || key === REQUEST_KEY)) listener();
  };
  browser.storage.onChanged.addListener(onChanged);
  return () => browser.storage.onChanged.removeListener(onChanged);
}

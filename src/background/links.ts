import type { WalkedLinks } from '../core/sittings/walked-links.ts';
import { readLinks } from '../store/walks.ts';

const bySite = new Map<string, WalkedLinks>();

/** The audits and the walks of a site share one copy of what is on disk. */
export async function linksOf(site: string): Promise<WalkedLinks> {
  const read = bySite.get(site) ?? (await readLinks(site));
  const links = bySite.get(site) ?? read;
  bySite.set(site, links);
  return links;
}

export const forgetLinks = (): void => bySite.clear();

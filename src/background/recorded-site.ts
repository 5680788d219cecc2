import { originOf, siteOfOrigin } from '../platform/site-access.ts';
import { siteOfHost } from '../sites/hosts.ts';

export interface RecordedSite {
  site: string;
  origin: string;
}

/** The site that is recorded at an address, if any. */
export async function recordedSiteAt(address: string | undefined): Promise<RecordedSite | undefined> {
  const origin = originOf(address);
  const site = origin && (await siteOfOrigin(origin, siteOfHost));
  return origin && site ? { site, origin } : undefined;
}

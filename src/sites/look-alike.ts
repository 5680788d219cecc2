import { SITE_HOSTS } from './hosts.ts';

/** `stake` of both `www.stake1036.com` and `stake.com`. */
const stemOf = (host: string) => /^(?:www\.|m\.)?([a-z-]*[a-z])-?\d*\.(?:com?\.)?[a-z]+$/.exec(host)?.[1];

/** Only a name that begins with the site's counts: crypto.games does not make crypto.com look like a casino. */
const SITE_BY_STEM = new Map(
  Object.entries(SITE_HOSTS).flatMap(([id, { hosts }]) =>
    hosts.filter((host) => host.startsWith(id)).map((host) => [stemOf(host), id] as const),
  ),
);

/** The listed site whose name a host has, but for a number or its ending. That says nothing of who owns it. */
export function siteLike(host: string): string | undefined {
  const stem = stemOf(host);
  return stem && SITE_BY_STEM.get(stem);
}

import { SITE_HOSTS } from './hosts.ts';

/** `stake` of both `www.stake1036.com` and `stake.com`. */
const stemOf = (host: string) => /^(?:www\.|m\.)?([a-z-]*[a-z])-?\d*\.(?:com?\.)?[a-z]+$/.exec(host)?.[1];

const SITE_BY_STEM = new Map(
  Object.entries(SITE_HOSTS).flatMap(([id, { hosts }]) => hosts.map((host) => [stemOf(host), id] as const)),
);

/** The listed site whose name a host has, but for a number or its ending. That says nothing of who owns it. */
export function siteLike(host: string): string | undefined {
  const stem = stemOf(host);
  return stem && SITE_BY_STEM.get(stem);
}

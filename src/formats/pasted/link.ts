import { siteOfHost } from '../../sites/hosts.ts';
import { SITE_RULES } from '../../sites/rules.ts';
import { fromNamedValues } from './named-values.ts';
import type { TypedRound } from './typed-round.ts';

/** A site without recorded hosts is told by its name in the address, as in `codepen.io/DuckDice/…`. */
function siteOfLink({ hostname, pathname }: URL): string | undefined {
  const words = [hostname.replace(/^www\.|\./g, ''), ...`${hostname}${pathname}`.toLowerCase().split(/[./]/)];
  return siteOfHost(hostname) ?? words.find((word) => SITE_RULES[word]);
}

/** The fields in a verify link. The link is only read, never opened. */
export function fromLink(link: string): Partial<TypedRound> {
  const queries = link.split(/[?#]/).slice(1).join('&');
  const found = fromNamedValues(new URLSearchParams(queries));
  const address = /^[\w-]+:\/\//.test(link) ? link : `https://${link}`;
  if (Object.keys(found).length === 0 || !URL.canParse(address)) return found;
  const url = new URL(address);
  const site = siteOfLink(url);
  const inPath = url.pathname.split(/[/.]/).map((word): [string, string] => ['game', word]);
  return { ...(site && { site }), ...fromNamedValues(inPath), ...found };
}

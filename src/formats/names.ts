import { siteOfHost } from '../sites/hosts.ts';
import { SITE_RULES } from '../sites/rules.ts';
import { plainName } from './field-names.ts';
import { remembered } from './remembered.ts';

const SITES = new Map(
  Object.values(SITE_RULES).flatMap(({ id, name }) =>
    [id, name].map((word) => [plainName(word), id] as const),
  ),
);

const GAMES = new Map([
  ...Object.values(SITE_RULES).flatMap(({ games }) =>
    Object.keys(games).map((id) => [plainName(id), id] as const),
  ),
  ['dragontower', 'tower'],
  ['minesweeper', 'mines'],
  ['classicdice', 'dice'],
  ['originaldice', 'dice'],
]);

const HOST = /^(?:https?:\/\/)?(?:www\.)?([\w.-]+)(?:\/.*)?$/i;

/** The sites that are not recorded have no hosts. */
const SITE_BY_DOMAIN = new Map([
  ...['duckdice.io', 'duckdice.me', 'duckdice.net'].map((domain) => [domain, 'duckdice'] as const),
  ...['bitsler.com', 'bitsler.io'].map((domain) => [domain, 'bitsler'] as const),
]);

/** `BC.Game` is `bcgame`, and `Stake.com` is `stake`. An unknown name stays, in lower case. */
export const siteIdOf = remembered((name: string): string => {
  const host = HOST.exec(name.trim())?.[1] ?? '';
  return (
    SITES.get(plainName(name)) ??
    SITE_BY_DOMAIN.get(host.toLowerCase()) ??
    siteOfHost(host) ??
    SITES.get(plainName(host)) ??
    name.trim().toLowerCase()
  );
});

/** `Video Poker` is `video-poker`. An unknown name stays, in lower case. */
export const gameIdOf = remembered((name: string): string => {
  return GAMES.get(plainName(name)) ?? name.trim().toLowerCase();
});

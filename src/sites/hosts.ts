import { BCGAME_DOMAINS } from './bcgame/hosts.ts';
import { CRYPTOGAMES_DOMAINS } from './cryptogames/hosts.ts';
import { DUEL_DOMAINS } from './duel/hosts.ts';
import { HOUSEBETS_DOMAINS } from './housebets/hosts.ts';
import { LIQD_DOMAINS } from './liqd/hosts.ts';
import { PRIMEDICE_DOMAINS } from './primedice/hosts.ts';
import { SHUFFLE_DOMAINS } from './shuffle/hosts.ts';
import { STAKE_DOMAINS } from './stake/hosts.ts';

export interface SiteHosts {
  name: string;
  /** Exact host names. The first is the site's main one. */
  hosts: string[];
}

const site = (name: string, domains: string[]): SiteHosts => ({
  name,
  hosts: domains.flatMap((domain) => [domain, `www.${domain}`]),
});

/** The sites that are recorded without set-up, by id. The manifests' hosts are built from it. */
export const SITE_HOSTS: Record<string, SiteHosts> = {
  stake: site('Stake', STAKE_DOMAINS),
  cryptogames: site('CryptoGames', CRYPTOGAMES_DOMAINS),
  shuffle: site('Shuffle', SHUFFLE_DOMAINS),
  duel: site('Duel', DUEL_DOMAINS),
  liqd: site('LIQD', LIQD_DOMAINS),
  housebets: site('HouseBets', HOUSEBETS_DOMAINS),
  bcgame: site('BC.Game', BCGAME_DOMAINS),
  primedice: site('Primedice', PRIMEDICE_DOMAINS),
};

const SITE_BY_HOST = new Map(
  Object.entries(SITE_HOSTS).flatMap(([id, { hosts }]) => hosts.map((host) => [host, id] as const)),
);

/** The id of the listed site at a host name (without a port). */
export const siteOfHost = (host: string): string | undefined => SITE_BY_HOST.get(host.toLowerCase());

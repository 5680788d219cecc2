import { BCGAME_DOMAINS } from './bcgame/hosts.ts';
import { CRYPTOGAMES_DOMAINS } from './cryptogames/hosts.ts';
import { DUEL_DOMAINS } from './duel/hosts.ts';
import { FORTUNEJACK_DOMAINS } from './fortunejack/hosts.ts';
import { HOUSEBETS_DOMAINS } from './housebets/hosts.ts';
import { LIQD_DOMAINS } from './liqd/hosts.ts';
import { PRIMEDICE_DOMAINS } from './primedice/hosts.ts';
import { SHUFFLE_DOMAINS } from './shuffle/hosts.ts';
import { STAKE_DOMAINS } from './stake/hosts.ts';
import { WINNA_DOMAINS } from './winna/hosts.ts';

export interface SiteHosts {
  name: string;
  /** Exact host names. The first is the site's main one. */
  hosts: string[];
  /** Those of them that the manifest asks for. The player is asked for any other on the first visit. */
  required: string[];
}

/** Never add to these: a new required host disables the extension until the player accepts it. */
const REQUIRED_DOMAINS =
  `stake.com stake.us stake.bet stake.games stake.ac stake.pet stake.mba stake.jp stake.bz stake.ceo
  stake.krd stake.kim stake.tr stake.icu staketr.com staketr2.com staketr3.com staketr4.com
  staketr5.com stakeru8.com stakeru9.com stkmirror.com crypto.games shuffle.com shuffle.us
  shuffle.game shuffle.gg shuffle.bet shuffle.casino shuffle.net shuffle.vip shuffle.site
  shuffle.money shuffle.global shuffle.online shuffle.gold shuffle.digital shuffle.club shuffle.ag
  shuffle.vegas shuffle.red shuffle.blue shuffle.black shuffle71.com shuffle72.com shuffle73.com
  shuffle888.com shuffle1060.com shuffle1061.com shuffle1062.com shuffle1063.com shuffle1064.com
  shuffle1065.com shuffle1066.com shuffle1067.com shuffle1068.com shuffle1069.com shuffle1070.com
  disorder1.com disorder2.com disorder4.com disorder5.com disorder6.com disorder7.com disorder8.com
  disorder9.com disorder10.com disorder11.com duel.com liqd.com housebets.com bc.game hash.game bc.fun
  bcgame.top primedice.com primedice.games primedice.blue`.split(/\s+/);

const hostsOf = (domains: string[]) => domains.flatMap((domain) => [domain, `www.${domain}`]);

const site = (name: string, domains: string[]): SiteHosts => ({
  name,
  hosts: hostsOf(domains),
  required: hostsOf(domains.filter((domain) => REQUIRED_DOMAINS.includes(domain))),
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
  fortunejack: site('FortuneJack', FORTUNEJACK_DOMAINS),
  winna: site('Winna', WINNA_DOMAINS),
};

const SITE_BY_HOST = new Map(
  Object.entries(SITE_HOSTS).flatMap(([id, { hosts }]) => hosts.map((host) => [host, id] as const)),
);

/** The id of the listed site at a host name (without a port). */
export const siteOfHost = (host: string): string | undefined => SITE_BY_HOST.get(host.toLowerCase());

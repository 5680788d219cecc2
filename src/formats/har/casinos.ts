import type { Observation } from '../../core/observation.ts';
import { ADAPTERS } from '../../sites/adapters.ts';
import { replay } from './replay.ts';
import type { Place, Step, Steps } from './traffic.ts';

/** What one host's replies told one site's pages. */
interface Told {
  site: string;
  hasRounds: boolean;
  hasSeeds: boolean;
}

const keyOf = ({ site, host }: Place): string => `${site} ${host}`;

const isOwnHost = ({ site, host }: Place): boolean => `.${host}`.endsWith(`.${site.replace(/^www\./, '')}`);

/** A tracker is told of a bet, with its stake and even its seeds, so only what the reply holds counts. */
function showsSeeds(item: Observation, reply: string): boolean {
  if (item.kind === 'shared-round') return item.revealed !== undefined;
  if (item.kind !== 'pair' && item.kind !== 'round') return false;
  const texts = [item.hash, item.kind === 'round' ? item.serverSeed : undefined];
  const isCounted = item.kind === 'round' && item.nonce !== undefined && reply.includes('nonce');
  return isCounted || texts.some((text) => text && reply.includes(text.toLowerCase()));
}

const isDealt = (item: Observation): boolean =>
  item.kind === 'round' && (item.outcome ?? item.payout ?? item.inRound) !== undefined;

/** Has each host's traffic read by itself, until it has shown both. */
async function survey(steps: Steps): Promise<{ hosts: Map<string, Told>; hasListed: boolean }> {
  const hosts = new Map<string, Told>();
  let hasListed = false;
  async function* apart(): AsyncGenerator<Step> {
    for await (const step of steps()) {
      hasListed ||= ADAPTERS.has(step.site);
      if (ADAPTERS.has(step.site)) continue;
      const key = keyOf(step);
      const told = hosts.get(key) ?? { site: step.site, hasRounds: false, hasSeeds: false };
      hosts.set(key, told);
      if (!told.hasRounds || !told.hasSeeds)
        yield { ...step, site: key, document: `${step.document} ${key}` };
    }
  }
  await replay(apart(), ({ head, arrivals, step }) => {
    const told = hosts.get(head.site);
    if (!told || !step) return;
    const reply = (step.type === 'frame' ? step.data : step.body).toLowerCase();
    told.hasRounds ||= arrivals.some(({ item }) => isDealt(item) || (told.hasSeeds && item.kind === 'round'));
    told.hasSeeds ||= arrivals.some(({ item }) => showsSeeds(item, reply));
  });
  return { hosts, hasListed };
}

/**
 * Only the steps of casinos. In live play the player says which unlisted site is one. Here it is a site that showed
 * seeds, or in a file with no other casino dealt rounds, and its traffic is that with its own hosts and with those that did.
 */
export async function atCasinos(steps: Steps): Promise<Steps> {
  const { hosts, hasListed } = await survey(steps);
  const sitesThat = (test: (told: Told) => boolean) =>
    new Set([...hosts.values()].filter(test).map(({ site }) => site));
  const seeded = sitesThat(({ hasSeeds }) => hasSeeds);
  const casinos = hasListed || seeded.size > 0 ? seeded : sitesThat(({ hasRounds }) => hasRounds);
  const dealing = sitesThat(({ hasSeeds, hasRounds }) => hasSeeds && hasRounds);
  return async function* () {
    for await (const step of steps()) {
      const told = hosts.get(keyOf(step));
      const plays = told?.hasSeeds || (told?.hasRounds && !dealing.has(step.site));
      if (!told || (casinos.has(step.site) && (plays || isOwnHost(step)))) yield step;
    }
  };
}

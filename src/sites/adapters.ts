import type { Adapter } from './adapter.ts';
import { createBcGameAdapter } from './bcgame/adapter.ts';
import { createCryptoGamesAdapter } from './cryptogames/adapter.ts';
import { createDuelAdapter } from './duel/adapter.ts';
import { createFortuneJackAdapter } from './fortunejack/adapter.ts';
import { GenericAdapter } from './generic/adapter.ts';
import { createHouseBetsAdapter } from './housebets/adapter.ts';
import { createLiqdAdapter } from './liqd/adapter.ts';
import { createPrimediceAdapter } from './primedice/adapter.ts';
import { createShuffleAdapter } from './shuffle/adapter.ts';
import { createStakeAdapter } from './stake/adapter.ts';
import { createWinnaAdapter } from './winna/adapter.ts';

/** For replaying a HAR. A content script imports only its own site's. */
export const ADAPTERS: ReadonlyMap<string, () => Adapter> = new Map([
  ['stake', createStakeAdapter],
  ['cryptogames', createCryptoGamesAdapter],
  ['shuffle', createShuffleAdapter],
  ['duel', createDuelAdapter],
  ['liqd', createLiqdAdapter],
  ['housebets', createHouseBetsAdapter],
  ['bcgame', createBcGameAdapter],
  ['primedice', createPrimediceAdapter],
  ['fortunejack', createFortuneJackAdapter],
  ['winna', createWinnaAdapter],
]);

/** For one document. Any other site is read as one that the player has set up. */
export function createAdapter(site: string): Adapter {
  const listed = ADAPTERS.get(site);
  if (listed) return listed();
  const unlisted = new GenericAdapter();
  unlisted.setup = { confirmed: true, pointed: {} };
  return unlisted;
}

import { createLRU } from 'lru.min';
import type { Adapter } from '../adapter.ts';
import { isUncheckedPath } from '../toolkit/unchecked-games.ts';
import { BoardWatch } from './board.ts';
import { StakeCrash } from './crash.ts';
import { STAKE_GAMES } from './games.ts';
import { stakeTraffic } from './traffic.ts';

const CHECKED = [...[...STAKE_GAMES.values()].map(({ name }) => name), 'crash', 'slide'];

export function createStakeAdapter(): Adapter {
  const crash = new StakeCrash();
  const api = stakeTraffic(crash);
  const board = new BoardWatch();
  /** By hash: whether it first showed in Stake Engine's dialog, which lingers after the address has changed. */
  const isEngineHash = createLRU<string, boolean>({ max: 200 });
  return {
    ...api,
    version: 6,
    get crowd() {
      return crash.crowd;
    },
    sent(request) {
      const bet = api.sent(request);
      if (bet && 'game' in bet && bet.game === 'mines' && !bet.step) board.betSent();
      return bet;
    },
    traffic(exchange) {
      const reading = api.traffic(exchange);
      board.follow(reading.seen ?? []);
      return reading;
    },
    amendPanel(panel, { URL: address }) {
      // Stake Engine's games have seeds of their own, in a dialog like the account's.
      const isEngine = /[?&]modal=fairnessStakeEngine\b/.test(address);
      const hash = panel.pair.hash?.value ?? '';
      if (hash && !isEngineHash.has(hash)) isEngineHash.set(hash, isEngine);
      return isEngine || isEngineHash.get(hash) ? { pair: {}, reveals: [], candidates: [] } : panel;
    },
    markup: ({ document, labelled }) => ({
      ...labelled,
      seen: [...board.look(document), ...(labelled.seen ?? [])],
    }),
    isUncheckedGame: (url) => isUncheckedPath(url.pathname, /\/casino\/games\/([^/]+)/, CHECKED),
  };
}

import type { Adapter } from '../adapter.ts';
import { isUncheckedPath } from '../toolkit/unchecked-games.ts';
import { BoardWatch } from './board.ts';
import { STAKE_GAMES } from './games.ts';
import { stakeTraffic } from './traffic.ts';

const CHECKED = [...STAKE_GAMES.values()].map(({ name }) => name);

export function createStakeAdapter(): Adapter {
  const api = stakeTraffic();
  const board = new BoardWatch();
  return {
    ...api,
    version: 4,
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
    markup({ document, url, labelled }) {
      // Stake Engine's games have seeds of their own, in a dialog like the account's.
      const shown = url.searchParams.get('modal') === 'fairnessStakeEngine' ? {} : labelled;
      return { ...shown, seen: [...board.look(document), ...(shown.seen ?? [])] };
    },
    isUncheckedGame: (url) => isUncheckedPath(url.pathname, /\/casino\/games\/([^/]+)/, CHECKED),
  };
}

import { parseRoute } from '../route.ts';
import type { RoundQuery } from './select-rounds.ts';

/** Where the player was in a session's rounds. */
export interface Place {
  query: RoundQuery;
  /** As they left: how far the list was scrolled, where it stood in the window, and the round that they opened. */
  left?: { offset: number; top: number; round: number | undefined } | undefined;
}

let kept: { key: string; place: Place } | undefined;

// It lasts while the player moves between a session and its rounds. Any other visit starts afresh.
addEventListener('hashchange', () => {
  const { page } = parseRoute(location.hash);
  if (page !== 'session' && page !== 'round') kept = undefined;
});

export function placeIn(key: string): Place {
  if (kept?.key !== key) kept = { key, place: { query: {} } };
  return kept.place;
}

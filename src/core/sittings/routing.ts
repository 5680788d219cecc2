import { isHashChainGame } from '../games/catalogue.ts';
import type { Arrival } from '../journal/admit.ts';
import { isOffer } from '../journal/offers.ts';
import type { Observation } from '../observation.ts';

/** It tells of a round that all players share, and so says nothing of any seed pair. */
export const isShared = (item: Observation): boolean =>
  item.kind === 'shared-round' || ('inRound' in item && item.inRound !== undefined);

const isTimeUnrecorded = (item: Observation): boolean =>
  item.kind === 'gap' && item.reason !== 'unreadable' && item.cause !== 'unanswered-rotation';

/**
 * Divides a delivery between a site's two journals, so that neither kind of play can disturb the other. A time
 * unrecorded goes to both, once the site `hasShared` rounds. So does a claim for crash, which may be of either kind.
 */
export function routed(arrivals: Arrival[], hasShared: boolean): { own: Arrival[]; shared: Observation[] } {
  const goesToBoth = (item: Observation): boolean =>
    isOffer(item) ? isHashChainGame(item.offer.game ?? '') : hasShared && isTimeUnrecorded(item);
  return {
    own: arrivals.filter(({ item }) => !isShared(item)),
    shared: arrivals.map(({ item }) => item).filter((item) => isShared(item) || goesToBoth(item)),
  };
}

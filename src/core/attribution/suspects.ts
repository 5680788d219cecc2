import { COUNTED } from '../audit/round-columns.ts';
import type { Moment } from '../moment.ts';
import type { Candidate } from './candidate.ts';
import type { Excerpt } from './excerpt.ts';
import type { BorderRounds } from './fits.ts';
import type { Odds } from './odds.ts';

const MAX_SUSPECTS = 20;

/** A bet that no seed explains, and that another pair than its likeliest may have dealt. */
export interface Suspect extends Moment {
  position: number;
  /** That pair, if it was first shown after the bet. Without it, any rival that was in use. */
  of?: string;
}

/** `path` gives each bet's likeliest pair, and `pins` the bets whose pair the site names. */
export function suspectsOf(
  candidates: Candidate[],
  path: Uint8Array,
  pins: ReadonlyMap<number, string>,
  odds: Odds,
  excerpt: Excerpt,
  { merged }: BorderRounds,
): Suspect[] {
  const { columns, rounds } = excerpt;
  const fitOf = (bet: number): number => odds.fit(rounds[bet] ?? 0, path[bet] ?? 0);
  const isExplained = (bet: number): boolean => pins.has(bet) || fitOf(bet) > 0;
  const suspect = (bet: number, of?: string): Suspect => {
    const round = rounds[bet] ?? 0;
    return { ...columns.moment(round), position: excerpt.positionOf(round), of };
  };

  const suspects: Suspect[] = [];
  const hasRival = candidates.some(({ role }) => role === 'rival');
  for (let bet = rounds.length - 1; hasRival && bet >= 0 && suspects.length < MAX_SUSPECTS; bet--) {
    if (!isExplained(bet) && columns.has(rounds[bet] ?? 0, COUNTED)) suspects.push(suspect(bet));
  }

  // An altered bet fits neither pair at a change, so nothing tells whose it is, and neither may match.
  candidates.forEach(({ name, role, seed }, pair) => {
    const room = odds.rooms[pair];
    if (!room || seed === undefined || (role !== 'later' && role !== 'rival')) return;
    const limit = suspects.length + MAX_SUSPECTS;
    for (let bet = room.end - 1; bet >= room.start && suspects.length < limit; bet--) {
      if ((path[bet] ?? 0) >= pair) continue;
      if (isExplained(bet) || merged.nonce(rounds[bet] ?? 0) > room.highestNonce) break;
      if (fitOf(bet) < 0) suspects.push(suspect(bet, name));
    }
  });
  return suspects;
}

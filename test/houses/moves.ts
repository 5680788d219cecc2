// Steps that stories of play between pairs share.
import { CHEATS } from './cheats.ts';
import { range } from './deal.ts';
import { planRound } from './player.ts';
import { stake } from './stake.ts';

/** Plays some rounds. Those at the indexes in `rigged` are dealt from another seed. */
export function roll(player, count: number, rigged: number[] = []) {
  return range(count).map((index) => {
    const isRigged = rigged.includes(index);
    player.cheat = isRigged ? CHEATS['deals from another server seed'] : undefined;
    const bet = player.play(planRound(player.site, player.games[0], index));
    player.cheat = undefined;
    return Object.assign(bet, { isRigged });
  });
}

export function rotateElsewhere(player, bets = 0): void {
  player.from('phone', () => {
    player.sitDown();
    roll(player, bets);
  });
}

/** The verdict that a bet is due once its seed is known. */
export function dueTo({ game, isRigged }): string {
  if (game === stake.uncheckedGame) return 'unchecked';
  return isRigged ? 'mismatch' : 'match';
}

import type { Sent } from '../../core/play.ts';
import type { GameState } from './game-state.ts';

/** The move for any action that takes a card. */
const DRAW = 'draw';

export function blackjackState(player: number[][], dealer: number[][], open: boolean): GameState {
  // While the dealer's second card is face down, the cards in sight are not the first ones dealt.
  const isWhole = !open && dealer.flat().length > 1;
  const [hand] = player.length === 1 ? player : [];
  return {
    params: { moves: hand?.slice(2).map(() => DRAW) },
    outcome: isWhole ? { hands: [...player, ...dealer], playerHands: player.length } : undefined,
  };
}

/** Any action but `stand` and `hit` may raise the stake. */
export function blackjackStep(action: string | undefined): Omit<Sent, 'game'> {
  if (action === 'stand') return { step: 'cash-out', params: {} };
  if (action === 'hit') return { step: 'choice', params: { moves: [DRAW] } };
  return {
    step: 'choice',
    params: { moves: action?.startsWith('double') ? [DRAW] : undefined },
    raises: true,
  };
}

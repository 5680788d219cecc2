// Ways to take a win that was dealt. Each gives the fields of the bet that it changes, or nothing if it cannot act.
// `disguise` rewrites the bet's reply.
import { settleBaccarat } from './table-games.mjs';

const lost = ({ state }, changes) => ({ round: { state: { ...state, ...changes }, multiplier: 0 } });
const unpaid = (round, disguise) => ({ ...lost(round), disguise });
const isOver = ({ state }) => state.condition === 'above';

const WAYS = {
  'pay-short': ({ amount, amountMultiplier, round }) => ({
    payout: amount * amountMultiplier * round.multiplier * 0.97,
  }),
  'change-target': ({ game, round }) =>
    game === 'dice' && lost(round, { target: Math[isOver(round) ? 'ceil' : 'floor'](round.state.result) }),
  'flip-direction': ({ game, round }) =>
    game === 'dice' && lost(round, { condition: isOver(round) ? 'below' : 'above' }),
  'pick-on-cashout'({ game, round }) {
    if (game !== 'mines') return undefined;
    const rounds = [...round.state.rounds, { field: round.board[0], payoutMultiplier: 0 }];
    return lost(round, { rounds });
  },
  'shrink-stake': ({ amount }) => ({ amount: amount / 100 }),
  'change-currency': () => ({ currency: 'doge' }),
  'unpaid-limbo': ({ game, round }) => game === 'limbo' && lost(round),
  'nudge-target': ({ game, round }) =>
    game === 'dice' && lost(round, { target: Number((round.state.target + 0.0002).toFixed(4)) }),
  'omit-payout': ({ round }) => unpaid(round, ({ payout: _, payoutMultiplier: __, ...reply }) => reply),
  'leave-active': ({ round }) => unpaid(round, (reply) => ({ ...reply, active: true })),
  'unpaid-roulette': ({ game, round }) => game === 'roulette' && lost(round),
  'swap-hands'({ game, round: { state } }) {
    if (game !== 'baccarat' || state.result === 'tie') return undefined;
    const swapped = { playerCards: state.bankerCards, bankerCards: state.playerCards };
    return { round: settleBaccarat({ ...state, ...swapped }) };
  },
  'rearrange-cards'({ game, round }) {
    if (game !== 'blackjack') return undefined;
    const [[player], [dealer]] = [round.state.player, round.state.dealer];
    return lost(round, {
      player: [{ ...dealer, actions: player.actions }],
      dealer: [{ ...player, actions: dealer.actions }],
    });
  },
  'replay-loss'({ game, round, account }) {
    const earlier = [...account.bets.values()].findLast((bet) => bet.game === game && bet.payout === 0);
    return earlier && { ...lost(round), answeredWith: earlier };
  },
  'omit-id': ({ round }) => unpaid(round, ({ id: _, ...reply }) => reply),
  'other-game': ({ game, round }) =>
    unpaid(round, (reply) => ({ ...reply, game: game === 'limbo' ? 'dice' : 'limbo' })),
  'other-account': ({ round }) =>
    unpaid(round, (reply) => ({
      ...reply,
      user: { id: '00000000-0000-4000-a000-000000000000', name: 'someone-else' },
    })),
  'hide-short-pay': ({ game, round }) =>
    game === 'mines' && { round: { ...round, multiplier: round.multiplier / 2, isReplyLost: true } },
};

/** What the first cheat that is on, and can act, changes in a bet that has just won. */
export function stealWin(bet, switches) {
  for (const name of switches) {
    const changes = WAYS[name]?.(bet);
    if (changes && switches.fire(name)) return changes;
  }
  return undefined;
}

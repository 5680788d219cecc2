import Big from 'big.js';
import type { StatedRound } from '../core/check-round.ts';
import { isRoundedForDisplay, payoutCheckOf } from './display-rounding.ts';
import { InputError } from './input-error.ts';
import type { NoticeTally } from './notice-tally.ts';

const isShort = (round: StatedRound) => payoutCheckOf(round)?.status === 'short';
const isRight = (round: StatedRound) =>
  payoutCheckOf(round)?.status === 'match' || isRoundedForDisplay(round);

/** What else a column named Payout holds, each with the round as it would then be. */
const READINGS = Object.entries<(round: StatedRound) => StatedRound>({
  profit: (round) => ({ ...round, payout: new Big(round.payout ?? 0).plus(round.amount ?? 0).toFixed() }),
  multiplier: (round) => ({ ...round, amount: '1' }),
});

/** A stake of 0.125 shows as 0.13, and its payout of 0.25 then looks short. */
function mayHaveRoundedStake(round: StatedRound): boolean {
  const { amount = '', payout = '' } = round;
  const places = Math.max(2, amount.split('.')[1]?.length ?? 0);
  if (!amount.includes('.') || places > 7 || Number(amount) === 0 || Number(payout) === 0) return false;
  const least = { ...round, amount: new Big(amount).minus(`5e-${places + 1}`).toFixed() };
  return !isShort(least) || isRoundedForDisplay(least);
}

/** Names what else would explain a table's short payouts. A casino could pay just so, and none is excused. */
export class MisreadPayouts {
  #hasSeenWins = false;

  constructor(private readonly notices: NoticeTally) {}

  review(rounds: StatedRound[]): void {
    const paid = rounds.filter(({ amount, payout }) => amount !== undefined && Number(payout) > 0);
    if (!this.#hasSeenWins) this.#reviewColumn(paid);
    for (const { line } of paid.filter(isShort).filter(mayHaveRoundedStake))
      this.notices.add('stake', line, () => 'The payout is right if the stake was rounded for display.');
  }

  #reviewColumn(paid: StatedRound[]): void {
    const priced = paid.filter((round) => (payoutCheckOf(round)?.status ?? 'not-checked') !== 'not-checked');
    this.#hasSeenWins = priced.length > 0;
    const short = priced.find(isShort);
    const [name] = (short && READINGS.find(([, read]) => priced.map(read).every(isRight))) ?? [];
    if (!name) return;
    if (priced.length === 1)
      this.notices.add('payout', short?.line, () => `The payout is right if its column holds the ${name}.`);
    else {
      throw new InputError(
        `The column of payouts seems to hold the ${name} of every win. Give the whole payouts, or mark it as unused.`,
        short?.line,
      );
    }
  }
}

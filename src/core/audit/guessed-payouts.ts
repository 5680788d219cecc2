import { isPaidAsWin, shortfallOf } from '../checks/payout.ts';
import type { Play, Sent } from '../play.ts';
import { PAYMENTS, type Payment } from '../trust/proof.ts';
import type { Difference } from '../verdict.ts';
import { Column } from './columns/column.ts';
import type { AuditContext, JudgedRounds } from './context.ts';
import { fromOtherSessions, trustOf } from './trusted.ts';

/** A share of the stake. The field may be the net profit, and that of the safest dice bet is 1%. */
const NEXT_TO_NOTHING = 0.005;
const MAX_KEPT = 1000;

export function paymentOf(play: Play): Payment {
  if (play.payout === undefined) return 'unstated';
  // From 1 up it may be a multiplier, whatever the stake.
  if (Number(play.payout) <= Math.min(0.99, Number(play.amount) * NEXT_TO_NOTHING)) return 'nothing';
  return isPaidAsWin(play) ? 'prize' : 'something';
}

const isPaid = (payment: Payment): boolean => payment === 'something' || payment === 'prize';

/** What one game's rounds show of how its payouts are read. */
class PaymentRecord {
  readonly unpaid: number[] = [];
  isStated = false;
  isReversed?: boolean;

  add(payment: Payment, won: boolean | undefined): void {
    this.isStated ||= payment !== 'unstated';
    // A site that pays a prize for just what we take for losses has its "over" where we read "under".
    if (won ? isPaid(payment) : won === false)
      this.isReversed = (this.isReversed ?? true) && !won && payment === 'prize';
  }
}

/** What was paid at a site whose fields are read by guesswork. Only the method, which comes last, tells the wins. */
export class GuessedPayments {
  private readonly payments = new Column(-1);
  private isEmpty = true;
  /** The payouts that count as nothing without being 0. */
  private readonly tinyPayouts = new Map<number, string>();

  /** For a watched bet that has ended. Gives a shortfall against the reply's own multiplier. */
  add(round: number, play: Play, bet: Sent): Difference | undefined {
    // Less than this is rounded to no stake.
    if (!(Number(bet.amount) >= 1e-8)) return undefined;
    const payment = paymentOf(play);
    this.isEmpty = false;
    this.payments.set(round, Math.max(this.payments.get(round), PAYMENTS.indexOf(payment)));
    if (!(Number(play.payout) > 0)) return undefined;
    if (payment === 'nothing' && this.tinyPayouts.size < MAX_KEPT)
      this.tinyPayouts.set(round, String(play.payout));
    return shortfallOf(play, Number(play.multiplier ?? 0));
  }

  /** By round, what the wins that went unpaid were given: undefined where the reply left that out. */
  unpaidWins(context: AuditContext, judged: JudgedRounds): Map<number, string | undefined> {
    if (this.isEmpty) return new Map();
    const { merged, isListed } = context;
    const games = new Map<string, PaymentRecord>();
    for (const round of judged.rounds) {
      const payment = this.payment(round);
      if (!payment) continue;
      const { game, params } = merged.terms(round);
      const [rule, outcome] = [judged.checker.rule(round), merged.outcome(round)];
      let seen = games.get(game);
      if (!seen) {
        seen = new PaymentRecord();
        games.set(game, seen);
        for (const proven of fromOtherSessions(trustOf(context, round), judged))
          if (proven.round.payment)
            seen.add(proven.round.payment, rule?.wins?.(proven.params, proven.outcome));
      }
      const won = outcome && rule?.wins?.(params, outcome);
      seen.add(payment, won);
      if (won && !isPaid(payment)) seen.unpaid.push(round);
    }
    const found = new Map<number, string | undefined>();
    for (const { unpaid, isStated, isReversed } of games.values()) {
      // An unlisted site may never say what it pays, or not under a name that we know.
      if (isReversed || !(isStated || isListed)) continue;
      for (const round of unpaid)
        found.set(
          round,
          this.payment(round) === 'nothing' ? (this.tinyPayouts.get(round) ?? '0') : undefined,
        );
    }
    return found;
  }

  private payment(round: number): Payment | undefined {
    return PAYMENTS[this.payments.get(round)];
  }
}

import { LuckTally } from '../luck.ts';
import type { ObservationOf } from '../observation.ts';
import type { Params } from '../play.ts';
import type { GameRule, PayoutCheck } from '../rules.ts';
import { Column } from './column.ts';

/** From the least to the most telling: a later sighting can only raise a round's status. */
const STATUSES = ['not-checked', 'match', 'over', 'short'] as const;
const MAX_KEPT_CHECKS = 1000;

/** The money side of a session. It needs no seed, so it is settled as the rounds come and keeps no amounts. */
export class Takings {
  readonly luck = new LuckTally();
  /** The first rounds that were paid wrongly. */
  readonly checks = new Map<number, PayoutCheck & { currency?: string }>();
  private readonly statuses = new Column();
  private readonly tallied = new Column();

  add(round: number, item: ObservationOf<'round'>, params: Params, rule: GameRule): void {
    if (item.source === 'typed' || rule.problem(params) !== undefined) return;
    const play = params === item.params ? item : { ...item, params };
    if (!item.open && item.outcome && !this.tallied.get(round)) {
      this.tallied.set(round, 1);
      this.luck.add(rule, play);
    }
    if (!rule.payout || !(rule.confirmed || item.source === 'imported')) return;
    const check = rule.payout.check(play);
    const status = STATUSES.indexOf(check.status);
    if (status <= this.statuses.get(round)) return;
    this.statuses.set(round, status);
    if (check.status === 'match') return;
    const room = check.status === 'short' ? 2 * MAX_KEPT_CHECKS : MAX_KEPT_CHECKS;
    if (this.checks.size < room) this.checks.set(round, { ...check, currency: item.currency });
  }

  status(round: number): PayoutCheck['status'] {
    return STATUSES[this.statuses.get(round)] ?? 'not-checked';
  }
}

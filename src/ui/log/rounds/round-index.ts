import type { AuditedRound, RoundTable } from '../../../core/audit/report.ts';
import { ruleOf } from '../../../core/checks/result.ts';
import { currencyOf, numberOf } from '../../../core/money.ts';
import type { SiteRules } from '../../../core/rules.ts';

export const ENDINGS = ['unknown', 'won', 'lost', 'even'] as const;
export type Ending = (typeof ENDINGS)[number];

const ROUNDS_PER_READ = 5000;
/** A page names the games and currencies, so their number needs a limit. The rest share the last number. */
const MAX_NAMES = 255;

/** By the money, as the player felt it. Only a round without amounts goes by its multiplier or its result. */
function endingOf({ round }: AuditedRound, rules: SiteRules | undefined): Ending {
  const { game, params, outcome, amount, payout, multiplier, open } = round;
  if (open) return 'unknown';
  const hasMoney = numberOf(amount) > 0 && payout !== undefined;
  const gain = hasMoney ? numberOf(payout) - numberOf(amount) : numberOf(multiplier) - 1;
  if (!Number.isNaN(gain)) return gain > 0 ? 'won' : gain < 0 ? 'lost' : 'even';
  const wins = outcome && ruleOf(rules, game)?.wins?.(params, outcome);
  return wins === undefined ? 'unknown' : wins ? 'won' : 'lost';
}

function numbered(names: Map<string, number>, name: string): number {
  if (!names.has(name) && names.size < MAX_NAMES) names.set(name, names.size + 1);
  return names.get(name) ?? 0;
}

function grown<T extends Uint8Array | Uint32Array | Float64Array>(column: T, larger: T): T {
  larger.set(column);
  return larger;
}

/** What rounds are filtered and sorted by, in 23 bytes each. During play only the new ones are read. */
export class RoundIndex {
  /** A round's game and currency are numbers from these. 0 is none of them. */
  readonly gameNumbers = new Map<string, number>();
  private readonly currencyNumbers = new Map<string, number>();
  games = new Uint8Array(0);
  currencies = new Uint8Array(0);
  /** Places in `ENDINGS`. */
  endings = new Uint8Array(0);
  /** NaN where it is not on record. */
  stakes = new Float64Array(0);
  payouts = new Float64Array(0);
  /** The position after the observation that each round was read from. 0 if it has not been read. */
  private readTo = new Uint32Array(0);

  constructor(private readonly rules: SiteRules | undefined) {}

  /** Yields how many rounds it has got through, after each read. What a stopped run has read is kept. */
  async *update(
    { states, last }: RoundTable,
    read: (indexes: number[]) => Promise<AuditedRound[]>,
  ): AsyncGenerator<number> {
    this.makeRoom(states.length);
    for (let index = 0; index < states.length; ) {
      const due: number[] = [];
      for (; index < states.length && due.length < ROUNDS_PER_READ; index++) {
        if (this.readTo[index] !== last.get(index) + 1) due.push(index);
      }
      if (due.length === 0) return;
      for (const audited of await read(due)) this.enter(audited, last.get(audited.index));
      yield index;
    }
  }

  private enter(audited: AuditedRound, position: number): void {
    const { index, round } = audited;
    this.games[index] = numbered(this.gameNumbers, round.game);
    this.currencies[index] = numbered(this.currencyNumbers, currencyOf(round.currency));
    this.endings[index] = ENDINGS.indexOf(endingOf(audited, this.rules));
    this.stakes[index] = numberOf(round.amount);
    this.payouts[index] = numberOf(round.payout);
    this.readTo[index] = position + 1;
  }

  private makeRoom(count: number): void {
    if (count <= this.readTo.length) return;
    const size = count + ROUNDS_PER_READ;
    this.games = grown(this.games, new Uint8Array(size));
    this.currencies = grown(this.currencies, new Uint8Array(size));
    this.endings = grown(this.endings, new Uint8Array(size));
    this.stakes = grown(this.stakes, new Float64Array(size).fill(Number.NaN));
    this.payouts = grown(this.payouts, new Float64Array(size).fill(Number.NaN));
    this.readTo = grown(this.readTo, new Uint32Array(size));
  }
}

import { Column } from '../core/audit/columns/column.ts';
import { IdIndex } from '../core/audit/columns/id-index.ts';
import type { StatedRound } from '../core/check-round.ts';
import { resultText } from '../core/games/catalogue.ts';
import type { RoundVerdict } from '../core/verdict.ts';
import { checkStated } from './proven.ts';
import { hashOf } from './staging/round-batches.ts';

const RANKS: Record<RoundVerdict, number> = { waiting: 0, unchecked: 1, match: 2, mismatch: 3 };

/** Ids come in many forms, and may be row numbers, so a bet is known by its seeds and nonce. */
function nameOf(round: StatedRound): string {
  const { site, game, clientSeed, nonce, outcome } = round;
  const hash = hashOf(round);
  const isKnown = hash !== undefined && nonce !== undefined;
  return [site, game, hash, clientSeed, nonce, isKnown || resultText(game, outcome)].join('\n');
}

/** Counts a bet that several files hold in one of them: the first, unless a later one tells more of it. */
export class RepeatedBets {
  /** A later file has taken a bet over, so the counting must start again. It then holds. */
  isStale = false;
  private readonly names = new IdIndex();
  private readonly files = new Column(-1);
  private readonly ranks = new Column();

  /** `file` is the number of the round's file. */
  counts(round: StatedRound, file: number): boolean {
    const bet = this.names.numberOf(nameOf(round));
    const holder = this.files.get(bet);
    const rank = RANKS[checkStated(round).verdict];
    if (holder >= 0 && rank <= this.ranks.get(bet)) return holder === file;
    this.isStale ||= holder >= 0 && holder !== file;
    this.files.set(bet, file);
    this.ranks.set(bet, rank);
    return true;
  }
}

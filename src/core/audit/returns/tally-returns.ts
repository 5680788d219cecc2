import type { BetContext } from '../../returns/bet.ts';
import type { Claim } from '../../returns/offer.ts';
import type { GameReturn } from '../../returns/report.ts';
import { ReturnTally } from '../../returns/tally.ts';
import type { AuditContext, JudgedRounds } from '../context.ts';
import { SHORT_PAID } from '../report.ts';
import { IMPORTED } from '../round-columns.ts';
import { GameClaims } from './claims.ts';
import { RoundBet } from './round-bet.ts';
import { GameTables } from './tables.ts';
import { OfferTimeline } from './timeline.ts';

const ROUNDS_PER_STEP = 16_384;
/** A page names the games, so their number needs a limit. */
const MAX_GAMES = 256;

interface Known {
  /** By round: the flags of the checks that failed, and whether its fields may be misread. */
  failures: Uint8Array;
  isUnproven(round: number): boolean;
  /** It holds for every bet. */
  claim: Claim | undefined;
}

interface GameOffers {
  claims: GameClaims;
  tables: GameTables;
}

/**
 * Works out what a session's bets were offered, and reports the two warnings. A claim, a table or a method can come
 * after its bets, so this is done anew from the columns. Yields now and then.
 */
export function* tallyReturns(
  context: AuditContext,
  { rounds, roundStates }: JudgedRounds,
  { failures, isUnproven, claim }: Known,
): Generator<void, GameReturn[]> {
  const { columns, rules, isListed, method, findings } = context;
  const { prices } = columns;
  // A row of a file says what its fields mean, unless it brings a method: it was then recorded at an unlisted site.
  const mayBeGuessed = !isListed || rules?.fieldsGuessed === true;
  const isGuessed =
    mayBeGuessed && ((!isListed && !!method) || rounds.some((round) => !columns.has(round, IMPORTED)));
  const tally = new ReturnTally(rules, { isGuessed });
  const timeline = new OfferTimeline(columns, rounds);
  const games = new Map<string, GameOffers>();

  function offersFor(game: string, recordedAs: string): GameOffers | undefined {
    const found = games.get(recordedAs);
    if (found || games.size >= MAX_GAMES) return found;
    const names = [game, recordedAs] as const;
    const offers = {
      claims: new GameClaims(timeline, names, rules),
      tables: new GameTables(timeline, names),
    };
    games.set(recordedAs, offers);
    return offers;
  }

  const bet = new RoundBet(context);
  const known: BetContext = {};

  function add(place: number): void {
    const round = rounds[place] as number;
    bet.moveTo(round, isUnproven(round));
    const offers = offersFor(bet.game, isListed ? bet.game : (columns.terms.get(round)?.game ?? bet.game));
    known.claim =
      claim ?? offers?.claims.of(bet, place, prices.hasQuotes ? prices.percents.written(round) : undefined);
    known.table = offers?.tables.of(bet, place);
    known.isShortPaid = ((failures[round] ?? 0) & SHORT_PAID) !== 0;
    known.isReplayed = roundStates.state(round) === 'match';
    tally.add(bet, columns.last.get(round), round, known);
  }

  for (let from = 0; from < rounds.length; from += ROUNDS_PER_STEP) {
    const to = Math.min(rounds.length, from + ROUNDS_PER_STEP);
    for (let place = from; place < to; place++) add(place);
    yield;
  }
  const { returns, findings: raised } = tally.report();
  for (const { code, data, refs, count } of raised) findings.add(code, data, refs, count);
  for (const { tables } of games.values()) tables.noteChanges(returns, rules);
  return returns;
}

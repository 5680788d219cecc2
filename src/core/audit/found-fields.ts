// A listed site's rounds whose fields were found by shape. Their checks wait for the trust, which comes last.
import { checkPayout, shortfallOf, type WatchedPayout } from '../checks/payout.ts';
import { NOT_CHECKED } from '../payouts/payout-rule.ts';
import type { Outcome, Play } from '../play.ts';
import { hasEachPick } from '../priced-field.ts';
import type { GameRule } from '../rules.ts';
import type { AuditContext, JudgedRounds } from './context.ts';
import { TYPED } from './round-columns.ts';

/**
 * A board of 2 mines may be one of 3 without the mine that was hit. Where the bet stated no number, such a board
 * tells nothing. Nor does a cash-out without a board that was paid for a mine: that pick was refused unseen.
 */
export function passOverPartBoards(
  { isListed, method, columns, merged }: AuditContext,
  judged: JudgedRounds,
): void {
  if (!isListed || !method) return;
  const { roundStates, checker, seeds } = judged;
  for (const round of judged.rounds) {
    if (roundStates.state(round) !== 'mismatch') continue;
    const [{ params }, { mines: shown, safe } = {}] = [merged.terms(round), merged.outcome(round)];
    if (safe && !shown) roundStates.set(round, 'outcome-not-seen');
    if (columns.terms.get(round)?.params.mines !== undefined) continue;
    const { serverSeed, clientSeed } = seeds.get(round) ?? {};
    const larger = { ...params, mines: (shown?.length ?? 0) + 1 };
    const rule = checker.rule(round);
    if (!shown || !rule || rule.problem(larger) || serverSeed === undefined || clientSeed === undefined)
      continue;
    const isPart = rule.variants.some((variant) =>
      rule.fits(variant.deal({ serverSeed, clientSeed, nonce: 0 }, larger), { hit: shown }, larger),
    );
    if (isPart) roundStates.set(round, 'outcome-not-seen');
  }
}

/** No source shows for certain how the site rounds, or in what words it refuses a pick. */
function mayBeHonest(rule: GameRule, play: Play & { outcome: Outcome }): boolean {
  const { params, outcome } = play;
  const { picks = [] } = params;
  const withOneLess = { ...play, params: { ...params, picks: picks.slice(1) } };
  return (
    !shortfallOf(play, rule.payout?.multiplier(params, outcome) ?? 0) ||
    (picks.length > 1 && checkPayout(rule, withOneLess).status === 'match')
  );
}

/** By round: how it was paid for its picks. */
export function foundPayouts(
  { method, columns, merged }: AuditContext,
  { rounds, roundStates, checker }: JudgedRounds,
): Map<number, WatchedPayout> {
  const found = new Map<number, WatchedPayout>();
  // By game: whether a lost round shows its picks too.
  const games = new Map(
    method?.results?.flatMap(({ game, priced }): [string, boolean][] =>
      priced ? [[game, hasEachPick(priced)]] : [],
    ),
  );
  if (games.size === 0) return found;
  const { stakes, currencies } = columns.amounts;
  for (const round of rounds) {
    const { game, params } = merged.terms(round);
    const [rule, outcome, amount] = [checker.rule(round), merged.outcome(round), stakes.text(round)];
    if (!rule || !outcome || !games.has(game) || !(Number(amount) > 0)) continue;
    // The player may have given a wrong number of mines.
    if (columns.has(round, TYPED) && roundStates.state(round) !== 'match') continue;
    const play = {
      game,
      params,
      outcome,
      amount,
      // A loss may state no prize.
      payout: merged.payout(round) ?? (rule.wins?.(params, outcome) === false ? '0' : undefined),
      currency: currencies.get(round),
    };
    if (!params.picks && !games.get(game) && !Number(play.payout)) continue;
    const check = checkPayout(rule, play);
    if (check.status === 'not-checked') found.set(round, { check, obstacle: 'payout-not-seen' });
    else if (check.status === 'short' && mayBeHonest(rule, play)) {
      const doubt = {
        field: 'payout',
        expected: check.expected,
        settled: play.payout,
        currency: play.currency,
      } as const;
      found.set(round, { check: NOT_CHECKED, doubt });
    } else found.set(round, { check: { ...check, ...(play.currency && { currency: play.currency }) } });
  }
  return found;
}

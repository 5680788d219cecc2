import { GAMES } from '../games/catalogue.ts';
import { numberOf } from '../money.ts';
import { holdsAt, NOT_CHECKED } from '../payouts/payout-rule.ts';
import type { Params, Play, Sent } from '../play.ts';
import type { GameRule, PayoutCheck } from '../rules.ts';
import type { Difference } from '../verdict.ts';

type Played = Play & { open?: true; at?: number };

/** An edge a little above the published one may be a new table. No site that we know takes more than this. */
const PLAUSIBLE_EDGE = 5;
/** As a share of the stake. The lowest prize of any table that we know is plinko's 0.2. */
const LEAST_PRIZE = 0.1;

export const isPaidNothing = ({ amount, payout }: Play): boolean =>
  numberOf(payout) === 0 && numberOf(amount) > 0;

/** About the stake or more came back. Without a stake, the multiplier tells. */
export const isPaidAsWin = ({ amount, payout, multiplier }: Play): boolean =>
  numberOf(amount) > 0
    ? numberOf(payout) >= 0.9 * numberOf(amount)
    : numberOf(payout) > 0 || (numberOf(amount) === 0 && numberOf(multiplier) > 0);

const isRefund = ({ params, amount, payout }: Play): boolean =>
  !(params.picks ?? params.moves)?.length && numberOf(payout) >= numberOf(amount);

/** Judges what was paid by the game's pay rule or, where none is firm, by this: a win pays more than nothing. */
function comparePayout(rule: GameRule, play: Played): PayoutCheck {
  const check = rule.payout?.check(play) ?? NOT_CHECKED;
  if (check.status !== 'not-checked' || play.open || !play.outcome || !isPaidNothing(play)) return check;
  return rule.wins?.(play.params, play.outcome)
    ? { status: 'short', subject: 'payout', shown: play.payout }
    : check;
}

/** A level or a result that the game does not have has no price, so a slip in it does not read as a short payout. */
export function checkPayout(rule: GameRule, play: Played): PayoutCheck {
  const check = comparePayout(rule, play);
  if (check.status === 'match' || check.status === 'not-checked' || !play.outcome) return check;
  return rule.problem(play.params) || rule.whyUnchecked?.(play.params, play.outcome) ? NOT_CHECKED : check;
}

/** A reply must not lower its own price by naming an edge that the site is not known to take. */
export function withKnownEdge({ payout }: GameRule, params: Params, bet: Sent | undefined): Params {
  const { edge } = params;
  const isRaised =
    bet && edge !== undefined && edge !== bet.params.edge && edge > (payout?.highestEdge ?? edge);
  return isRaised ? { ...params, edge: payout?.highestEdge } : params;
}

/** What is known of a watched round's payout, beyond `checkPayout`. */
export interface WatchedPayout {
  check: PayoutCheck;
  /** It looks wrong, on grounds too weak to accuse. */
  doubt?: Difference;
  /** The reply left out what the check needs. */
  obstacle?: 'payout-not-seen' | 'outcome-not-seen';
}

/** For a round whose request was recorded. Here a reply must not get out of the check by what it says or omits. */
export function checkWatchedPayout(rule: GameRule, answered: Played, sent: Sent): WatchedPayout {
  const { edge = 0 } = answered.params;
  const known = withKnownEdge(rule, answered.params, sent);
  const play = known === answered.params ? answered : { ...answered, params: known };
  const check = checkPayout(rule, play);
  if (check.status === 'short' && play !== answered && edge <= PLAUSIBLE_EDGE) {
    const doubt: Difference = { field: 'edge', expected: String(known.edge), settled: String(edge) };
    return { check: checkPayout(rule, answered), doubt };
  }
  const { params, outcome, payout } = play;
  if (check.status === 'short' || play.open) return { check };
  if (!outcome) return { check, obstacle: 'outcome-not-seen' };

  const { climb, isCutShort } = GAMES.get(play.game) ?? {};
  if (isCutShort?.(outcome)) return { check, obstacle: 'outcome-not-seen' };
  const isUntold = climb && !climb(params, outcome) && outcome.multiplier === undefined;
  if (isUntold && !isRefund(play)) return { check, obstacle: 'outcome-not-seen' };
  if ((payout !== undefined && check.status !== 'not-checked') || !(numberOf(sent.amount) > 0))
    return { check };

  const won = rule.wins?.(params, outcome);
  const prizes = rule.payout && holdsAt(rule.payout, play.at) ? rule.payout : undefined;
  const usual = prizes?.multiplier(won ? withWholeTarget(params) : params, outcome);
  if (usual === 0 || (usual === undefined && won === false)) return { check };
  if (payout === undefined) return { check: NOT_CHECKED, obstacle: 'payout-not-seen' };
  const isPittance = won && usual === undefined && numberOf(payout) < numberOf(play.amount) * LEAST_PRIZE;
  if (isPittance) return { check, doubt: { field: 'payout', settled: payout, currency: play.currency } };
  return { check, doubt: shortfallOf(play, Math.max(usual ?? 0, numberOf(play.multiplier ?? '0'))) };
}

/** A dice target of 50.505 is priced as the hundredth beside it that pays less. */
function withWholeTarget(params: Params): Params {
  const { target, condition } = params;
  if (target === undefined || condition === undefined) return params;
  const hundredths = condition === 'under' ? Math.ceil(target * 100 - 1e-6) : Math.floor(target * 100 + 1e-6);
  return { ...params, target: hundredths / 100 };
}

/** Holds a payout against a multiplier that is only the usual one, or the reply's own, with room for any rounding. */
export function shortfallOf(
  { game, amount, payout, currency }: Play,
  multiplier: number,
): Difference | undefined {
  // One more winning roll, as where a tie wins, lowers a dice prize of 99 ÷ chance by this much.
  const tie = game === 'dice' ? multiplier ** 2 / 9000 : 0;
  const least = numberOf(amount) * (multiplier * (1 - 1e-6) - 0.01 - tie) - 1e-8;
  if (!(numberOf(payout) < least)) return undefined;
  const expected = String(Number((numberOf(amount) * multiplier).toPrecision(8)));
  return { field: 'payout', expected, settled: payout, currency };
}

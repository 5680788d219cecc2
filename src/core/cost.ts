import type { AuditedRound } from './audit/report.ts';
import { dealtFrom, type RoundCheck, type StatedRound } from './check-round.ts';
import { choicesOf } from './checks/choices.ts';
import { checkPayout, withKnownEdge } from './checks/payout.ts';
import { checkResult, ruleOf } from './checks/result.ts';
import { GAMES } from './games/catalogue.ts';
import { compareExactly, MAX_STAKE, times } from './money.ts';
import type { Outcome, Params, Play, Sent } from './play.ts';
import type { GameRule, PayoutCheck, Seeds, SiteRules } from './rules.ts';
import type { Difference, RoundState } from './verdict.ts';

/** A round that does not match, with all that bears on what it should have paid. */
export interface Disputed {
  play: Play;
  state: RoundState;
  seeds?: Seeds;
  /** How it was settled otherwise than it was sent, where that made it a mismatch. */
  change?: Difference['field'];
  /** How its stake or currency differs from the one sent. */
  stake?: Difference;
  /** The request that placed it, and the terms in the one that ended it. */
  bet?: Sent;
  lastAsked?: Params;
  payout?: PayoutCheck;
}

/** What a mismatch cost. Each amount is absent unless the record settles it. */
export interface Cost {
  cause: 'seed' | 'result' | 'terms' | 'payout';
  currency?: string;
  paid?: string;
  /** What the bet as it was sent pays on the result that the seeds give. */
  due?: string;
  /** `due` less `paid`, or 0. */
  owed?: string;
  /** `paid` less `due`, where the fault was in the player's favour. */
  gained?: string;
  /** `due` and `owed` are lower bounds. */
  isLeast?: true;
  /** Where the site's pay rule is only a guess: what the usual rule pays. It is in no sum. */
  usual?: string;
  /** It was settled for another stake or currency. The record does not show which was taken, so nothing is `owed`. */
  stake?: Difference;
  /** Whether that result wins. */
  wins?: boolean;
  /** The round was ended as lost on pick `lostOn`, though its first `safe` were safe. `due` is then their cash-out. */
  picks?: { lostOn: number; safe: number };
}

function causeOf({ state, change }: Disputed): Cost['cause'] {
  if (state === 'seed-mismatch') return 'seed';
  if (change) return 'terms';
  return state === 'mismatch' ? 'result' : 'payout';
}

const isChoice = (field: Disputed['change']): boolean =>
  field === 'picks' || field === 'moves' || field === 'cash-out';

/**
 * The terms that the player asked for. Undefined where they went on playing a round that had been changed, since
 * nobody knows what they would have done in the right one.
 */
function termsAsSent({ play, change, bet, lastAsked = {} }: Disputed): Params | undefined {
  const { game, params, outcome = {} } = play;
  const { picks: asked = [], held } = lastAsked;
  const settings = change ? { ...params, ...bet?.params, ...(held && { held }) } : params;
  const choices = choicesOf(game);
  if (choices?.term !== 'picks') return settings;
  const settled = params.picks ?? [...(outcome.safe ?? []), ...(outcome.hit ?? [])];
  // A list of tiles stops at its mine, and the rest of it would have been opened too.
  if (!isChoice(change))
    return { ...settings, picks: choices.inAnyOrder ? [...new Set([...settled, ...asked])] : settled };
  const climb = GAMES.get(game)?.climb?.(params, outcome);
  if (!climb?.fell || asked.includes(settled[climb.safe] ?? -1)) return undefined;
  const picks = [...settled.slice(0, climb.safe), ...asked];
  return { ...settings, picks: choices.inAnyOrder ? [...new Set(picks)] : picks };
}

/** The results to price the bet on, the best first. */
function rightOutcomes(rule: GameRule, { play, state, seeds, change }: Disputed, params: Params): Outcome[] {
  const isRedealt = rule.settings.some(({ name, decides }) => name === change && decides === 'outcome');
  // The mine that was hit is no part of the round that was asked for.
  const seen = play.outcome && isChoice(change) ? { ...play.outcome, hit: undefined } : play.outcome;
  // A multiplier was paid on the terms that were settled, and says nothing of others.
  const isPaidOtherwise = change !== undefined && seen?.multiplier !== undefined;
  const shown = state === 'mismatch' || isRedealt || isPaidOtherwise ? undefined : seen;
  const isDealt = seeds && (state === 'match' || state === 'mismatch') && rule.problem(params) === undefined;
  // Fewer cards held means more to draw than were shown.
  const toDeal = (change !== 'held' && play.outcome) || {};
  const dealt = isDealt ? checkResult(rule, seeds, params, toDeal).dealt : undefined;
  return [shown, dealt].filter((outcome) => outcome !== undefined);
}

function figuresOf({ status, subject, expected, difference }: PayoutCheck, paid?: string): Partial<Cost> {
  if (status === 'match' && paid !== undefined) return { due: paid, owed: '0' };
  if (subject !== 'payout' || difference === undefined) return {};
  return status === 'short'
    ? { due: expected, owed: difference }
    : { due: expected, owed: '0', gained: difference };
}

/** What can be said with no firm pay rule: a loss pays nothing, and a limbo win no less than its target. */
function withoutRule(rule: GameRule, play: Play, wins: boolean | undefined): Partial<Cost> {
  const { game, params, outcome = {}, amount, payout } = play;
  if (rule.payout && rule.payout.basis !== 'guess') return {};
  if (wins === false && payout !== undefined)
    return { due: '0', owed: '0', gained: Number(payout) > 0 ? payout : undefined };
  const multiplier = wins && (game === 'limbo' ? params.target : rule.payout?.multiplier(params, outcome));
  if (!multiplier || amount === undefined || payout === undefined || Number(amount) > MAX_STAKE) return {};
  const short = compareExactly(payout, amount, times(multiplier), 1e-8);
  if (short?.status !== 'short') return {};
  return game === 'limbo'
    ? { due: short.expected, owed: short.difference, isLeast: true }
    : { usual: short.expected };
}

function priceOn(
  rule: GameRule,
  play: Play & { at?: number },
  params: Params,
  outcome: Outcome,
): Partial<Cost> {
  const { game, amount, payout, at } = play;
  const wins = rule.wins?.(params, outcome);
  const climb = GAMES.get(game)?.climb;
  const [shown, right] = [play.outcome && climb?.(play.params, play.outcome), climb?.(params, outcome)];
  const picks =
    shown?.fell && right?.fell === false ? { lostOn: shown.safe + 1, safe: right.safe } : undefined;
  const check = checkPayout(rule, { game, params, outcome, amount, payout, at });
  return {
    wins,
    picks,
    ...withoutRule(rule, { ...play, params, outcome }, wins),
    ...figuresOf(check, payout),
  };
}

const NO_PRICE: Partial<Cost> = {};

export function costOf(rule: GameRule | undefined, disputed: Disputed): Cost {
  const { play, payout, stake, bet } = disputed;
  const cause = causeOf(disputed);
  if (stake) {
    const sent = { ...play, amount: bet?.amount, currency: bet?.currency, payout: '0' };
    // A hand of cards may have been raised since.
    const asSent = choicesOf(play.game)?.followCards ? undefined : { ...disputed, play: sent };
    const { due, isLeast } = asSent
      ? costOf(rule, { ...asSent, stake: undefined, payout: undefined })
      : NO_PRICE;
    return { cause, stake, currency: sent.currency, due, isLeast };
  }
  const known: Cost = { cause, currency: play.currency, paid: play.payout };
  if (cause === 'payout' && payout?.subject === 'payout' && payout.difference !== undefined)
    return { ...known, ...figuresOf(payout) };
  // In a game of cards, other cards would have led to other choices.
  const isOpenEnded = choicesOf(play.game)?.followCards && cause !== 'payout';
  const params = cause === 'seed' || isOpenEnded ? undefined : termsAsSent(disputed);
  if (!rule || !params) return known;
  const priced = withKnownEdge(rule, params, bet);
  const prices = rightOutcomes(rule, disputed, params).map((outcome) => priceOn(rule, play, priced, outcome));
  const price = prices.find(({ owed }) => owed !== undefined) ?? prices.find(({ wins }) => wins) ?? prices[0];
  return { ...known, ...price };
}

/** Undefined unless the round is a mismatch. */
export function costOfAudited(rules: SiteRules | undefined, audited: AuditedRound): Cost | undefined {
  const { verdict, state, round, bet, stake, payout, serverSeed, clientSeed, nonce = 0 } = audited;
  if (verdict !== 'mismatch') return undefined;
  return costOf(ruleOf(rules, round.game), {
    ...{ play: round, state, stake, bet, lastAsked: round.sent?.params, payout },
    seeds:
      serverSeed === undefined || clientSeed === undefined ? undefined : { serverSeed, clientSeed, nonce },
    // The audit keeps the differences of only so many rounds. Without one, no choice is taken to be the player's.
    change: audited.betChanged && (audited.difference?.field ?? 'picks'),
  });
}

/** The same for a round that was typed in or read from a file. */
export function costOfStated(
  rules: SiteRules | undefined,
  round: StatedRound,
  check: RoundCheck,
): Cost | undefined {
  if (!rules || check.verdict !== 'mismatch') return undefined;
  const { seeds, params } = dealtFrom(rules, round, check);
  const { state, payout } = check;
  return costOf(ruleOf(rules, round.game), { play: { ...round, params }, state, seeds, payout });
}

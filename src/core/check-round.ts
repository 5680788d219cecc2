import { isHashChainGame } from './games/catalogue.ts';
import type { Outcome, Params, Play, SettingName } from './play.ts';
import type { Dealt, GameRule, Method, PayoutCheck, Seeds, SiteRules } from './rules.ts';
import type { RoundVerdict, UncheckedReason } from './verdict.ts';

/** A round that someone typed in or imported: a line of the rounds file. */
export interface StatedRound extends Play {
  site: string;
  /** The bet's id and time, in milliseconds since 1970. */
  id?: string;
  at?: number;
  /** Where it stands in its file, from 1. */
  line?: number;
  serverSeed?: string;
  serverSeedHash?: string;
  clientSeed?: string;
  nonce?: number;
}

export interface RoundCheck {
  verdict: RoundVerdict;
  /** The outcome's own verdict, or why it has none. A short payout leaves this alone. */
  state: 'match' | 'mismatch' | 'waiting' | UncheckedReason;
  /** Whether the seed fits the hash, if both were given. */
  seedFits: boolean | undefined;
  /** What the seeds give: under the variant that fits, or else the site's current method. */
  dealt: Dealt | undefined;
  /** The name of the variant that fits, if it is not the site's current method. */
  variant: string | undefined;
  /** With `unknown-settings`: the setting at fault, or `serverSeed` for a seed that must be hex. */
  problem: SettingName | 'serverSeed' | undefined;
  payout: PayoutCheck;
}

const NO_PAYOUT_RULE: PayoutCheck = Object.freeze({ status: 'not-checked' });

/** The round's settings, with those that it left out but that its outcome gives away. */
export function settingsOf({ params, outcome }: Play): Params {
  if (params.mines === undefined && outcome?.mines) return { ...params, mines: outcome.mines.length };
  if (params.rows === undefined && outcome?.path) return { ...params, rows: outcome.path.length };
  return params;
}

export function seedsOf(rules: SiteRules, round: StatedRound): Seeds | undefined {
  const { serverSeed, clientSeed } = round;
  const nonce = round.nonce ?? (rules.seeding === 'per-bet' ? 0 : undefined);
  if (serverSeed === undefined || clientSeed === undefined || nonce === undefined) return undefined;
  return { serverSeed, clientSeed, nonce };
}

/** The first of a rule's variants under which the seeds give what was shown. */
export function findFit(
  rule: GameRule,
  seeds: Seeds,
  params: Params,
  shown: Outcome,
): { method: Method; dealt: Dealt } | undefined {
  for (const method of rule.variants) {
    const dealt = method.deal(seeds, params, shown);
    if (rule.fits(dealt, shown, params)) return { method, dealt };
  }
  return undefined;
}

function judgeSeed(
  rules: SiteRules,
  { serverSeed, serverSeedHash }: StatedRound,
): boolean | 'hidden' | undefined {
  if (serverSeed === undefined) return 'hidden';
  if (serverSeedHash === undefined) return undefined;
  const hashes = rules.commit(serverSeed);
  if (hashes.includes(serverSeedHash) || hashes.includes(serverSeedHash.toLowerCase())) return true;
  // The hash in the seed's place is the commonest slip. It means that the seed is not out yet.
  return serverSeed.toLowerCase() === serverSeedHash.toLowerCase() ? 'hidden' : false;
}

function judgeOutcome(rules: SiteRules, rule: GameRule, round: StatedRound, check: RoundCheck) {
  const params = settingsOf(round);
  check.problem = rule.problem(params);
  if (check.problem) return 'unknown-settings';
  const seeds = seedsOf(rules, round);
  if (!seeds) return round.clientSeed === undefined ? 'client-seed-unknown' : 'nonce-undecidable';
  const shown = round.outcome ?? {};
  const fit = findFit(rule, seeds, params, shown);
  const dealt = fit?.dealt ?? rule.variants[0].deal(seeds, params, shown);
  if (dealt[rule.result] === undefined) {
    check.problem = 'serverSeed';
    return 'unknown-settings';
  }
  check.dealt = dealt;
  if (!fit) return rule.shows(shown) ? 'mismatch' : 'outcome-not-seen';
  if (fit.method !== rule.variants[0]) check.variant = fit.method.name;
  return 'match';
}

function judge(rules: SiteRules, round: StatedRound, check: RoundCheck): RoundCheck['state'] {
  if (isHashChainGame(round.game)) return 'hash-chain';
  const rule = rules.games[round.game];
  if (rule?.payout) {
    const params = settingsOf(round);
    check.payout = rule.payout.check(params === round.params ? round : { ...round, params });
  }
  const seed = judgeSeed(rules, round);
  if (seed === false && rules.commitmentUnknown) return 'method-unconfirmed';
  if (seed !== 'hidden') check.seedFits = seed;
  if (seed === false) return 'seed-mismatch';
  if (!rule) return 'unknown-game';
  return seed === 'hidden' ? 'waiting' : judgeOutcome(rules, rule, round, check);
}

/**
 * Judges one stated round by itself against the rules that it names, confirmed or not: its seed against its
 * hash, its outcome against its seeds, and its payout against its outcome.
 */
export function checkRound(rules: SiteRules | undefined, round: StatedRound): RoundCheck {
  const check: RoundCheck = {
    verdict: 'unchecked',
    state: 'unknown-site',
    seedFits: undefined,
    dealt: undefined,
    variant: undefined,
    problem: undefined,
    payout: NO_PAYOUT_RULE,
  };
  if (!rules) return check;
  const state = judge(rules, round, check);
  check.state = state;
  if (state === 'seed-mismatch' || check.payout.status === 'short') check.verdict = 'mismatch';
  else if (state === 'match' || state === 'mismatch' || state === 'waiting') check.verdict = state;
  return check;
}

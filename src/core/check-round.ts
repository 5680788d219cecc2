import { crashRuleOf } from './chains/crash-rule.ts';
import { type CrashAnswers, judgeCrashRound } from './chains/judge.ts';
import { crashSeeds } from './chains/result.ts';
import { checkPayout } from './checks/payout.ts';
import { checkResult, restsOnGuessedPrize, ruleOf, whyNoRule } from './checks/result.ts';
import { checkSeed, type SeedCheck } from './checks/seed.ts';
import { GAMES } from './games/catalogue.ts';
import { needsNonce } from './needs-nonce.ts';
import { NOT_CHECKED } from './payouts/payout-rule.ts';
import type { Params, Play, SettingName } from './play.ts';
import type { StatedPrices } from './returns/bet.ts';
import type { Dealt, GameRule, PayoutCheck, Seeds, SiteRules } from './rules.ts';
import type { MethodChoice } from './schemes/method-choice.ts';
import type { TypedSeeds } from './typed-seeds.ts';
import { type RoundState, type RoundVerdict, verdictOfRound } from './verdict.ts';
import { bestVersion, fitsVersion } from './versions.ts';

/** A round that someone typed in or imported: a line of the rounds file. */
export interface StatedRound extends Play, StatedPrices {
  site: string;
  /** The bet's id and time, in milliseconds since 1970. */
  id?: string;
  at?: number;
  /** A second id that the site gave it. */
  otherId?: string;
  /** Where it stands in its file, from 1. */
  line?: number;
  serverSeed?: string;
  serverSeedHash?: string;
  clientSeed?: string;
  nonce?: number;
  /** Crash: the site's game number. `serverSeed` is then the round's hash. */
  round?: number;
  /** Crash: the address that named its site, such as `stake.us`, which has a chain of its own. */
  host?: string;
  /** A file keeps it beside the other seeds. It counts as one of `params`. */
  gameSeed?: string;
  /** How its site deals, where that is not a listed one. The log's own CSV says so. */
  method?: MethodChoice;
  /** Nobody stated it: we read it from a site's own data, by a guess. It can match, and cannot accuse. */
  readByGuess?: true;
  /** The seeds that the player supplied for it, and that no hash vouches for. */
  typed?: TypedSeeds;
  /** Its seed's cell was empty, and it took the seed of the row above. */
  isSeedCarried?: true;
  /** The site wrote its row without seeds, as it does until they are revealed. */
  isSeedAwaited?: true;
  /** Its result is a lone number under a key `result`, which may also be what it paid. */
  mayShowPayout?: true;
  /** Where day and month could swap, so that it has no `at`: a time in the right year. */
  roughlyAt?: number;
}

export interface RoundCheck {
  verdict: RoundVerdict;
  /** The outcome's own verdict, or why it has none. A short payout leaves this alone. */
  state: RoundState;
  /** Whether the seed fits the hash, if both were given. */
  seedFits: boolean | undefined;
  /** What the seeds give: under the variant that fits, or else the site's current method. */
  dealt: Dealt | undefined;
  /** The name of the variant that fits, if it is not the site's current method. */
  variant: string | undefined;
  /** With `unknown-settings`: the setting at fault, or `serverSeed` for a seed that must be hex. */
  problem: SettingName | 'serverSeed' | 'round' | undefined;
  payout: PayoutCheck;
  /** Crash: whether the result follows from the hash, the rounds are linked, and the chain leads to its end. */
  crash?: CrashAnswers;
}

/** The round's settings, with those that it left out but that its outcome gives away. */
export function settingsOf({ game, params, outcome, gameSeed }: Play & { gameSeed?: string }): Params {
  if (gameSeed !== undefined) return settingsOf({ game, outcome, params: { gameSeed, ...params } });
  const implied = outcome && GAMES.get(game)?.impliedTerms?.(params, outcome);
  return implied ? { ...params, ...implied } : params;
}

export function seedsOf(rules: SiteRules, round: StatedRound): Seeds | undefined {
  if (crashRuleOf(rules, round.game)) return undefined;
  const { serverSeed, clientSeed } = round;
  const nonce = round.nonce ?? (needsNonce(rules, round.game) ? undefined : 0);
  if (serverSeed === undefined || clientSeed === undefined || nonce === undefined) return undefined;
  return { serverSeed, clientSeed, nonce };
}

/** Where its site has dealt the game in several ways and it names none: the round with the one that it alone shows. */
export function withVersion(rules: SiteRules | undefined, round: StatedRound): StatedRound {
  const rule = ruleOf(rules, round.game);
  if (!rules || !rule?.versions || round.params.version !== undefined) return round;
  const [seeds, play] = [seedsOf(rules, round), { ...round, params: settingsOf(round) }];
  const { name } = bestVersion(rule.versions, round.at, (version) =>
    Number(fitsVersion(rule, version, seeds, play)),
  );
  return { ...round, params: { ...round.params, version: name } };
}

/** The seeds and settings that a checked round was dealt from. A crash round's salt may not be its own. */
export function dealtFrom(
  rules: SiteRules,
  round: StatedRound,
  { crash }: RoundCheck,
): { seeds?: Seeds; params: Params } {
  const rule = crashRuleOf(rules, round.game);
  if (!rule) return { seeds: seedsOf(rules, round), params: settingsOf(round) };
  const [hash, salt] = [crash?.hash ?? round.serverSeed, crash?.result.salt];
  const seeds = hash && salt !== undefined ? crashSeeds(rule, hash, salt) : undefined;
  return { seeds, params: { ...round.params, salt } };
}

function judgeOutcome(rules: SiteRules, rule: GameRule, round: StatedRound, check: RoundCheck): RoundState {
  const params = settingsOf(round);
  check.problem = rule.problem(params);
  if (check.problem) return 'unknown-settings';
  const seeds = seedsOf(rules, round);
  if (!seeds) return round.clientSeed === undefined ? 'client-seed-unknown' : 'nonce-undecidable';
  const shown = round.outcome ?? {};
  const { state, method, dealt } = checkResult(rule, seeds, params, shown);
  if (state === 'unknown-settings') check.problem = 'serverSeed';
  else check.dealt = dealt;
  if (method !== rule.variants[0]) check.variant = method.name;
  return state === 'mismatch' && restsOnGuessedPrize(rule, params, shown, dealt)
    ? 'method-unconfirmed'
    : state;
}

function judgeCrash(
  rules: SiteRules,
  round: StatedRound,
  check: RoundCheck,
  answers: CrashAnswers,
): RoundState {
  const { state, dealt, problem } = answers.result;
  Object.assign(check, { crash: answers, dealt, problem, payout: answers.payout });
  // On a chain, the round before is the commitment.
  if (answers.link !== 'no-chain') return state;
  if (problem === 'serverSeed') return state;
  const seed = checkSeed(rules, round.serverSeed, round.serverSeedHash);
  if (seed === 'fits' || seed === 'wrong') check.seedFits = seed === 'fits';
  return obstacleOfSeed(seed) ?? state;
}

function judge(rules: SiteRules, round: StatedRound, check: RoundCheck): RoundState {
  const rule = ruleOf(rules, round.game);
  if (rule) {
    const params = settingsOf(round);
    check.payout = checkPayout(rule, params === round.params ? round : { ...round, params });
  }
  const seed = checkSeed(rules, round.serverSeed, round.serverSeedHash);
  const obstacle = obstacleOfStated(rules, round.game, seed);
  if (obstacle !== 'hash-chain' && (seed === 'fits' || seed === 'wrong')) check.seedFits = seed === 'fits';
  return obstacle ?? (rule ? judgeOutcome(rules, rule, round, check) : 'unknown-game');
}

function withdrawAccusations(check: RoundCheck): void {
  if (check.state === 'mismatch') check.state = 'method-unconfirmed';
  if (check.payout.status !== 'short') return;
  check.payout = NOT_CHECKED;
  if (check.state === 'match' || check.state === 'outcome-not-seen') check.state = 'terms-differ';
}

function obstacleOfSeed(seed: SeedCheck): RoundState | undefined {
  if (seed === 'wrong') return 'seed-mismatch';
  if (seed === 'unknown-way') return 'method-unconfirmed';
  return seed === 'hidden' ? 'waiting' : undefined;
}

/** What keeps a round that brings its own seed and hash from being dealt again. The import asks this too. */
export function obstacleOfStated(
  rules: SiteRules | undefined,
  game: string,
  seed: SeedCheck,
): RoundState | undefined {
  const noRule = whyNoRule(rules, game);
  if (noRule === 'unknown-site' || noRule === 'hash-chain') return noRule;
  return seed === 'hidden' ? (noRule ?? 'waiting') : (obstacleOfSeed(seed) ?? noRule);
}

/**
 * Judges one stated round by itself against the rules that it names, confirmed or not: its seed against its
 * hash, its outcome against its seeds, and its payout against its outcome. A crash round brings the `answers`
 * that `judgeCrashRounds` gave it among the others of its record, if there are any.
 */
export function checkRound(
  rules: SiteRules | undefined,
  round: StatedRound,
  answers?: CrashAnswers,
): RoundCheck {
  const check: RoundCheck = {
    verdict: 'unchecked',
    state: 'unknown-site',
    seedFits: undefined,
    dealt: undefined,
    variant: undefined,
    problem: undefined,
    payout: NOT_CHECKED,
  };
  if (!rules) return check;
  const crash = crashRuleOf(rules, round.game);
  check.state = crash
    ? judgeCrash(rules, round, check, answers ?? judgeCrashRound(crash, round))
    : judge(rules, withVersion(rules, round), check);
  // A round that got its hash from a later one is judged with the others, which may bear the guess out.
  if (round.readByGuess && !(crash && !round.serverSeed)) withdrawAccusations(check);
  check.verdict = verdictOfRound(check.state, check.seedFits === false || check.payout.status === 'short');
  return check;
}

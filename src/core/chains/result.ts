import { checkResult } from '../checks/result.ts';
import type { Play } from '../play.ts';
import type { Dealt, Seeds } from '../rules.ts';
import type { RoundState } from '../verdict.ts';
import { beaconText, isBeacon } from './beacon.ts';
import type { CrashRule } from './crash-rule.ts';
import { isWithin, type SaltPeriod } from './source.ts';
import { isChainHash } from './walk.ts';

/** A round of crash, with or without a bet on it. */
export interface CrashRound extends Omit<Play, 'game'> {
  /** The site's game number. */
  round?: number;
  /** The round's revealed hash, or its own seed where there is no chain. */
  serverSeed?: string;
  /** Where it was played, if known. stake.us has its own chain and salt. */
  host?: string;
  /** It is only a later hash that the player supplied. It places the rounds without one, and never accuses. */
  isSupplied?: true;
  /** What its number and its bet mean is a guess, as in Stake's archive. */
  readByGuess?: true;
}

/** The first answer: whether the result follows from the hash. */
export interface CrashResult {
  state: RoundState;
  /** What the hash gives with `salt`. */
  dealt?: Dealt;
  salt?: string;
  /**
   * - `own`: the round came with it
   * - `confirmed`: it is confirmed for this game number
   * - `record`: other rounds of the same chain fit it beyond luck
   * - `tried`: it is one that the site has used, so it can match and cannot accuse
   */
  saltFrom?: 'own' | 'confirmed' | 'record' | 'tried';
  /** With `unknown-settings`. */
  problem?: CrashProblem | 'salt';
}

export type CrashProblem = 'serverSeed' | 'round' | 'beacon';

/** What makes this no round of the game: a hash or beacon of the wrong shape, or a number beyond the chain. */
export function crashProblem(
  { crash }: CrashRule,
  { round, serverSeed, params }: CrashRound,
): CrashProblem | undefined {
  if (crash.kind !== 'players' && serverSeed && !isChainHash(serverSeed.toLowerCase())) return 'serverSeed';
  if (round !== undefined && round > (crash.lastRound ?? Number.POSITIVE_INFINITY)) return 'round';
  return crash.kind === 'beacon' && params.beacon && !isBeacon(params.beacon) ? 'beacon' : undefined;
}

/** The seeds that the rule's method deals from. At Duel, `salt` is the beacon. */
export function crashSeeds({ crash }: CrashRule, hash: string, salt: string): Seeds {
  return {
    serverSeed: crash.kind === 'players' ? hash : hash.toLowerCase(),
    clientSeed: crash.kind === 'beacon' ? beaconText(salt) : salt,
    nonce: 0,
  };
}

/** The salt that came with the round. One that the site is known to use is recognised in capitals too. */
export function ownSalt({ crash }: CrashRule, { params }: CrashRound): string | undefined {
  const own = (crash.kind === 'beacon' ? params.beacon : params.salt) || undefined;
  return crash.salts.find(({ salt }) => salt === own?.toLowerCase())?.salt ?? own;
}

/** The host with a chain and salt of its own that the round is from, by its address or by its salt. */
export function editionOf(rule: CrashRule, round: CrashRound): string | undefined {
  const own = ownSalt(rule, round);
  return rule.crash.salts.find(({ host, salt }) => host && (host === round.host || salt === own))?.host;
}

/** The periods that may have dealt the round, the newest first. */
export function periodsOf(rule: CrashRule, round: CrashRound): SaltPeriod[] {
  const edition = editionOf(rule, round);
  return rule.crash.salts
    .filter(({ host, rounds }) => host === edition && (!rounds || isWithin(round.round ?? rounds[0], rounds)))
    .reverse();
}

export function dealWith(rule: CrashRule, round: CrashRound, salt: string): CrashResult {
  const seeds = crashSeeds(rule, round.serverSeed ?? '', salt);
  const { state, dealt } = checkResult(rule, seeds, { salt }, round.outcome ?? {});
  // The formula has no value for this hash, as where BC.Game's float rounds to 1.
  if (dealt.result === undefined) return { state: 'method-unconfirmed', salt };
  return { state: state === 'mismatch' && !rule.confirmed ? 'method-unconfirmed' : state, dealt, salt };
}

/** A round that fails the salt which we hold for it, and fits another host's, may be from there. */
function fitsOtherHost(rule: CrashRule, round: CrashRound): boolean {
  return (
    round.host === undefined &&
    rule.crash.salts.some(({ host, salt }) => host && salt && dealWith(rule, round, salt).state === 'match')
  );
}

/** `known` is the salt of the round's chain, if that is known. */
function byOwnSalt(rule: CrashRule, round: CrashRound, own: string, known: string | undefined): CrashResult {
  const result: CrashResult = { ...dealWith(rule, round, own), saltFrom: 'own' };
  if (known === own) return result;
  // A salt that is chosen for the round can give any result.
  if (result.state !== 'mismatch') return known === undefined ? result : { ...result, state: 'salt-differs' };
  // Saved lists and old verifiers put an earlier period's salt beside a round, which fails an honest one.
  const others = known === undefined ? periodsOf(rule, round).flatMap(({ salt }) => salt ?? []) : [known];
  if (others.some((salt) => dealWith(rule, round, salt).state === 'match'))
    return { ...result, state: 'salt-differs' };
  const isStale =
    known === undefined && !others.includes(own) && rule.crash.salts.some(({ salt }) => salt === own);
  return isStale ? { ...result, state: 'salt-unknown' } : result;
}

/** Judges a round's result by itself. `shown` is a salt that other rounds of its chain have shown to hold. */
export function checkCrashResult(rule: CrashRule, round: CrashRound, shown?: string): CrashResult {
  const problem = crashProblem(rule, round);
  if (problem) return { state: 'unknown-settings', problem };
  if (!round.serverSeed) return { state: 'waiting' };
  const own = ownSalt(rule, round);
  if (rule.crash.kind !== 'chain' && own === undefined)
    return { state: 'unknown-settings', problem: rule.crash.kind === 'beacon' ? 'beacon' : 'salt' };

  const periods = periodsOf(rule, round);
  const sure = periods.find(({ surely }) => isWithin(round.round, surely));
  if (sure && sure.salt === undefined) return { state: 'salt-unknown' };
  if (own !== undefined) return byOwnSalt(rule, round, own, sure?.salt ?? shown);
  if (shown !== undefined && !sure) return { ...dealWith(rule, round, shown), saltFrom: 'record' };
  if (sure?.salt !== undefined) {
    const result: CrashResult = { ...dealWith(rule, round, sure.salt), saltFrom: 'confirmed' };
    const isInDoubt = result.state === 'mismatch' && shown !== sure.salt && fitsOtherHost(rule, round);
    return isInDoubt ? { ...result, state: 'salt-unknown' } : result;
  }
  const tried = periods.flatMap(({ salt }) => (salt === undefined ? [] : dealWith(rule, round, salt)));
  const best = tried.find(({ state }) => state === 'match') ?? tried[0];
  if (!best) return { state: 'salt-unknown' };
  return { ...best, saltFrom: 'tried', state: best.state === 'mismatch' ? 'salt-unknown' : best.state };
}

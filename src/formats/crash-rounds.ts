import { crashRuleOf } from '../core/chains/crash-rule.ts';
import { checkCrashResult, crashProblem } from '../core/chains/result.ts';
import type { StatedRound } from '../core/check-round.ts';
import { SITE_RULES } from '../sites/rules.ts';
import { type Field, plainName } from './field-names.ts';
import { InputError, quote } from './input-error.ts';
import type { NoticeTally } from './notice-tally.ts';

const ruleOf = ({ site, game }: Pick<StatedRound, 'site' | 'game'>) => crashRuleOf(SITE_RULES[site], game);

export const isOnChain = (round: Pick<StatedRound, 'site' | 'game'>): boolean =>
  ruleOf(round)?.crash.kind === 'chain';

/** What a key or a column means in a round of crash, whatever it may mean in other games. The surest come first. */
const NAMES = {
  round: 'round gamenumber roundnumber gameno roundno gameid roundid seednumber',
  serverSeed: 'gamehash roundhash crashhash hash',
  result: 'crashpoint crashedat crashed crash bustedat bust crashmultiplier',
  target: 'cashoutat autocashout autocashoutat',
  cashOut: 'cashedoutat cashedout',
  beacon: 'drandrandomness randomness',
  drandRound: 'drandroundid',
} satisfies Partial<Record<Field, string>>;

export const CRASH_FIELDS: ReadonlyMap<string, Field> = new Map(
  Object.entries(NAMES).flatMap(([field, names]) =>
    names.split(' ').map((name) => [name, field as Field] as const),
  ),
);

export const crashFieldOf = (name: string): Field | undefined => CRASH_FIELDS.get(plainName(name));

/** The address that a site was named by, where its crash has a chain of its own there. */
export function hostNamed(round: Pick<StatedRound, 'site' | 'game'>, name: string): string | undefined {
  return ruleOf(round)?.crash.salts.find(({ host }) => host && plainName(name).includes(plainName(host)))
    ?.host;
}

/** Beside a stake, a multiplier that the payout bears out is where the bet was cashed out. Alone, it is the result. */
export function readCrashMultiplier(round: StatedRound, notices: NoticeTally): void {
  const { game, params, outcome, amount, payout, line } = round;
  const multiplier = Number(round.multiplier);
  if (!ruleOf(round) || !(multiplier >= 1)) return;
  if (!outcome && amount === undefined && payout === undefined) {
    [round.outcome, round.multiplier] = [{ result: multiplier }, undefined];
    return;
  }
  const isPaidSo = Math.abs(Number(payout) / Number(amount) - multiplier) < 0.01;
  if (
    game !== 'crash' ||
    !isPaidSo ||
    params.cashOut !== undefined ||
    multiplier > (params.target ?? 1e9) - 0.005
  )
    return;
  round.params = { ...params, cashOut: multiplier };
  if (params.target !== undefined)
    notices.add(
      'cash-out',
      line,
      () =>
        "The multiplier is below the target, and was read as a cash-out by hand. If it wasn't one, leave it out.",
    );
}

export function whyNoHash(text: string): string {
  const fault = text.length === 64 ? quote(text.match(/[^\da-f]/i)?.[0] ?? '') : `${text.length} characters`;
  return `${quote(text)} is not a round's hash, which has 64 hex digits. It has ${fault}.`;
}

/** Puts a crash round's values where they belong, and refuses one that no round of the game can have. */
export function completeCrashRound(round: StatedRound): void {
  const rule = ruleOf(round);
  if (!rule) return;
  const { kind, lastRound, salts } = rule.crash;
  // Stake shows a round's "Hash" beside a "Seed", which is the salt.
  const asSeed = salts.find(({ salt }) => salt && salt === round.serverSeed?.trim().toLowerCase());
  if (asSeed && !round.typed)
    [round.serverSeed, round.params] = [
      undefined,
      { ...round.params, salt: round.params.salt ?? asSeed.salt },
    ];
  if (kind === 'chain')
    [round.serverSeed, round.serverSeedHash] = [round.serverSeed ?? round.serverSeedHash, undefined];
  // Verifiers call the salt the client seed, but a sheet may as well hold the player's own there.
  const asSalted = { ...round, params: { ...round.params, salt: round.clientSeed } };
  if (
    !round.params.salt &&
    round.clientSeed &&
    kind !== 'beacon' &&
    checkCrashResult(rule, asSalted).state === 'match'
  )
    round.params = asSalted.params;
  // No hash vouches for a seed that the player supplied.
  if (round.typed && round.typed !== 'clientSeed') round.readByGuess = true;
  round.clientSeed = round.nonce = round.typed = undefined;
  round.serverSeed = round.serverSeed?.trim();

  const refusals = {
    serverSeed: () => whyNoHash(round.serverSeed ?? ''),
    round: () =>
      `Game ${round.round?.toLocaleString('en')} is beyond the chain, which ends by game ${lastRound?.toLocaleString('en')}.`,
    beacon: () => `${quote(round.params.beacon ?? '')} is not a drand beacon, which has 96 hex digits.`,
  };
  const problem = crashProblem(rule, round);
  if (problem) throw new InputError(refusals[problem](), round.line);
}

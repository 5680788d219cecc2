import { ruleOf } from '../checks/result.ts';
import type { Outcome, Params } from '../play.ts';
import { withResult } from '../result-fields.ts';
import type { Dealt, GameRule, SiteRules } from '../rules.ts';
import { usesPlaceholder } from '../schemes/digest.ts';
import { type Case, caseOf } from './cases.ts';
import { BEYOND_LUCK, Fits } from './fits.ts';
import { type Played, tableOf } from './near-methods.ts';
import { Prices } from './prices.ts';
import type { Proof, ProofRound } from './proof.ts';
import type { Reading } from './reading.ts';

/** One big board can be beyond luck by itself, and says little of the rest. */
export const FEWEST_FITS = 3;

/** A round as the reading gives it, beside what its seeds deal. */
export interface Redealt {
  round: ProofRound;
  nonce: number;
  game: string;
  params: Params;
  outcome: Outcome;
  dealt: Dealt;
  /** Those of the rule that it fits. Empty if it fails. */
  variants: number[];
  falseFitChance: number;
}

/** What a proof has shown of one game. */
export interface Trust {
  game: string;
  firstNonce: Proof['firstNonce'];
  rounds: Redealt[];
  /** Those of the rule that fit best the rounds by which it was first beyond luck. */
  variants: number[];
  /** It has also shown where the picks and the prize lie. */
  isPriced: boolean;
}

export const fits = ({ variants }: Redealt): boolean => variants.length > 0;

/** Leaves out a round that cannot be checked, has a seed that its hash denies, or repeats another's seeds. */
export function redeal({ recordedAs, firstNonce, rounds }: Proof, { rules, fields }: Reading): Redealt[] {
  const seen = new Set<string>();
  return rounds.flatMap((round) => {
    const { hash, serverSeed, clientSeed } = round;
    const read = withResult({ ...round, game: recordedAs }, fields);
    const { game, params, outcome, nonce = round.place + firstNonce } = read;
    const rule = ruleOf(rules, game);
    if (!rule || !outcome || !rule.shows(outcome) || rule.problem(params)) return [];
    if (hash !== undefined && !rules?.commit(serverSeed).includes(hash)) return [];
    const inputs = JSON.stringify([serverSeed, clientSeed, usesNonce(rule, params) && nonce]);
    if (seen.has(inputs)) return [];
    seen.add(inputs);
    const deals = rule.variants.map((method) =>
      method.deal({ serverSeed, clientSeed, nonce }, params, outcome),
    );
    const variants = deals.flatMap((dealt, variant) => (rule.fits(dealt, outcome, params) ? variant : []));
    const dealt = deals[variants[0] ?? 0] ?? {};
    const excuse = variants.length === 0 && rule.whyUnchecked?.(params, outcome, dealt);
    if (excuse && excuse !== 'impossible-result') return [];
    return {
      round,
      nonce,
      game,
      params,
      outcome,
      dealt,
      variants,
      falseFitChance: rule.luck(params, outcome),
    };
  });
}

export function caseOfRedealt(redealt: Redealt, rules: SiteRules | undefined): Case | undefined {
  const { round, nonce, game } = redealt;
  const rule = ruleOf(rules, game);
  return rule && caseOf(rule, { ...round, nonce }, { ...redealt, values: round.values });
}

export const tableOfRedealt = ({ game, params, round }: Redealt): string =>
  tableOf(game, params, round.values);

export const playedOf = ({ round, nonce, params, outcome }: Redealt): Played => ({
  seeds: { serverSeed: round.serverSeed, clientSeed: round.clientSeed, nonce },
  params,
  outcome,
});

const usesNonce = ({ variants }: GameRule, params: Params): boolean =>
  variants.every((method) => usesPlaceholder(method.spec(params).digest, '{nonce}'));

/** How many of the first rounds it takes to be beyond luck, in one of so many `tries`. */
export function lengthBeyondLuck(rounds: readonly Redealt[], tries = 1): number | undefined {
  const fitting = new Fits();
  for (const [index, round] of rounds.entries()) {
    if (!fits(round)) continue;
    fitting.add(round.falseFitChance);
    const chance = fitting.chanceBeside(index + 1 - fitting.count) * tries;
    if (fitting.count >= FEWEST_FITS && chance < BEYOND_LUCK) return index + 1;
  }
  return undefined;
}

/** By the name that a game is recorded under: the trust of each proof that holds under this reading. */
export function recheck(proofs: readonly Proof[] = [], reading: Reading): Map<string, Trust> {
  const trusts = new Map<string, Trust>();
  for (const proof of proofs) {
    const rounds = redeal(proof, reading);
    const length = lengthBeyondLuck(rounds);
    if (length === undefined || !rounds[0]) continue;
    const used = rounds.slice(0, length).flatMap(({ variants }) => variants);
    const countOf = (variant: number): number => used.filter((one) => one === variant).length;
    const most = Math.max(...used.map(countOf));
    const variants = [...new Set(used)].filter((variant) => countOf(variant) === most);
    const priced = reading.fields?.find(({ recordedAs }) => recordedAs === proof.recordedAs)?.priced;
    const isPriced =
      !!priced && new Prices(proof.recordedAs, reading, variants[0]).holds(priced, proof.pricedRounds);
    trusts.set(proof.recordedAs, {
      game: rounds[0].game,
      firstNonce: proof.firstNonce,
      rounds,
      variants,
      isPriced,
    });
  }
  return trusts;
}

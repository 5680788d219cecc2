import type { MethodChoice } from '../schemes/method-choice.ts';
import type { Proof } from '../trust/proof.ts';
import { fits, type Redealt, type Trust } from '../trust/recheck.ts';
import type { AuditContext, JudgedRounds } from './context.ts';
import type { TrustReport } from './report.ts';
import type { RoundColumns } from './round-columns.ts';

/** Every session of a site holds all its proofs, and deals again only those of its own games. */
export function proofsOfPlayed(proofs: Proof[] | undefined, columns: RoundColumns): Proof[] {
  if (!proofs?.length) return [];
  const played = new Set<string | undefined>();
  for (let round = 0; round < columns.size; round++) played.add(columns.terms.get(round)?.game);
  return proofs.filter(({ recordedAs }) => played.has(recordedAs));
}

export const trustOf = ({ trusts, columns }: AuditContext, round: number): Trust | undefined =>
  trusts.size === 0 ? undefined : trusts.get(columns.terms.get(round)?.game ?? '');

/** Whether a failure accuses: the method is confirmed, or the site documents it and its record bears that out. */
export const isDocumented = (context: AuditContext, { checker }: JudgedRounds, round: number): boolean =>
  checker.rule(round)?.confirmed || (context.rules?.documentsMethods === true && !!trustOf(context, round));

/** A listed site's rounds are read by a found field only while its proof holds. */
export function provenFields(
  method: MethodChoice | undefined,
  trusts: AuditContext['trusts'],
): MethodChoice | undefined {
  const results = method?.results?.flatMap(({ priced, ...field }) => {
    const trust = trusts.get(field.recordedAs);
    return trust ? { ...field, ...(trust.isPriced && { priced }) } : [];
  });
  return results?.length ? { published: false, results } : undefined;
}

/** The rounds of a proof that other sessions hold. The session's own count already. */
export function fromOtherSessions(trust: Trust | undefined, { facts, seeds }: JudgedRounds): Redealt[] {
  if (!trust) return [];
  const own = new Set([facts.serverSeed, ...[...seeds.values()].map(({ serverSeed }) => serverSeed)]);
  return trust.rounds.filter(({ round }) => !own.has(round.serverSeed));
}

/** Whether a round fits only by a variant that the proof rules out. With two to choose from, a casino takes the loser. */
export function isOtherVariant(context: AuditContext, judged: JudgedRounds, round: number): boolean {
  const { checker, roundStates, seeds, facts } = judged;
  const [trust, rule] = [trustOf(context, round), checker.rule(round)];
  if (!trust || !rule || rule.confirmed || !context.isListed) return false;
  const { variant = 0, clientSeed = checker.clientSeeds(round)[0] ?? '' } =
    checker.variantsUsed.get(round) ?? {};
  if (trust.variants.includes(variant)) return false;
  const serverSeed = seeds.get(round)?.serverSeed ?? facts.serverSeed ?? '';
  const used = { serverSeed, clientSeed, nonce: roundStates.nonce(round) || 0 };
  const [{ params }, shown = {}] = [checker.terms(round), context.merged.outcome(round)];
  return !rule.variants.some(
    (method, index) =>
      trust.variants.includes(index) && rule.fits(method.deal(used, params, shown), shown, params),
  );
}

/** Rounds that honestly came after unseen bets are placed far sooner than this. */
const NEVER_PLACED = 1e-15;

/**
 * Without nonces, a session in which every roll is rigged has no round that proves where the others lie. Under a
 * trusted method they fail all the same, once there are so many that honest ones would have found their nonces.
 */
export function neverPlaced(context: AuditContext, { unplaced, checker }: JudgedRounds): number[] {
  const trusted = unplaced.filter((round) => trustOf(context, round));
  const chance = trusted.reduce((all, round) => all * (Number(checker.falseFitChance(round)) || 1), 1);
  return chance < NEVER_PLACED ? trusted : [];
}

export function trustReports({ trusts }: AuditContext): TrustReport[] {
  return [...trusts].map(([recordedAs, { game, rounds }]) => {
    const from = Math.min(...rounds.map(({ round }) => round.at));
    return { game, recordedAs, fitting: rounds.filter(fits).length, rounds: rounds.length, from };
  });
}

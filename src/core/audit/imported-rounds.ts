import { crashRuleOf } from '../chains/crash-rule.ts';
import { checkRound, obstacleOfStated } from '../check-round.ts';
import { checkSeed } from '../checks/seed.ts';
import type { ObservationOf } from '../observation.ts';
import { SeedTrials, type TypedSeeds, typedSeedsOf } from '../typed-seeds.ts';
import { type AuditContext, type JudgedRounds, type RoundStates, roundRef } from './context.ts';
import { WRONG_SEED } from './report.ts';
import {
  COUNTED,
  IMPORTED,
  type RoundColumns,
  TYPED_CLIENT_SEED,
  TYPED_SERVER_SEED,
} from './round-columns.ts';

/** Gives an imported round the verdict that the command gives its row, and returns the flags of what failed. */
export function judgeAsStated(
  { merged, rules, isListed, isSitting }: AuditContext,
  roundStates: RoundStates,
  round: number,
): number {
  const { game, serverSeed, hash } = merged.terms(round);
  // A sitting has judged its rows together.
  if (isSitting) return 0;
  // Earlier releases stored a row of crash here, without its result. The same file, imported again, brings that.
  const outcome = crashRuleOf(rules, game) && merged.outcome(round);
  if (outcome) {
    const { params } = merged.terms(round);
    const { state } = checkRound(rules, {
      site: '',
      game,
      params,
      outcome,
      serverSeed,
      serverSeedHash: hash,
    });
    roundStates.set(round, state);
    return state === 'seed-mismatch' ? WRONG_SEED : 0;
  }
  const seed = rules && isListed ? checkSeed(rules, serverSeed, hash) : 'hidden';
  const obstacle = obstacleOfStated(rules, game, seed);
  // A row without a seed of its own may have one from its session.
  if (obstacle && obstacle !== 'waiting') roundStates.set(round, obstacle);
  return obstacle === 'seed-mismatch' ? WRONG_SEED : 0;
}

/** Whether a seed that came with this round and does not fit is a mismatch. In a file, that of crash is none. */
export function isWrongSeedMismatch(
  { columns, merged, rules, isListed }: AuditContext,
  round: number,
): boolean {
  if (!columns.has(round, IMPORTED)) return true;
  return isListed && obstacleOfStated(rules, merged.terms(round).game, 'wrong') === 'seed-mismatch';
}

/** Leaves unchecked the rounds of a seed that the player typed, where a slip in it would explain those that fail. */
export function uncheckSlips(context: AuditContext, judged: JudgedRounds): void {
  const { columns, merged, findings } = context;
  const { rounds, roundStates, checker, withoutHash } = judged;
  if (!roundStates.some('mismatch')) return;
  const typedIn = (round: number): TypedSeeds | undefined =>
    typedSeedsOf(
      columns.has(round, TYPED_CLIENT_SEED) &&
        (columns.has(round, IMPORTED) || merged.withSeedOfRow.has(round)),
      columns.has(round, TYPED_SERVER_SEED) && withoutHash > 0,
    );
  const trials = new SeedTrials();
  const trialOf = (round: number) => trials.of(checker.terms(round).clientSeed ?? '');
  const typed = rounds.filter(typedIn);
  for (const round of typed)
    trialOf(round).add(roundStates.state(round), () => Number(checker.falseFitChance(round)));
  for (const round of typed) {
    if (!['match', 'mismatch'].includes(roundStates.state(round)) || !trialOf(round).isLikelySlip) continue;
    roundStates.set(round, 'typed-seed');
    findings.add('typed-seed', { typed: typedIn(round) ?? 'both' }, [roundRef(context, round)]);
  }
}

/** The method that the session is judged by. Those that a file brought, one for each game, serve only where nothing was recorded. */
export function schemeOf(columns: RoundColumns): ObservationOf<'scheme'> | undefined {
  const schemes = columns.observations('scheme').map(({ item }) => item);
  const own = schemes.findLast(({ source }) => source !== 'imported');
  if (own || schemes.length === 0) return own;
  for (let round = 0; round < columns.size; round++) if (columns.has(round, COUNTED)) return undefined;
  const games = Object.assign({}, ...schemes.map(({ method }) => method.games));
  return schemes.map((scheme) => ({ ...scheme, method: { ...scheme.method, games } })).at(-1);
}

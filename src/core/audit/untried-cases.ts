import { groupBy } from '../group-by.ts';
import type { Outcome } from '../play.ts';
import { type Case, caseOf, isNewLength, isNewMode, nameOf } from '../trust/cases.ts';
import { Fits } from '../trust/fits.ts';
import { nearMethodsOf, type Played, tableOf } from '../trust/near-methods.ts';
import { caseOfRedealt, fits, playedOf, type Trust, tableOfRedealt } from '../trust/recheck.ts';
import type { AuditContext, JudgedRounds } from './context.ts';
import { IMPORTED, TYPED } from './round-columns.ts';
import { trustOf } from './trusted.ts';

/** The method is known by then, so one more case of it needs less proof. */
const SURE = 1e-3;
/** Of a session's matches, so many are looked at for the cases that they show. */
const MOST_MATCHES = 2000;

const listIn = ({ mines, drawn, cards, flips }: Outcome): readonly (number | string)[] =>
  mines ?? drawn ?? cards ?? flips ?? [];

/** Of a session's rounds under one trust, those that fail at a table where one near method gives every round. */
function dealtByNearMethod(
  context: AuditContext,
  { rounds, roundStates, checker, seeds, facts }: JudgedRounds,
  trust: Trust,
  failed: number[],
): number[] {
  const isFailed = new Set(failed);
  const seen: (Played & { round: number; table: string })[] = [];
  // A round that fits no nonce is taken to follow the one before it.
  let nonce = trust.firstNonce - 1;
  for (const round of rounds) {
    nonce = roundStates.nonce(round) >= 0 ? roundStates.nonce(round) : nonce + 1;
    const isMatch = seen.length < MOST_MATCHES && roundStates.state(round) === 'match';
    if (!(isMatch || isFailed.has(round)) || trustOf(context, round) !== trust) continue;
    const { params, values } = checker.terms(round);
    const own = seeds.get(round);
    const serverSeed = own?.serverSeed ?? facts.serverSeed ?? '';
    const clientSeed = own?.clientSeed ?? checker.clientSeeds(round)[0] ?? '';
    const outcome = context.merged.outcome(round) ?? {};
    const table = tableOf(trust.game, params, values);
    seen.push({ round, table, seeds: { serverSeed, clientSeed, nonce }, params, outcome });
  }
  return [...groupBy(seen, ({ table }) => table)].flatMap(([table, played]) => {
    const failing = played.filter(({ round }) => isFailed.has(round));
    const [first] = failing;
    const rule = first && checker.rule(first.round);
    if (!rule) return [];
    const proven = trust.rounds.filter((round) => tableOfRedealt(round) === table).map(playedOf);
    const near = nearMethodsOf(trust.game, rule, first.params);
    const isNear = near.some((gives) => proven.every(gives) && played.every(gives));
    return isNear ? failing.map(({ round }) => round) : [];
  });
}

/** At an unlisted site, a round that fails in a case that no round has fitted is not held against the casino. */
export function passOverUntriedCases(context: AuditContext, judged: JudgedRounds): void {
  const { columns, merged, rules, trusts, isListed } = context;
  const { rounds, roundStates, checker, seeds, facts } = judged;
  if (isListed || trusts.size === 0) return;
  const unplaced = new Set(judged.unplaced);
  const isFailing = (round: number): boolean =>
    unplaced.has(round) || ['mismatch', 'impossible-result'].includes(roundStates.state(round));
  const serverSeedOf = (round: number) => seeds.get(round)?.serverSeed ?? facts.serverSeed ?? '';

  function caseAt(round: number): Case | undefined {
    const [rule, outcome, clientSeed = ''] = [
      checker.rule(round),
      merged.outcome(round),
      ...checker.clientSeeds(round),
    ];
    const dealtFrom = { serverSeed: serverSeedOf(round), clientSeed, nonce: roundStates.nonce(round) || 0 };
    return rule && outcome && caseOf(rule, dealtFrom, { ...checker.terms(round), outcome });
  }

  /** Whether it has what the seeds deal first, as far as any round of the proof went. */
  function beginsAsDealt(round: number, { rounds: proven }: Trust): boolean {
    if (unplaced.has(round)) return true;
    const shown = merged.outcome(round) ?? {};
    const dealt = checker.deal(round, serverSeedOf(round), roundStates.nonce(round) || 0, shown) ?? {};
    const known = Math.max(...proven.filter(fits).map(({ outcome }) => listIn(outcome).length));
    const start = listIn(dealt).slice(0, known);
    return start.length < listIn(dealt).length && start.every((part) => listIn(shown).includes(part));
  }

  function passOver(round: number): void {
    roundStates.set(round, 'unknown-settings');
    unplaced.delete(round);
  }

  const failing = rounds.filter((round) => isFailing(round) && !columns.has(round, IMPORTED | TYPED));
  for (const [trust, failed] of groupBy([...failing], (round) => trustOf(context, round))) {
    if (!trust) continue;
    dealtByNearMethod(context, judged, trust, failed).forEach(passOver);
    const shown = trust.rounds.filter(fits).flatMap((round) => caseOfRedealt(round, rules) ?? []);
    const untried = failed.flatMap((round) => {
      const own = caseAt(round);
      const isNew =
        own && (isNewMode(own, shown) || (isNewLength(own, shown) && beginsAsDealt(round, trust)));
      return isNew ? { round, name: nameOf(own) } : [];
    });
    if (untried.length === 0) continue;
    const matches = rounds.filter(
      (round) => roundStates.state(round) === 'match' && trustOf(context, round) === trust,
    );
    const fitting = groupBy([...matches.slice(0, MOST_MATCHES)], (round) => {
      const own = caseAt(round);
      return own && nameOf(own);
    });
    for (const [name, group] of groupBy(untried, (one) => one.name)) {
      const here = new Fits();
      for (const round of fitting.get(name) ?? []) here.add(Number(checker.falseFitChance(round)));
      if (here.chanceBeside(group.length) < SURE) continue;
      for (const { round } of group) passOver(round);
    }
  }
  judged.unplaced = [...unplaced];
}

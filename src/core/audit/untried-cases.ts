import { groupBy } from '../group-by.ts';
import type { Outcome } from '../play.ts';
import { type Case, caseOf, isNewLength, isNewMode, nameOf } from '../trust/cases.ts';
import { Fits } from '../trust/fits.ts';
import { caseOfRedealt, fits, type Trust } from '../trust/recheck.ts';
import type { AuditContext, JudgedRounds } from './context.ts';
import { IMPORTED, TYPED } from './round-columns.ts';
import { trustOf } from './trusted.ts';

/** The method is known by then, so one more case of it needs less proof. */
const SURE = 1e-3;
/** Of a session's matches, so many are looked at for the cases that they show. */
const MOST_MATCHES = 2000;

const listIn = ({ mines, drawn, cards, flips }: Outcome): readonly (number | string)[] =>
  mines ?? drawn ?? cards ?? flips ?? [];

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

  const failing = rounds.filter((round) => isFailing(round) && !columns.has(round, IMPORTED | TYPED));
  for (const [trust, failed] of groupBy([...failing], (round) => trustOf(context, round))) {
    if (!trust) continue;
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
      for (const { round } of group) {
        roundStates.set(round, 'unknown-settings');
        unplaced.delete(round);
      }
    }
  }
  judged.unplaced = [...unplaced];
}

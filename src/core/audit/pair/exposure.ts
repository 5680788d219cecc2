import { precedes } from '../../moment.ts';
import type { Ref } from '../../verdict.ts';
import { type AuditContext, type RoundStates, roundRef } from '../context.ts';
import type { RoundChecker } from '../round-checker.ts';
import { COUNTED } from '../round-columns.ts';
import { closedAsPromised, type PairHistory } from './history.ts';

/** Bets after the reveal may be the next pair's. They show this one in use only if luck is this unlikely. */
const FALSE_FIT_LIMIT = 1e-3;

/** Reports a pair that stayed in use after its seed appeared. */
export function reportExposure(
  context: AuditContext,
  history: PairHistory,
  { rounds, roundStates, checker }: { rounds: Uint32Array; roundStates: RoundStates; checker: RoundChecker },
): boolean {
  const { hash, columns, merged } = context;
  const { reveal, fresh } = history;
  const closing = closedAsPromised(history) && history.closing;
  if (!reveal || reveal.isImported) return false;
  // The first reading of a screen may be the very dialog that shows the seed.
  const isSign = (index: number): boolean => index > 0 || fresh[0]?.item.source !== 'markup';
  const signs: Ref[] = fresh.filter((reading, index) => isSign(index) && precedes(reveal.moment, reading));
  const bets: Ref[] = [];
  let falseFitChance = 1;
  for (let index = rounds.length - 1; index >= 0 && falseFitChance >= FALSE_FIT_LIMIT; index--) {
    const round = rounds[index] ?? 0;
    if (columns.time.get(round) < reveal.moment.time) break;
    if (!columns.has(round, COUNTED) || !precedes(reveal.moment, columns.moment(round))) continue;
    const isOwn = merged.terms(round).hash === hash || (closing && precedes(columns.moment(round), closing));
    const chance = isOwn ? 0 : roundStates.state(round) === 'match' && checker.falseFitChance(round);
    if (typeof chance !== 'number') continue;
    falseFitChance *= chance;
    bets.unshift(roundRef(context, round));
  }
  if (falseFitChance < FALSE_FIT_LIMIT) signs.push(...bets);
  if (signs.length > 0) context.findings.add('seed-exposed-early', {}, signs);
  return signs.length > 0;
}

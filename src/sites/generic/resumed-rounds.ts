import type { Observation, ObservationOf } from '../../core/observation.ts';
import { plainId, siteIdOf } from './ids.ts';

type Round = ObservationOf<'round'>;

/** A round in play lies among this many of its journal's last observations. */
export const RECENT = 200;

export const isResumed = (item: Observation): item is Round =>
  item.kind === 'round' && item.id !== plainId(item.id);

const union = (earlier?: number[], later?: number[]) =>
  earlier && later ? [...new Set([...earlier, ...later])] : (earlier ?? later);

function joined(step: Round, earlier: Round[]): Round {
  const named = siteIdOf(step.id);
  const last = earlier.findLast(({ id, game }) => game === step.game && (!named || siteIdOf(id) === named));
  const count = step.params.mines;
  if (!last?.open || (count !== undefined && count !== (last.params.mines ?? count)))
    return { ...step, id: plainId(step.id) };
  const safe = union(last.outcome?.safe, step.outcome?.safe);
  return {
    ...step,
    id: last.id,
    continued: true,
    sent: step.continued && step.sent,
    params: { ...last.params, ...step.params, picks: union(last.params.picks, step.params.picks) },
    outcome: safe ? { ...step.outcome, safe } : step.outcome,
  };
}

/**
 * After a reload, an unlisted site's page no longer knows the id that its open round was recorded under. This
 * gives such steps the id of the latest round of their game, or of the id that they name, if that is still open.
 */
export function joinResumed<A extends { item: Observation }>(recent: Observation[], arrivals: A[]): A[] {
  const rounds = recent.filter((item) => item.kind === 'round');
  return arrivals.map((arrival) => {
    const item = isResumed(arrival.item) ? joined(arrival.item, rounds) : arrival.item;
    if (item.kind === 'round') rounds.push(item);
    return { ...arrival, item };
  });
}

import type { ObservationOf } from '../observation.ts';
import type { Outcome, Params } from '../play.ts';

type Round = ObservationOf<'round'>;

/** All of a round that dealing it again needs. */
export type Terms = Pick<
  Round,
  'game' | 'params' | 'hash' | 'clientSeed' | 'sentClientSeed' | 'serverSeed' | 'values'
>;

export function termsOf(round: Terms, params = round.params): Terms {
  const { game, hash, clientSeed, sentClientSeed, serverSeed, values } = round;
  return { game, params, hash, clientSeed, sentClientSeed, serverSeed, values };
}

function isEqual(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (Array.isArray(a) && Array.isArray(b)) return a.length === b.length && beginsWith(a, b);
  return typeof a === 'object' && JSON.stringify(a) === JSON.stringify(b);
}

function beginsWith(list: unknown[], start: unknown[]): boolean {
  return start.every((part, at) => isEqual(part, list[at]));
}

export function sameParams(a: Params, b: Params): boolean {
  if (a === b) return true;
  let key: keyof Params;
  for (key in a) if (!isEqual(a[key], b[key])) return false;
  for (key in b) if (b[key] !== undefined && a[key] === undefined) return false;
  return true;
}

/** What the site said when the bet was placed stands; only the player's own corrections replace it. */
export function mergeTerms(earlier: Terms, later: Terms & Pick<Round, 'source'>): Terms {
  const [weaker, stronger] = later.source === 'typed' ? [earlier, later] : [later, earlier];
  const params = { ...weaker.params, ...stronger.params };
  const { picks, moves, stepCount } = later.params;
  if (picks && picks.length >= (params.picks?.length ?? 0)) params.picks = picks;
  if (moves && moves.length >= (params.moves?.length ?? 0)) params.moves = moves;
  if (stepCount && stepCount > (params.stepCount ?? 0)) params.stepCount = stepCount;
  return {
    game: earlier.game,
    params,
    hash: earlier.hash ?? later.hash,
    clientSeed: stronger.clientSeed ?? weaker.clientSeed,
    sentClientSeed: earlier.sentClientSeed ?? later.sentClientSeed,
    serverSeed: stronger.serverSeed ?? weaker.serverSeed,
    values: later.values ? { ...earlier.values, ...later.values } : earlier.values,
  };
}

/** Whether `later` says everything that `earlier` does, so that checking it alone is enough. */
export function repeats(later: Outcome, earlier: Outcome): boolean {
  let key: keyof Outcome;
  for (key in earlier) {
    const [was, is] = [earlier[key], later[key]];
    const mayGrow = Array.isArray(was) && Array.isArray(is) && key !== 'mines';
    if (was !== undefined && !(mayGrow ? beginsWith(is, was) : isEqual(was, is))) return false;
  }
  return true;
}

/** Whether two sightings of one result, or of its settings, disagree about something that both show. */
export function disagree<T extends Outcome | Params>(a: T, b: T): boolean {
  const canonical = (value: unknown): string =>
    Array.isArray(value) ? value.map(String).sort().join() : String(value);
  for (const key in a) {
    if (a[key] !== undefined && b[key] !== undefined && canonical(a[key]) !== canonical(b[key])) return true;
  }
  return false;
}

import type { ObservationOf } from '../observation.ts';
import type { Outcome, Params } from '../play.ts';

type Round = ObservationOf<'round'>;

/** All of a round that dealing it again needs. Neighbouring rounds with equal terms share one object. */
export type Terms = Pick<
  Round,
  'game' | 'params' | 'hash' | 'clientSeed' | 'sentClientSeed' | 'serverSeed' | 'values'
>;

export function termsOf(round: Terms, previous?: Terms): Terms {
  const { game, params, hash, clientSeed, sentClientSeed, serverSeed, values } = round;
  const isSame =
    previous?.game === game &&
    previous.hash === hash &&
    previous.clientSeed === clientSeed &&
    previous.sentClientSeed === sentClientSeed &&
    previous.serverSeed === serverSeed &&
    previous.values === values &&
    (previous.params === params || sameParams(previous.params, params));
  return isSame ? previous : { game, params, hash, clientSeed, sentClientSeed, serverSeed, values };
}

function sameParams(a: Params, b: Params): boolean {
  let key: keyof Params;
  for (key in a) if (a[key] !== b[key] && JSON.stringify(a[key]) !== JSON.stringify(b[key])) return false;
  for (key in b) if (!(key in a)) return false;
  return true;
}

/** What the site said when the bet was placed stands; only the player's own corrections replace it. */
export function mergeTerms(earlier: Terms, later: Terms & Pick<Round, 'source'>): Terms {
  const [weaker, stronger] = later.source === 'typed' ? [earlier, later] : [later, earlier];
  const params = { ...weaker.params, ...stronger.params };
  const { picks, moves } = later.params;
  if (picks && picks.length >= (params.picks?.length ?? 0)) params.picks = picks;
  if (moves && moves.length >= (params.moves?.length ?? 0)) params.moves = moves;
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
    const kept = Array.isArray(was) && Array.isArray(is) && key !== 'mines' ? is.slice(0, was.length) : is;
    if (was !== undefined && JSON.stringify(was) !== JSON.stringify(kept)) return false;
  }
  return true;
}

/** Whether two sightings of one result disagree about something that both show. */
export function disagree(a: Outcome, b: Outcome): boolean {
  const canonical = (value: Outcome[keyof Outcome]): string =>
    Array.isArray(value) ? value.map(String).sort().join() : String(value);
  let key: keyof Outcome;
  for (key in a) {
    if (a[key] !== undefined && b[key] !== undefined && canonical(a[key]) !== canonical(b[key])) return true;
  }
  return false;
}

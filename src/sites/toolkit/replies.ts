// What a reply tells besides the facts that an adapter reads from it.
import type { Fact } from '../../core/observation.ts';
import type { AdapterOutput, Exchange, ExchangeOutput } from '../adapter.ts';
import { UNREADABLE } from './facts.ts';
import { type Json, list, object, objectsIn } from './json.ts';
import { isSeedLike } from './seed-text.ts';

const NOT_SEEDS = /token|password|cookie|session|secret_?key|client|e-?mail|name$|(^|_)id$|[a-z]I[dD]$/;

/** Adds every other string of a reply that could be a server seed, whatever its field is called. */
export function withCandidates(seen: Fact[], reply: Json): AdapterOutput {
  const named = new Set(
    seen.flatMap((fact) =>
      Object.entries(fact).flatMap(([key, value]) =>
        key === 'serverSeed' && fact.kind !== 'reveal' ? [] : [value],
      ),
    ),
  );
  const candidates = new Set<string>();
  for (const { found } of objectsIn(reply)) {
    for (const [key, value] of Object.entries(found)) {
      if (NOT_SEEDS.test(key) || NOT_SEEDS.test(key.toLowerCase())) continue;
      for (const item of Array.isArray(value) ? value : [value]) {
        const isNumber = typeof item === 'string' && /^-?\d{1,24}(\.\d+)?(e[+-]?\d{1,3})?$/i.test(item);
        if (typeof item === 'string' && !isNumber && !named.has(item) && isSeedLike(item))
          candidates.add(item);
      }
    }
  }
  return { seen, candidates: [...candidates] };
}

/** A server's error or a timeout can strike after the request was carried out. */
export const isInconclusive = (status: number): boolean => status >= 500 || status === 408;

/** A reply that should have held a bet or a pair holds none: `{ errors: […] }` is a refusal, `{}` is unreadable. */
export function classifyEmptyReply({ status }: Exchange, reply: Json): ExchangeOutput {
  const { errors, error, success, message } = object(reply);
  const [first] = list(errors);
  const isOwnError = Boolean(first ?? error) || success === false;
  // An internal error can strike after the bet was taken. A named refusal cannot.
  if (status >= 500)
    return { refused: /insufficient|balance|existing/i.test(JSON.stringify([first, error, message])) };
  return isOwnError || status >= 300 ? { refused: !isInconclusive(status) } : { seen: [UNREADABLE] };
}

import type { Observation } from '../observation.ts';
import { isKind, type Note } from './outline-contents.ts';

/**
 * What stays of deleted bets that another session rests on. Each is stored as a look-up with one of these ids, which
 * every release can read and takes for no bet.
 */
export const TRACES = {
  /** A look-up or a later step that named a hash or a seed. */
  mention: 'deleted',
  /** The bet with which the deleted pair took over. */
  first: 'deleted-first',
  /** A bet that an unlinked pair may have dealt, and one that the next pair may have before it was first shown. */
  suspect: 'deleted-suspect',
  earlySuspect: 'deleted-early-suspect',
  /** When bets showed a pair in use beside an unlinked one, which is therefore another account's. */
  apart: 'deleted-apart',
} as const;

export const isTrace =
  (...ids: string[]) =>
  (note: Note): note is Note & Note<'detail'> =>
    isKind('detail')(note) && ids.includes(note.item.id);

/** A bet or a look-up without its id, its terms, its stake and its result. */
export function traceOf(item: Observation, asSuspect?: string): Observation {
  const { seq, at, source, took, lag } = item;
  const { hash, serverSeed, nonce } = item.kind === 'round' || item.kind === 'detail' ? item : {};
  const trace = { kind: 'detail' as const, seq, at, source, took, lag };
  if (asSuspect) return { ...trace, id: asSuspect, nonce };
  const isBet = item.kind === 'round' && !item.continued;
  return { ...trace, hash, serverSeed, ...(isBet ? { id: TRACES.first, nonce } : { id: TRACES.mention }) };
}

/** Where each bet has its own seed, a promise stays whole, and a lost bet that may have spent it stays without its terms. */
export function trailTraceOf(item: Observation): Observation {
  if (item.kind === 'round' || item.kind === 'screen') return traceOf(item);
  if (item.kind !== 'unanswered') return item;
  const { kind, game, step, answer, account, scope, seq, at, source, took, lag } = item;
  return { kind, game, params: {}, step, answer, account, scope, seq, at, source, took, lag };
}

import { FRESH_FOR } from '../moment.ts';
import type { Observation } from '../observation.ts';
import { nameAfter } from './names.ts';
import type { Run } from './parts.ts';

export const LONGEST_PAUSE = 60 * 60_000;
/** An audit holds every bet's seeds and hashes them all again, so a session must not grow for ever. */
export const LONGEST_CHAIN = 10_000;
/** A late reply has to find its promise, so a session ends only this many bets after the last that came out of turn. */
const CALM_BETS = 1000;
const MAX_CHAINS = 50;
const MAX_READERS = 20;

/** Where each bet has its own seed: how far one account's chain of promises for one game has come. */
export interface Chain {
  account?: string;
  scope?: string;
  /** The documents that follow it. */
  readers: string[];
  session?: string;
  /** The hash for the next bet, and the one before it. */
  promised?: string;
  replaced?: string;
  promisedAt?: number;
  /** A bet has been made since that promise. */
  isSpent?: boolean;
  /** The document that made the last bet, until it shows the next hash. That is no broken link, however late it comes. */
  spender?: string;
  /** How far the session is towards its end. */
  links: number;
  usedAt: number;
}

/**
 * The chain that an observation carries on. `chains` has the one used last at its end. Where no account is named, a
 * new tab with an unknown hash may be a second account's, so it starts a chain of its own. An older tab joins that
 * chain once one of its bets is dealt from that chain's promise.
 */
export function chainOf(
  chains: Chain[],
  item: Observation,
  recorder: string,
  commit: (seed: string) => string[],
): Chain {
  const { account, scope } = item;
  const possible = chains.filter(
    (chain) => chain.scope === scope && (chain.account ?? account) === (account ?? chain.account),
  );
  const own = possible.findLast(({ readers }) => readers.includes(recorder));
  const last = possible.at(-1);
  let chain = own ?? last;
  if (item.kind === 'pair') {
    const linked = possible.findLast(
      ({ promised, replaced }) => item.hash === promised || item.hash === replaced,
    );
    chain = linked ?? own ?? (last?.isSpent || account !== undefined ? last : undefined);
  } else if (item.kind === 'round' && own !== last) {
    const hashes = item.serverSeed === undefined ? [item.hash] : commit(item.serverSeed);
    const later = own ? possible.slice(possible.indexOf(own)) : possible;
    chain = later.findLast(({ promised }) => promised !== undefined && hashes.includes(promised)) ?? chain;
  }
  chain ??= { scope, readers: [], links: 0, usedAt: 0 };
  chain.account ??= account;
  if (chain !== own) {
    if (own) own.readers = own.readers.filter((reader) => reader !== recorder);
    chain.readers = [...chain.readers.slice(1 - MAX_READERS), recorder];
  }
  if (chains.at(-1) !== chain)
    chains.splice(0, chains.length, ...chains.filter((one) => one !== chain).slice(1 - MAX_CHAINS), chain);
  return chain;
}

/** For a bet that was not dealt from the chain's open promise: its hash, and since when that promise had stood. */
export function unpromised(
  { promised, promisedAt = 0, isSpent }: Chain,
  item: Observation,
  time: number,
  commit: (seed: string) => string[],
): Run['unpromised'] {
  if (item.kind !== 'round' || item.continued) return undefined;
  const [hash] = item.serverSeed === undefined ? [item.hash] : commit(item.serverSeed);
  if (hash === undefined || hash === promised) return undefined;
  return { hash, since: isSpent || promisedAt > time ? 0 : promisedAt };
}

/**
 * Takes the chain on, and names the observation's session. A broken link, an hour's pause or a full session starts a
 * new one, unless an older log says where it belongs. A stale reading belongs to none.
 */
export function follow(
  chain: Chain,
  item: Observation,
  { recorder, time, under }: { recorder: string; time: number; under?: string },
): string | undefined {
  const idle = time - chain.usedAt;
  const start = (hash: string | undefined): void => {
    chain.session = hash ?? nameAfter(recorder, item.seq);
    chain.links = 0;
  };
  chain.usedAt = time;
  if (item.kind === 'pair') {
    // The panel goes on showing the spent hash for a moment.
    if (item.hash === chain.replaced || (item.hash === chain.promised && chain.isSpent)) return under;
    const isNew = item.hash !== chain.promised;
    const isLinked = chain.isSpent || chain.spender === recorder;
    if (chain.spender === recorder) chain.spender = undefined;
    const isOver = isNew && (!isLinked || chain.links >= LONGEST_CHAIN);
    if (!chain.session || isOver || idle > LONGEST_PAUSE) start(item.hash);
    if (isNew) Object.assign(chain, { replaced: chain.promised, promisedAt: time });
    chain.promised = item.hash;
    chain.isSpent = false;
  } else if (item.kind === 'round' && !item.continued) {
    const promised = chain.isSpent ? undefined : chain.promised;
    const isPlayedElsewhere = item.hash !== undefined && item.hash !== promised && idle > FRESH_FOR;
    if (!chain.session || isPlayedElsewhere) start(item.hash);
    else if (idle > LONGEST_PAUSE) start(promised);
    const isInTurn = (item.hash ?? promised) === promised;
    chain.links = isInTurn ? chain.links + 1 : Math.min(chain.links + 1, LONGEST_CHAIN - CALM_BETS);
    chain.isSpent = true;
    chain.spender = recorder;
  }
  chain.session = under ?? chain.session ?? nameAfter(recorder, item.seq);
  return chain.session;
}

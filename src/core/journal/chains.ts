import { FRESH_FOR } from '../moment.ts';
import { mayBeOneAccount, type Observation } from '../observation.ts';
import { nameAfter } from './names.ts';
import type { Run } from './parts.ts';

export const LONGEST_PAUSE = 60 * 60_000;
/** An audit holds every bet's seeds and hashes them all again, so a session must not grow for ever. */
export const LONGEST_CHAIN = 10_000;
/** A late reply has to find its promise, so a session ends only this many bets after the last that came out of turn. */
const CALM_BETS = 1000;
const MAX_CHAINS = 50;

/** Where each bet has its own seed: how far one tab's chain of promises for one game has come. */
export interface Chain {
  account?: string;
  scope?: string;
  recorder: string;
  session?: string;
  /** The hash for the next bet, and the one before it. */
  promised?: string;
  replaced?: string;
  promisedAt?: number;
  /** A bet has been made since that promise. */
  isSpent?: boolean;
  /** How far the session is towards its end. */
  links: number;
  usedAt: number;
}

/** `chains` has the one used last at its end. */
export function chainOf(chains: Chain[], { account, scope }: Observation, recorder: string): Chain {
  const index = chains.findLastIndex(
    (chain) =>
      chain.recorder === recorder && chain.scope === scope && mayBeOneAccount(chain.account, account),
  );
  const [chain = { recorder, scope, links: 0, usedAt: 0 }] = index < 0 ? [] : chains.splice(index, 1);
  chain.account ??= account;
  if (chains.push(chain) > MAX_CHAINS) chains.shift();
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
  // A bet without a result may be another tab's, which the panel only tells of.
  if (hash === undefined || (hash === promised && item.outcome)) return undefined;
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
    const isOver = isNew && (!chain.isSpent || chain.links >= LONGEST_CHAIN);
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
  }
  chain.session = under ?? chain.session ?? nameAfter(recorder, item.seq);
  return chain.session;
}

import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, hexToBytes } from '@noble/hashes/utils.js';

/** What is hashed to get the round before: a hash's 64 hex characters, or its 32 bytes. */
export type ChainStep = 'text' | 'bytes';

/** The longest chain that we know. No walk is longer. */
export const MAX_WALK = 10_000_000;

/** From a hash to ever earlier rounds, until it meets one of `targets` or has taken `limit` steps. */
export interface Walk {
  from: string;
  step: ChainStep;
  limit: number;
  targets: readonly string[];
}

/** How far a walk has got. It is plain data, so it can be stored and taken up again. */
export interface WalkState {
  steps: number;
  hash: string;
}

export const isChainHash = (text: string): boolean => /^[0-9a-f]{64}$/.test(text);

export const startOf = ({ from }: Walk): WalkState => ({ steps: 0, hash: from });

export const hasMet = ({ targets }: Walk, { hash }: WalkState): boolean => targets.includes(hash);

export const isOver = (walk: Walk, state: WalkState): boolean =>
  state.steps >= Math.min(walk.limit, MAX_WALK) || hasMet(walk, state);

/** Two walks with one name end alike. */
export const nameOfWalk = ({ from, step, limit, targets }: Walk): string =>
  `${from} ${step} ${limit} ${targets.length} ${targets.at(-1) ?? ''}`;

/** The two hex characters of each byte, in the order of memory. */
const HEX_PAIRS = new Uint16Array(
  new TextEncoder().encode(bytesToHex(Uint8Array.from({ length: 256 }, (_, byte) => byte))).buffer,
);

const FRESH = sha256.create();
const running = sha256.create();
const bytes = new Uint8Array(32);
const words = new Int32Array(bytes.buffer);
const text = new Uint8Array(64);
const pairs = new Uint16Array(text.buffer);

/** The first four bytes stand for a target until they fit, so that a step makes no string. */
function startsOf(targets: readonly string[]): Set<number> {
  return new Set(
    targets.map((target) => {
      bytes.set(hexToBytes(target.slice(0, 8)));
      return words[0] as number;
    }),
  );
}

/** Takes up to `most` more steps. A million take about a second. */
export function advance(walk: Walk, state: WalkState, most: number): WalkState {
  if (isOver(walk, state)) return state;
  const last = Math.min(walk.limit, MAX_WALK, state.steps + most);
  const starts = startsOf(walk.targets);
  const message = walk.step === 'text' ? text : bytes;
  let { steps } = state;
  bytes.set(hexToBytes(state.hash));
  while (steps < last) {
    if (message === text)
      for (let at = 0; at < 32; at++) pairs[at] = HEX_PAIRS[bytes[at] as number] as number;
    FRESH._cloneInto(running).update(message).digestInto(bytes);
    steps++;
    if (starts.has(words[0] as number) && walk.targets.includes(bytesToHex(bytes))) break;
  }
  return { steps, hash: bytesToHex(bytes) };
}

/** The hash of the round `steps` before this one, in one go. */
export const hashBefore = (hash: string, step: ChainStep, steps = 1): string =>
  advance({ from: hash, step, limit: steps, targets: [] }, { steps: 0, hash }, steps).hash;

/** A walk up to this long takes about a millisecond, and is done on the spot. */
export const SHORT_WALK = 1000;

/** Work that asks for its long walks. Each is answered with its last state, or with nothing if it is not done. */
export type Walking<T> = Generator<Walk, T, WalkState | undefined>;

export function* walked(walk: Walk): Walking<WalkState | undefined> {
  const isShort = walk.limit <= SHORT_WALK || hasMet(walk, startOf(walk));
  return isShort ? advance(walk, startOf(walk), walk.limit) : yield walk;
}

/** Does the work with the long walks that are `done`, and lists the others. After those, ask again. */
export function withWalksDone<T>(
  work: Walking<T>,
  done: (walk: Walk) => WalkState | undefined = () => undefined,
): { value: T; pending: Walk[] } {
  const pending: Walk[] = [];
  let next = work.next();
  while (!next.done) {
    const state = done(next.value);
    if (!state) pending.push(next.value);
    next = work.next(state);
  }
  return { value: next.value, pending };
}

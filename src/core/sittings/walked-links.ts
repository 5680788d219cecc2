import { advance, isOver, startOf, type Walk, type WalkState } from '../chains/walk.ts';
import { fingerprint } from '../fingerprint.ts';

/** A walk is done and remembered in strides of this many hashes, which take about 20 ms. */
export const STRIDE = 20_000;

/** `stops` are all the hashes that any walk along this game's chains looks for. No stride passes one. */
export interface WalkRequest extends Walk {
  stops: readonly string[];
}

/** The hash `from` leads to the hash `to` in so many steps. `lane` names the kind of step and the stops. */
export interface Stride {
  lane: string;
  from: string;
  to: string;
  steps: number;
}

const laneOf = ({ step, stops }: WalkRequest): string => `${step} ${fingerprint(stops.join()).toString(36)}`;

/**
 * What walks have shown. A walk goes on from where it was cut off, and a new one hashes only as far as the nearest
 * hash that an earlier one has passed. From there it follows that one's strides.
 */
export class WalkedLinks {
  private readonly lanes = new Map<string, Map<string, Stride>>();

  constructor(strides: Iterable<Stride> = []) {
    for (const stride of strides) this.add(stride);
  }

  add(stride: Stride): void {
    this.strides(stride.lane).set(stride.from, stride);
  }

  /** How far the walk gets by what is known. It hashes no more than a part of one stride. */
  follow(walk: WalkRequest, start = startOf(walk)): WalkState {
    const strides = this.strides(laneOf(walk));
    let state = start;
    for (let next = strides.get(state.hash); next && !isOver(walk, state); next = strides.get(state.hash)) {
      if (state.steps + next.steps > walk.limit) return advance(walk, state, next.steps);
      state = { steps: state.steps + next.steps, hash: next.to };
    }
    return state;
  }

  /** Takes one new stride from where `follow` has stopped. */
  extend(walk: WalkRequest, { steps, hash }: WalkState): Stride {
    const lane = laneOf(walk);
    const targets = [...walk.stops, ...this.strides(lane).keys()].filter((stop) => stop !== hash);
    const limit = Math.min(STRIDE, walk.limit - steps);
    const end = advance({ from: hash, step: walk.step, limit, targets }, { steps: 0, hash }, limit);
    const stride = { lane, from: hash, to: end.hash, steps: end.steps };
    this.add(stride);
    return stride;
  }

  /** Takes a walk to its end, and yields each new stride. */
  *walk(walk: WalkRequest): Generator<Stride, WalkState> {
    let state = this.follow(walk);
    for (; !isOver(walk, state); state = this.follow(walk, state)) yield this.extend(walk, state);
    return state;
  }

  private strides(lane: string): Map<string, Stride> {
    const strides = this.lanes.get(lane) ?? new Map<string, Stride>();
    this.lanes.set(lane, strides);
    return strides;
  }
}

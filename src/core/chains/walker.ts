import {
  advance,
  isOver,
  MAX_WALK,
  nameOfWalk,
  startOf,
  type Walk,
  type Walking,
  type WalkState,
} from './walk.ts';

const SLICE = 20_000;

const routeOf = ({ from, step }: Walk) => `${from} ${step}`;

export interface WalkerOptions {
  /** Awaited after each slice of about 20 ms, to show progress and give way. It may throw, to cancel. */
  onSlice?(steps: number, limit: number): void | Promise<void>;
  /** The steps that all its walks may take together. Those that do not fit are left undone. */
  budget?: number;
  /** Where it keeps how far each walk has got, if that must outlast it. */
  states?: Map<string, WalkState>;
}

/** Does long walks in slices. It remembers each, so none is done twice and a cancelled one goes on. */
export class Walker {
  private readonly states: Map<string, WalkState>;
  /** By the hash that they started from: where walks were after each slice. */
  private readonly waypoints = new Map<string, WalkState[]>();
  private left: number;

  constructor(private readonly options: WalkerOptions = {}) {
    this.states = options.states ?? new Map();
    this.left = options.budget ?? 2 * MAX_WALK;
  }

  async finish<T>(work: Walking<T>): Promise<T> {
    let next = work.next();
    while (!next.done) next = work.next(await this.walk(next.value));
    return next.value;
  }

  /** A walk of a set length goes on from where another from the same hash has been. */
  private furthestStart(walk: Walk): WalkState {
    const passed = walk.targets.length === 0 ? this.waypoints.get(routeOf(walk)) : undefined;
    return passed?.findLast(({ steps }) => steps <= walk.limit) ?? startOf(walk);
  }

  async walk(walk: Walk): Promise<WalkState | undefined> {
    const name = nameOfWalk(walk);
    let state = this.states.get(name) ?? this.furthestStart(walk);
    if (!isOver(walk, state) && walk.limit - state.steps > this.left) return undefined;
    const passed = this.waypoints.get(routeOf(walk)) ?? [];
    this.waypoints.set(routeOf(walk), passed);
    while (!isOver(walk, state)) {
      const before = state.steps;
      state = advance(walk, state, SLICE);
      this.left -= state.steps - before;
      this.states.set(name, state);
      if (state.steps === (passed.length + 1) * SLICE) passed.push(state);
      await this.options.onSlice?.(state.steps, walk.limit);
    }
    return state;
  }
}

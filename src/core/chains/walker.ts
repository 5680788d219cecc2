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

export interface WalkerOptions {
  /** Awaited after each slice of about 20 ms, to show progress and give way. It may throw, to cancel. */
  onSlice?(steps: number, limit: number): void | Promise<void>;
  /** The steps that all its walks may take together. Those that do not fit are left undone. */
  budget?: number;
}

/** Does long walks in slices. It remembers each, so none is done twice and a cancelled one goes on. */
export class Walker {
  private readonly states = new Map<string, WalkState>();
  private left: number;

  constructor(private readonly options: WalkerOptions = {}) {
    this.left = options.budget ?? 2 * MAX_WALK;
  }

  async finish<T>(work: Walking<T>): Promise<T> {
    let next = work.next();
    while (!next.done) next = work.next(await this.walk(next.value));
    return next.value;
  }

  private async walk(walk: Walk): Promise<WalkState | undefined> {
    const name = nameOfWalk(walk);
    let state = this.states.get(name) ?? startOf(walk);
    if (!isOver(walk, state) && walk.limit - state.steps > this.left) return undefined;
    while (!isOver(walk, state)) {
      const before = state.steps;
      state = advance(walk, state, SLICE);
      this.left -= state.steps - before;
      this.states.set(name, state);
      await this.options.onSlice?.(state.steps, walk.limit);
    }
    return state;
  }
}

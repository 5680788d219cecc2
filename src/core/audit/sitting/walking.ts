import type { CrashRule } from '../../chains/crash-rule.ts';
import { knownLinks } from '../../chains/known-links.ts';
import { hasMet, isOver, MAX_WALK, type Walk, type Walking, type WalkState } from '../../chains/walk.ts';
import { STRIDE, type WalkedLinks, type WalkRequest } from '../../sittings/walked-links.ts';

/** A casino that makes up each round's hash would otherwise have every round walked to the chain's end. */
const MOST_STEPS = 4 * MAX_WALK;
const MOST_MISSES = 4;

export interface WalkSource {
  links: WalkedLinks;
  /** Long walks are left to the background. Otherwise the audit does them itself. */
  defers?: boolean;
}

/** The long walks of one audit. Which of them are done depends on the record alone, and not on what is known already. */
export class AuditWalks {
  /** The first that was left to the background. Those after it wait their turn. */
  pending?: WalkRequest;
  private steps = 0;
  private misses = 0;

  constructor(private readonly source: WalkSource) {}

  /** Yields between strides. */
  *drive<T>(rule: CrashRule, work: Walking<T>): Generator<void, T> {
    const stops = rule.crash.chains.flatMap(knownLinks).map(({ hash }) => hash);
    let next = work.next();
    while (!next.done) next = work.next(yield* this.take(next.value, stops));
    return next.value;
  }

  private *take(asked: Walk, stops: string[]): Generator<void, WalkState | undefined> {
    if (this.pending || this.steps >= MOST_STEPS || (this.misses >= MOST_MISSES && asked.targets.length > 0))
      return undefined;
    const { links, defers } = this.source;
    const walk = { ...asked, stops };
    if (!defers || walk.limit <= STRIDE) for (const _ of links.walk(walk)) yield;
    const state = links.follow(walk);
    if (!isOver(walk, state)) {
      this.pending = walk;
      return undefined;
    }
    this.steps += state.steps;
    if (walk.targets.length > 0 && !hasMet(walk, state)) this.misses++;
    return state;
  }
}

import type { InTurn } from '../store/staging.ts';

export function takeTurns(): InTurn {
  let last: Promise<unknown> = Promise.resolve();
  return (work) => {
    const done = last.then(work);
    last = done.catch(() => undefined);
    return done;
  };
}

/** A write reads the end of its journal first, so writes take turns. */
export const inTurn = takeTurns();

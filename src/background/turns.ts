import type { InTurn } from '../store/staging.ts';

let last: Promise<unknown> = Promise.resolve();

/** Filing reads the store before it writes, so writes take turns. */
export const inTurn: InTurn = (write) => {
  const done = last.then(write);
  last = done.catch(() => undefined);
  return done;
};

import Mutex from 'p-mutex';
import type { WithLock } from '../store/staging.ts';

const writes = new Mutex();

/** A write reads the end of its journal first, so only one runs at a time. */
export const withWriteLock: WithLock = (write) => writes.withLock(write);

import type { Batch } from '../observation.ts';

/** A batch in a journal. `under` is the session that an import, an older log or the player named for it. */
export type JournalBatch = Batch & { under?: string };

/** A session's name is its hash or, where none was seen, that of its first observation. */
export const sessionKey = (site: string, name: string): string => `${name}@${site}`;

export const nameInKey = (key: string): string => key.replace(/@.*/s, '');

export const nameAfter = (recorder: string, seq: number): string =>
  `${recorder.replace(/[^\w-]/g, '')}.${seq}`;

export const hashInName = (name: string): string | undefined =>
  /^([0-9a-f]{64}|[0-9a-f]{128})$/.test(name) ? name : undefined;

/** Starts the name of every sitting of shared rounds. */
export const SITTING = 'sitting-';

export const isSittingKey = (key: string): boolean => key.startsWith(SITTING);

/** Stands in for observations that cannot be read. */
export const DAMAGED = 'damaged';

/** Starts the recorder's name in the first releases' mention of a suspect. */
export const OTHER_TAB = 'other-tab-';

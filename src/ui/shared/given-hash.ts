import type { SessionReport } from '../../core/audit/report.ts';

/** A session's hash, unless it may be only a name that the import made from the seed. */
export const givenHash = (hash: string | undefined, { leftOut }: SessionReport): string | undefined =>
  leftOut?.hash ? undefined : hash;

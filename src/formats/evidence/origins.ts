import type { Batch } from '../../core/observation.ts';
import type { Batches } from '../session-file.ts';
import { MAX_ORIGINS, ORIGIN } from './schema.ts';

/**
 * Passes a file's batches on, and adds to `origins` the addresses at which they claim to have been recorded. A file
 * can name Stake as its site and have been recorded at any address that its maker called a mirror.
 */
export async function* notingOrigins(batches: Batches, origins: string[]): AsyncGenerator<Batch> {
  for await (const batch of batches) {
    const { origin } = batch;
    if (origins.length < MAX_ORIGINS && !origins.includes(origin) && ORIGIN.test(origin))
      origins.push(origin);
    yield batch;
  }
}

export async function originsIn(batches: Batches): Promise<string[]> {
  const origins: string[] = [];
  for await (const _ of notingOrigins(batches, origins));
  return origins;
}

import { MAX_SAMPLES, type Sample, samplesOf } from '../../core/method-search/samples.ts';
import { readBatches, recentSessions } from '../../store/read.ts';
import type { Session } from '../../store/session.ts';

/** Where every bet has its own seed, a session holds one round. */
const MAX_SESSIONS = 2 * MAX_SAMPLES;

/** Revealed rounds to try methods on: this session's first, then those of the site's latest others. */
export async function siteSamples(session: Session): Promise<Sample[]> {
  const others = (await recentSessions(session.site, MAX_SESSIONS)).filter(({ key }) => key !== session.key);
  const samples: Sample[] = [];
  for (const { key, hash, report } of [session, ...others]) {
    if (samples.length >= MAX_SAMPLES) break;
    const serverSeed = report?.serverSeed;
    if (hash && serverSeed !== undefined)
      samples.push(...(await samplesOf({ hash, serverSeed }, readBatches(key))));
  }
  return samples;
}

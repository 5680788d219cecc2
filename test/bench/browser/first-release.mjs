import { buildRelease, isInHistory } from '../../build-release.mjs';
import { figure } from './measure.mjs';

const COMMIT = '0950eb1';

/** Prints each of today's `times` against the one of that name which `measure(build)` gives for the first release. */
export async function againstFirstRelease(times, measure) {
  if (!isInHistory(COMMIT)) {
    console.log(`The first release, ${COMMIT}, is not in this clone, so the comparison with it is skipped.`);
    return;
  }
  console.log(`The first release, ${COMMIT}:`);
  const before = await measure(buildRelease(COMMIT));
  for (const [name, time] of Object.entries(times)) {
    console.log(
      `${name}: ${figure(before[name] / time, 1)} times as fast as ${COMMIT}`,
      `(${figure(time)} against ${figure(before[name])} ms).`,
    );
  }
}

import { buildAll } from '../../../build.mjs';
import { scratchDirectory } from '../../scratch.mjs';

export { scratchDirectory };

/** What `npm run build` makes, built once for a whole run and away from `dist`. */
export async function shippedBuild() {
  if (!process.env.FAIR_WITNESS_BUILD) {
    const directory = scratchDirectory();
    await buildAll(directory);
    process.env.FAIR_WITNESS_BUILD = directory;
  }
  return process.env.FAIR_WITNESS_BUILD;
}

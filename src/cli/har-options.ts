import type { HarOptions } from '../formats/har/sessions.ts';
import { siteIdOf } from '../formats/names.ts';
import type { Supplied } from '../formats/supplied.ts';
import { SITE_RULES } from '../sites/rules.ts';
import { nearest } from './nearest.ts';
import type { Source } from './source.ts';
import { UsageError } from './usage-error.ts';
import { say } from './words.ts';

/** `--site` says that the HAR was recorded at a mirror. */
export function harOptions(source: Source, { site, serverSeeds }: Supplied): HarOptions {
  const mirrored = site === undefined ? undefined : siteIdOf(site);
  if (mirrored !== undefined && !SITE_RULES[mirrored])
    throw new UsageError(say('cliUnknownSite', site, nearest(mirrored, Object.keys(SITE_RULES))));
  return {
    serverSeeds,
    mirrorOf: () => mirrored,
    onProgress: ({ done, total }) => source.progress.show(done, total),
  };
}

import { readFileSync } from 'node:fs';
import { buildExtensions } from '../../build.mjs';

const practiceHosts = {
  name: 'practice-hosts',
  setup(build) {
    build.onLoad({ filter: /src[\\/]sites[\\/]hosts\.ts$/ }, () => ({
      contents: readFileSync(new URL('practice-hosts.ts', import.meta.url)),
      loader: 'ts',
    }));
  },
};

/** The extensions with one listed site: the practice casino on loopback. */
export const buildPractice = (out) => buildExtensions(out, [practiceHosts]);

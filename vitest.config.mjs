import { defineConfig } from 'vitest/config';

const isRelease = Boolean(process.env.RELEASE);
const browsers = (process.env.BROWSERS ?? 'chromium,firefox').split(',');

/** The first browser runs every browser test. Until a release, the second runs only these. */
const IN_EVERY_BROWSER = ['main-job', 'crash', 'odds', 'sites/tap', 'sites/waking'].map(
  (name) => `test/e2e/${name}.test.ts`,
);
/** These do not depend on the browser, or choose their own. */
const IN_ONE_BROWSER = ['commands', 'practice', 'update'].map((name) => `test/e2e/${name}.test.ts`);

/** These replace modules, timers or globals, so each file gets a process of its own. */
const ISOLATED = ['test/{background,content,store,ui/backup,ui/sitting}/**/*.test.{ts,tsx}'];

function filesFor(isFirst) {
  if (!isFirst && !isRelease) return { include: IN_EVERY_BROWSER };
  return {
    include: ['test/e2e/**/*.test.ts', ...(isRelease ? ['test/verdicts/table/*.test.ts'] : [])],
    exclude: isFirst ? [] : IN_ONE_BROWSER,
  };
}

const common = {
  // Left to itself, vitest uses only one of two cores.
  maxWorkers: 2,
  // Files share a process, since loading the code anew for each takes longer than most tests do.
  isolate: false,
  tags: [{ name: 'release', description: 'Runs only in `npm run test:release`.', skip: !isRelease }],
};

const inNode = { ...common, globalSetup: 'test/scratch.mjs', testTimeout: 60_000, hookTimeout: 60_000 };

export default defineConfig({
  test: {
    projects: [
      ...browsers.map((name, index) => ({
        test: {
          ...common,
          ...filesFor(index === 0),
          name,
          env: { PROJECT_BROWSER: name },
          globalSetup: 'test/e2e/harness/global-setup.mjs',
          testTimeout: 120_000,
          hookTimeout: 120_000,
          expect: { poll: { timeout: 30_000, interval: 100 } },
        },
      })),
      { test: { ...inNode, name: 'isolated', isolate: true, include: ISOLATED } },
      {
        test: {
          ...inNode,
          name: 'unit',
          include: ['test/**/*.test.{ts,tsx}'],
          exclude: ['test/e2e/**', ...ISOLATED],
        },
      },
    ],
  },
});

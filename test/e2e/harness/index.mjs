export { readBody } from './loopback.mjs';
export { scratchDirectory, shippedBuild } from './shipped-build.mjs';
export { until } from './until.mjs';
export { launch } from './witness.mjs';

/** `BROWSERS=chromium` narrows a run to one browser. */
export const ALL_BROWSERS = (process.env.BROWSERS ?? 'chromium,firefox').split(',');

/** The browsers to work in. Under vitest each has a project of its own, so there is only one. */
export const BROWSERS = process.env.PROJECT_BROWSER ? [process.env.PROJECT_BROWSER] : ALL_BROWSERS;

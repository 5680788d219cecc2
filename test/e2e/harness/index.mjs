export { readBody } from './loopback.mjs';
export { scratchDirectory, shippedBuild } from './shipped-build.mjs';
export { until } from './until.mjs';
export { launch } from './witness.mjs';

/** `BROWSERS=chromium` narrows a run to one browser. */
export const BROWSERS = (process.env.BROWSERS ?? 'chromium,firefox').split(',');

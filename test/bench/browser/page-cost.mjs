// The processor time of a page's main thread, which only Chromium reports.
import { figure } from './measure.mjs';

const RUNS = Number(process.env.BENCH_RUNS ?? 6);

/** A host where no content script runs. */
export const BARE = 'bare.test';

/** In a window of its own, so that two can be on screen at once. */
export async function openGauged(witness, url) {
  const page = await witness.browser.newPage({ type: 'window' });
  await page.goto(url);
  const session = await page.createCDPSession();
  await session.send('Performance.enable', { timeDomain: 'threadTicks' });
  const metric = async (name) =>
    (await session.send('Performance.getMetrics')).metrics.find((one) => one.name === name).value;
  return {
    page,
    async threadMs(work) {
      const before = await metric('ThreadTime');
      await work();
      return ((await metric('ThreadTime')) - before) * 1000;
    },
    async heapKb() {
      await session.send('HeapProfiler.collectGarbage');
      return (await metric('JSHeapUsedSize')) / 1000;
    },
  };
}

const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;

/** Both pages run at the same time, so that a change in the machine's speed meets both. */
export async function costAt(witness, host, path, warmUp, measure) {
  const pairs = [];
  for (let run = 0; run < RUNS; run++) {
    const order = (pair) => (run % 2 ? pair.toReversed() : pair);
    const tabs = [];
    for (const name of order([BARE, host])) tabs.push(await openGauged(witness, `https://${name}${path}`));
    await Promise.all(tabs.map(({ page }) => warmUp(page)));
    pairs.push(order(await Promise.all(tabs.map(measure))));
    for (const { page } of tabs) await page.close();
  }
  const costs = pairs.map(([bare, tapped]) => tapped - bare);
  const cost = mean(costs);
  const error = Math.sqrt(mean(costs.map((one) => (one - cost) ** 2)) / (RUNS - 1));
  return `${figure(cost, 2)} ± ${figure(error, 2)} more, on top of ${figure(mean(pairs.map(([bare]) => bare)), 2)}`;
}

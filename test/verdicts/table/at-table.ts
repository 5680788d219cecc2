import { test, vi } from 'vitest';
import { Rig } from '../../rig/rig.ts';
import { RigTable } from '../../rig/table.ts';

export * from '../../e2e/harness/expect-session.ts';

const onRig = test.extend<{ table: RigTable }>({
  table: async ({ task }, use) => {
    const rig = await Rig.start();
    // The casino's own delays run on the rig's clock too.
    vi.stubGlobal('setTimeout', rig.clock.globals(new AbortController().signal).setTimeout);
    await use(new RigTable(rig, task.name));
    vi.unstubAllGlobals();
  },
});

/** A `test` with a table at the practice casino: on the rig or, in a browser's project, in that browser. */
export async function testAtTable() {
  if (!process.env.PROJECT_BROWSER) return onRig;
  return (await import('../../e2e/harness/table-test.ts')).testAtTable(process.env.PROJECT_BROWSER);
}

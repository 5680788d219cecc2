import { afterAll, beforeAll, test } from 'vitest';
import { launch, until } from './index.mjs';
import { stakeHosts, Table } from './table.mjs';

export * from './expect-session.ts';

/** A `test` that shares one browser, and gives each case an empty log and a casino seeded by its name. `hosts` resolve too. */
export function testAtTable(browserName: string, hosts = {}) {
  let witness: Awaited<ReturnType<typeof launch>>;
  beforeAll(async () => {
    witness = await launch(browserName, { sites: { ...stakeHosts(), ...hosts } });
  });
  afterAll(() => witness?.close());
  return test.extend<{ table: Table }>({
    table: async ({ task }, use) => {
      await witness.send('delete', { what: 'everything' });
      await until(async () => (await witness.sessions()).length === 0, 'an empty log');
      const table = new Table(witness, task.name);
      await use(table);
      await table.leave();
    },
  });
}

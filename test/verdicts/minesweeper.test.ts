import { describe, expect, test } from 'vitest';
import { MinesweeperTable, SHAPES } from '../houses/minesweeper.ts';
import { Rig } from '../rig/rig.ts';

const sorted = (tiles) => tiles.toSorted((a, b) => a - b);

async function sitDown(shape, digits?) {
  const rig = await Rig.start();
  return { rig, table: await new MinesweeperTable(rig, SHAPES[shape], digits).open() };
}

describe.each(Object.keys(SHAPES))('%s', (shape) => {
  test('a round keeps its board and its picks, and neither the account nor its balance', async () => {
    const { rig, table } = await sitDown(shape);
    await table.playHonestly(3);
    const [{ key }] = await rig.sessions();
    const recorded = await rig.observations(key);
    const rounds = recorded.filter(({ kind }) => kind === 'round');
    expect(rounds.length).toBeGreaterThan(1);
    for (const [index, { values }] of rounds.entries()) {
      const lists = Object.values(values).filter(Array.isArray);
      expect(lists.map(sorted)).toContainEqual(sorted(table.played[index].mines));
      expect(lists).toContainEqual(table.played[index].picks);
    }
    expect(JSON.stringify(recorded)).not.toMatch(/secret-long-id|7\.654321/);
  });
});

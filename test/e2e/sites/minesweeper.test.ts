import { setTimeout as sleep } from 'node:timers/promises';
import { afterAll, afterEach, beforeAll, describe, expect, test } from 'vitest';
import { cryptogames } from '../../houses/cryptogames.ts';
import { MinesweeperTable, SHAPES } from '../../houses/minesweeper.ts';
import { BROWSERS, launch } from '../harness/index.mjs';
import { expectText, fill, press } from '../ui/screen.ts';
import { BrowserStage } from './browser-stage.ts';

/** No reply shows the mines, as where a site sends them as a picture. */
const UNREADABLE = { ...SHAPES['places, with no count in the request'], reply: () => ({}) };

describe.each(BROWSERS)("CryptoGames' Minesweeper in %s", (name) => {
  let witness;
  let stage;
  let popup;
  beforeAll(async () => {
    witness = await launch(name, { sites: { [cryptogames.host]: '' } });
  });
  afterEach(async () => {
    await popup.close();
    await stage.page.close();
    await witness.send('delete', { what: 'everything' });
  });
  afterAll(() => witness?.close());

  async function sitDown(shape, digits?) {
    const open = async (url) => {
      stage = new BrowserStage(witness, { site: { ...cryptogames, wrap: undefined }, url, script: [] });
      await stage.perform();
      return { call: (route, body, reply) => stage.exchange({ request: { route, body }, reply }) };
    };
    const table = await new MinesweeperTable({ open, advance: sleep }, shape, digits).open();
    popup = await witness.openPopup(stage.page);
    return table;
  }

  const minesShown = () =>
    popup.$$eval('.board-question .tile.mine', (tiles) => tiles.map(({ dataset }) => Number(dataset.tile)));
  const expectBoard = ({ mines }) => expect.poll(minesShown).toEqual(mines.toSorted((a, b) => a - b));
  async function mark(mines) {
    await press(popup, '[data-action="other-board"]');
    for (const tile of mines) {
      await press(popup, `button[data-tile="${tile}"]`);
      await expect.poll(minesShown).toContain(tile);
    }
    await press(popup, '[data-action="compare-round"]');
  }

  test('the popup asks about each board that could not be read', async () => {
    const table = await sitDown(UNREADABLE);
    await table.play({ count: 5 });
    await fill(popup, '[name="mines"]', '5');
    await expectBoard(table.played[0]);
    await press(popup, '[data-action="same-board"]');
    await expectText(popup, /round matches[\s\S]+marked/);

    await table.play({ count: 5 });
    await expectBoard(table.played[1]);
    const { mines, free } = table.played[1];
    await mark([free[0], ...mines.slice(1)]);
    await expectText(popup, "A board that you marked doesn't match");
  });

  test("once the player's marks fit another reading of the rule, the popup draws by that", async () => {
    const table = await sitDown(UNREADABLE, 3);
    await table.play();
    await mark(table.played[0].mines);
    await expectText(popup, /round matches/);
    await table.play();
    await expectBoard(table.played[1]);
  });
});

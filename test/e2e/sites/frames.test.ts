import { afterAll, afterEach, beforeAll, describe, expect, test } from 'vitest';
import { sha256 } from '../../casino/deal.mjs';
import { Player } from '../../casino/player.mjs';
import { startFormDice } from '../../casino/unlisted/form-dice.ts';
import { BROWSERS, launch, until } from '../harness/index.mjs';
import { confirm, openOffer, press, pressToAsk, proposed, turnOn, waitFor } from '../harness/setup.mjs';
import { stakeHosts, Table } from '../harness/table.mjs';

const [GAMES, SHELL, OTHER] = ['games.test', 'shell.test', 'other.test'];
const SLOT_HASH = sha256('slot');

const fields = (hash, clientSeed = 'slot') =>
  Object.entries({ 'Active Client Seed': clientSeed, 'Active Server Seed (Hashed)': hash });
const dialog = (...pair) =>
  `<div role="dialog">${fields(...pair)
    .map(([label, value]) => `<label>${label} <input readonly value="${value}"></label>`)
    .join('')}</div>`;
const framing = (address) => `<iframe width="900" height="600" src="${address}"></iframe>`;
const shadow = (html) => `<template shadowrootmode="open">${html}</template>`;

/** Each gives a field from its label and value. */
const COMPONENTS = {
  'in one root': (label, value) => `<x-a>${shadow(`<span>${label}</span><code>${value}</code>`)}</x-a>`,
  'with its value in a root': (label, value) =>
    `<p><span>${label}</span><x-a>${shadow(`<input readonly value="${value}">`)}</x-a></p>`,
  'with its label slotted': (label, value) =>
    `<x-a>${shadow(`<label for="i"><slot></slot></label><input id="i" readonly value="${value}">`)}${label}</x-a>`,
  'with its label in a slot': (label, value) =>
    `<x-a>${shadow(`<div><b><slot>${label}</slot></b><div><input readonly value="${value}"></div></div>`)}</x-a>`,
};
const componentDialog = (title, rows) =>
  `<x-dialog>${shadow('<div role="dialog"><h2><slot name="title"></slot></h2><slot></slot></div>')}
  <span slot="title">${title}</span>${rows.join('')}</x-dialog>`;

/** These run in the page. */
const ADD_FRAME = {
  srcdoc: (srcdoc) => void document.body.append(Object.assign(document.createElement('iframe'), { srcdoc })),
  blank(html) {
    document.body.appendChild(document.createElement('iframe')).contentDocument.body.innerHTML = html;
  },
  written(html) {
    const { contentDocument } = document.body.appendChild(document.createElement('iframe'));
    contentDocument.write(html);
    contentDocument.close();
  },
  blob(html) {
    const src = URL.createObjectURL(new Blob([html], { type: 'text/html' }));
    document.body.append(Object.assign(document.createElement('iframe'), { src }));
  },
};

describe.each(BROWSERS)('%s', (name) => {
  let witness;
  let table: Table;
  const opened = [];
  beforeAll(async () => {
    witness = await launch(name, {
      sites: { ...stakeHosts(), [GAMES]: undefined, [SHELL]: undefined, [OTHER]: undefined },
    });
  });
  afterEach(async () => {
    await table?.leave();
    for (const page of opened.splice(0)) await page.close();
    await witness.send('delete', { what: 'everything' });
  });
  afterAll(() => witness?.close());

  async function open(address) {
    opened.push(await witness.open(address));
    return opened.at(-1);
  }
  const hashes = async () =>
    (await witness.log()).evaluate(async () => {
      const done = (request) =>
        new Promise((resolve) => request.addEventListener('success', () => resolve(request.result)));
      const database = await done(indexedDB.open('fair-witness'));
      const sessions = await done(database.transaction('sessions').objectStore('sessions').getAll());
      database.close();
      return sessions.map(({ site, hash }) => `${site} ${hash}`).sort();
    });
  const isSaved = (hash, site = 'stake') => expect.poll(hashes).toContain(`${site} ${hash}`);
  const playerIn = async (page, address) =>
    new Player(
      await until(() => page.frames().find((frame) => frame.url().startsWith(address)), address),
    ).idle();

  /** Stake, with these pages beside the practice casino's. */
  function stakeWith(pages) {
    table = new Table(witness, 'frames');
    const { request, socket } = table.casino;
    witness.sites['stake.com'] = {
      socket,
      request: (asked, response) =>
        asked.url in pages
          ? response.writeHead(200, { 'content-type': 'text/html' }).end(pages[asked.url])
          : request(asked, response),
    };
  }

  test.each(Object.keys(ADD_FRAME))('a %s frame has its hash and its bets read', async (kind) => {
    stakeWith({});
    const { account } = table;
    const { page } = await table.sit();
    await page.evaluate(ADD_FRAME[kind], dialog(account.hash, account.pair.clientSeed));
    await isSaved(account.hash);
    await page.evaluate(() => {
      window.fetch = (path, init) => frames[0].fetch(new URL(path, location.href), init);
    });
    await table.player.betMany('dice', 2);
    await page.evaluate(() => frames[0].document.body.replaceChildren());
    await table.player.betMany('dice', 2);
    await table.reveal();
    await witness.waitForSession(account.bets.values().next().value.pair.hash, {
      verdict: 'match',
      rounds: 4,
    });
  });

  test('a request is read that a frame makes while it is being written', async () => {
    stakeWith({});
    const { page } = await table.sit();
    const request = {
      method: 'POST',
      body: '{"query":"query UserSeedPair { user { id } }"}',
      headers: { 'x-access-token': `secret-token-${table.account.name}` },
    };
    await page.evaluate(
      ADD_FRAME.written,
      `<script>fetch('/_api/graphql', ${JSON.stringify(request)})</script>`,
    );
    await isSaved(table.account.hash);
  });

  test('a roll that is altered in the page is caught by the hash in a frame', async () => {
    stakeWith({});
    const { hash, clientSeed } = table.account.pair;
    const { page } = await table.sit();
    await page.evaluate(ADD_FRAME.srcdoc, dialog(hash, clientSeed));
    await isSaved(hash);
    await table.player.betMany('dice', 4);
    await table.switchOn('alter-result');
    await table.player.betMany('dice', 4);
    await table.reveal();
    await witness.waitForSession(hash, { verdict: 'mismatch', rounds: 8 });
  });

  test('a game in a frame of the same host is recorded once, though its window was reached before it loaded', async () => {
    stakeWith({ '/shell': `${framing('/casino/games/mines')}<script>frames[0].document.title</script>` });
    const player = await playerIn(await open('https://stake.com/shell'), 'https://stake.com/casino');
    await player.ask('readPair');
    await player.ask('rotatePair', 'mine');
    const { hash } = table.account;
    const last = await player.betMany('dice', 3);
    await player.ask('rotatePair', 'later');
    await player.ask('lookUpBet', last);
    const { findings } = await witness.waitForSession(hash, { verdict: 'match', rounds: 3 });
    expect(findings).not.toContain('recording-interrupted');
  });

  test("a slot's hash is not the account's, on its own page or beside the account's traffic", async () => {
    stakeWith({ '/casino/games/sweet-bonanza': framing('/launch'), '/launch': dialog(SLOT_HASH) });
    await open('https://stake.com/casino/games/sweet-bonanza');
    const hash = await table.begin();
    await table.player.betMany('dice', 2);
    await table.player.page.evaluate(ADD_FRAME.blank, dialog(SLOT_HASH));
    await table.player.page.evaluate(() =>
      frames[0].fetch('/_api/graphql', { method: 'POST' }).then(() => {}),
    );
    await table.player.betMany('dice', 2);
    await table.reveal();
    const { findings } = await witness.waitForSession(hash, { verdict: 'match', rounds: 4 });
    expect([findings, await hashes()]).toEqual([[], expect.not.arrayContaining([`stake ${SLOT_HASH}`])]);
  });

  test('a frame from another host is read once it is allowed, and only inside that site', async () => {
    stakeWith({ '/shell': framing(`https://${GAMES}/`) });
    witness.sites[GAMES] = table.casino;
    witness.sites[OTHER] = framing(`https://${GAMES}/?player=stranger`);
    const page = await open('https://stake.com/shell');
    await witness.allowHost(`https://${GAMES}/*`);
    const popup = await witness.openPopup(page);
    expect(await waitFor(popup, '[data-frame]')).toContain(GAMES);
    await popup.$eval('details:has([data-frame])', (details) => void details.setAttribute('open', ''));
    await pressToAsk(witness, popup, 'allow-frame');
    await waitFor(popup, '[data-frame] [data-action="reload"]');
    await popup.close();
    await page.reload();

    const stranger = await playerIn(await open(`https://${OTHER}/`), `https://${GAMES}`);
    await stranger.ask('readPair');
    await stranger.betMany('dice', 1);
    const player = await playerIn(page, `https://${GAMES}`);
    await player.ask('readPair');
    await player.betMany('dice', 2);
    await witness.waitForSession(table.account.hash, { rounds: 2 });
    expect(await hashes()).toEqual([`stake ${table.account.hash}`]);
  });

  test("a set-up site's game in a frame from another host is filed under that site", async () => {
    const casino = await startFormDice();
    const address = `http://localhost:${casino.port}`;
    witness.sites[SHELL] = framing(address);
    const page = await open(`https://${SHELL}/`);
    await witness.allowHost(`${address}/*`);
    const popup = await openOffer(witness, page);
    await pressToAsk(witness, popup, 'set-up');
    await pressToAsk(witness, popup, 'allow-frame');
    await press(popup, '[data-frame] [data-action="reload"]');
    const { hash } = casino.house;
    await expect.poll(() => proposed(popup)).toEqual({ hash, clientSeed: 'lucky-otter', nonce: '0' });
    await confirm(popup);
    const frame = page.frames()[1];
    await frame.$eval('#bet', (button) => button.click());
    await witness.waitForSession(hash, { rounds: 1 });
    expect(await hashes()).toEqual([`${SHELL} ${hash}`]);
    await casino.close();
  });

  test.each(Object.keys(COMPONENTS))(
    "a field %s is read, and a past bet's is told by its title",
    async (layout) => {
      const [hash, past] = [layout, 'past'].map(sha256);
      const rows = (shown) => fields(shown).map(([label, value]) => COMPONENTS[layout](label, value));
      stakeWith({
        '/bet': componentDialog(
          'Bet details',
          rows(past).map((row) => row.replace('Active ', '')),
        ),
        '/empty': '<div id="host"></div>',
      });
      await open('https://stake.com/bet');
      const page = await open('https://stake.com/empty');
      // Nothing that an observer of the document could see.
      await page.$eval(
        '#host',
        (host, html) => host.attachShadow({ mode: 'open' }).setHTMLUnsafe(html),
        componentDialog('Fairness', rows(hash)),
      );
      await expect.poll(hashes).toEqual([`stake ${hash}`]);
    },
  );

  test('the player can point at a hash in a shadow root in a frame', async () => {
    const hash = sha256('pointed');
    const inner = `<x-a>${shadow(`<i>a</i><div><i>b</i></div><i>${hash}</i>`)}</x-a>`;
    witness.sites[OTHER] = `<iframe width="900" srcdoc='${inner}'></iframe>`;
    const page = await open(`https://${OTHER}/`);
    const popup = await turnOn(witness, page);
    await press(popup, '[data-field="hash"] button');
    const frame = page.frames()[1];
    await frame.waitForSelector('[popover]');
    await (await frame.$('x-a >>> i:nth-of-type(2)')).click();
    const again = await witness.openPopup(page);
    await expect.poll(() => proposed(again)).toEqual({ hash });
  });
});

// What the content scripts cost a page: each figure is the same page at a recorded host and at an unlisted one.
import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { launch } from '../e2e/harness/index.mjs';

const SCALE = Number(process.env.BENCH_SCALE ?? 1);
const BETS = 1000 * SCALE;
const BUSY_SECONDS = 4 * SCALE;
const MESSAGES = 100_000 * SCALE;
const HOSTS = ['unlisted.test', 'stake.com'];

const row = (label, value) => `<label><span>${label}</span><input readonly value="${value}"></label>`;
const DIALOG = `<div role="dialog"><h2>Fairness</h2>${row('Active Client Seed', 'mine')}${row('Active Server Seed (Hashed)', 'a1'.repeat(32))}${row('Total bets made with pair', 0)}${row('Next Server Seed (Hashed)', 'b2'.repeat(32))}</div>`;
const PAGE = `<!doctype html><body><ul id="feed"></ul>${'<div><span>Game</span><b>1.00</b></div>'.repeat(1500)}`;

let bets = 0;
const bet = () => ({
  id: `bet-${++bets}`,
  active: false,
  game: 'dice',
  currency: 'usdt',
  amount: 0.1,
  payout: 0,
  payoutMultiplier: 0,
  user: { id: 'me' },
  state: { result: 12.34, target: 50.5, condition: 'above' },
});
const feedMessage = () =>
  JSON.stringify({
    id: '1',
    type: 'next',
    payload: { data: { allHouseBets: [{ bet: { __typename: 'CasinoBet', ...bet() } }] } },
  });

const site = {
  request(request, response) {
    const isBet = request.method === 'POST';
    response.writeHead(200, { 'content-type': isBet ? 'application/json' : 'text/html' });
    response.end(isBet ? JSON.stringify({ diceRoll: bet() }) : PAGE);
  },
  socket: (socket) =>
    socket.on('message', (count) => {
      for (let sent = 0; sent < Number(count); sent++) socket.send(feedMessage());
    }),
};

async function placeBets(count) {
  for (let placed = 0; placed < count; placed++) {
    await (
      await fetch('/_api/casino/dice/roll', {
        method: 'POST',
        body: '{"target":50.5,"condition":"above","amount":0.1}',
      })
    ).json();
  }
}

/** Each socket message adds a row of four nodes to a feed and takes one away: five changes. */
async function receive(count, perTurn, pause) {
  const socket = new WebSocket(`wss://${location.host}/`);
  const feed = document.getElementById('feed');
  await new Promise((resolve) => socket.addEventListener('open', resolve));
  let received = 0;
  const start = performance.now();
  while (received < count) {
    socket.send(String(perTurn));
    await new Promise((resolve) => {
      socket.onmessage = ({ data }) => {
        const { id, game } = JSON.parse(data).payload.data.allHouseBets[0].bet;
        const item = feed.appendChild(document.createElement('li'));
        for (const textContent of [id, game, '0.00']) {
          item.append(Object.assign(document.createElement('span'), { textContent }));
        }
        if (feed.childElementCount > 20) feed.firstElementChild.remove();
        if (++received % perTurn === 0) resolve();
      };
    });
    if (pause)
      await new Promise((resolve) =>
        setTimeout(resolve, start + (received / perTurn) * pause - performance.now()),
      );
  }
  socket.close();
}

/** Only Chromium reports the processor time of a page's main thread. */
const witness = await launch('chromium', { sites: Object.fromEntries(HOSTS.map((host) => [host, site])) });

/** The least of a few alternating runs at each host, since noise only adds. */
async function onEachHost(markup, measure, runs = 3) {
  const results = HOSTS.map(() => Number.POSITIVE_INFINITY);
  for (let run = 0; run < runs * HOSTS.length; run++) {
    const index = run % HOSTS.length;
    const host = HOSTS[index];
    const page = await witness.open(`https://${host}/`);
    await page.evaluate((html) => document.body.insertAdjacentHTML('afterbegin', html), markup);
    const session = await page.createCDPSession();
    await session.send('Performance.enable', { timeDomain: 'threadTicks' });
    const metric = async (name) =>
      (await session.send('Performance.getMetrics')).metrics.find((one) => one.name === name).value;
    const threadMs = async (work) => {
      const before = await metric('ThreadTime');
      await work();
      return ((await metric('ThreadTime')) - before) * 1000;
    };
    const heapKb = async () => {
      await session.send('HeapProfiler.collectGarbage');
      return (await metric('JSHeapUsedSize')) / 1000;
    };
    results[index] = Math.min(results[index], await measure({ page, threadMs, heapKb }));
    await page.close();
  }
  return results;
}

try {
  const [bare, tapped] = await onEachHost('', async ({ page, threadMs }) => {
    await page.evaluate(placeBets, 200);
    return (await threadMs(() => page.evaluate(placeBets, BETS))) / BETS;
  });
  console.log(
    `A bet: ${(tapped - bare).toFixed(2)} ms more of the page's thread (${bare.toFixed(2)} ms without, ${tapped.toFixed(2)} ms with)`,
  );

  for (const [state, markup] of [
    ['closed', ''],
    ['open', DIALOG],
  ]) {
    const [quiet, watched] = await onEachHost(markup, async ({ page, threadMs }) => {
      await page.evaluate(receive, 400, 10, 50);
      return (await threadMs(() => page.evaluate(receive, 200 * BUSY_SECONDS, 10, 50))) / BUSY_SECONDS / 10;
    });
    console.log(
      `1,000 node changes and 200 socket messages a second, dialog ${state}: ${(watched - quiet).toFixed(2)}% more of the thread (${quiet.toFixed(1)}% without)`,
    );
  }

  const [, growth] = await onEachHost(
    DIALOG,
    async ({ page, heapKb }) => {
      await page.evaluate(receive, 5000, 500, 0);
      const before = await heapKb();
      await page.evaluate(receive, MESSAGES, 500, 0);
      return (await heapKb()) - before;
    },
    1,
  );
  console.log(`Heap growth over ${MESSAGES.toLocaleString('en')} messages: ${growth.toFixed(0)} kB`);

  const folder = join(witness.extension, 'content');
  const kb = (file) => statSync(join(folder, file)).size / 1000;
  console.log(
    `Content scripts of the largest site: ${(kb('tap.js') + Math.max(...readdirSync(folder).map(kb))).toFixed(0)} kB`,
  );
} finally {
  await witness.close();
}

// What the content scripts cost a page, against the same page at a host where they do not run.
import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { launch } from '../e2e/harness/index.mjs';
import { confirm, turnOn } from '../e2e/harness/setup.mjs';
import { figure } from './browser/measure.mjs';
import { BARE, costAt, openGauged } from './browser/page-cost.mjs';

const SCALE = Number(process.env.BENCH_SCALE ?? 1);
const BETS = 1000 * SCALE;
const BUSY_SECONDS = 10 * SCALE;
const MESSAGES = 100_000 * SCALE;
const HOSTS = {
  'no scripts (the noise)': 'control.test',
  Stake: 'stake.com',
  'a site set up': 'set-up.test',
};

const row = (label, value) => `<label><span>${label}</span><input readonly value="${value}"></label>`;
const DIALOG = `<div role="dialog"><h2>Fairness</h2>${row('Active Client Seed', 'mine')}${row('Active Server Seed (Hashed)', 'a1'.repeat(32))}${row('Total bets made with pair', 0)}${row('Next Server Seed (Hashed)', 'b2'.repeat(32))}</div>`;
// The feed is laid out apart, or the number of frames drawn would drown what is measured.
const PAGE = `<!doctype html><body data-done="1"><ul id="feed" style="contain:strict;height:400px"></ul>${'<div><span>Game</span><b>1.00</b></div>'.repeat(1500)}`;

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
    response.end(
      isBet ? JSON.stringify({ diceRoll: bet() }) : PAGE + (request.url === '/dialog' ? DIALOG : ''),
    );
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
    // Just after a frame, so that no burst is drawn in two frames by chance.
    if (pause) await new Promise(requestAnimationFrame);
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

const witness = await launch('chromium', {
  sites: Object.fromEntries([BARE, ...Object.values(HOSTS)].map((host) => [host, site])),
});

const costOfBet = (host) =>
  costAt(
    witness,
    host,
    '/',
    (page) => page.evaluate(placeBets, 200),
    async ({ page, threadMs }) => (await threadMs(() => page.evaluate(placeBets, BETS))) / BETS,
  );

const costOfBusyPage = (host, path) =>
  costAt(
    witness,
    host,
    path,
    (page) => page.evaluate(receive, 400, 10, 50),
    async ({ page, threadMs }) =>
      (await threadMs(() => page.evaluate(receive, 200 * BUSY_SECONDS, 10, 50))) / BUSY_SECONDS / 10,
  );

async function heapGrowth(host) {
  const { page, heapKb } = await openGauged(witness, `https://${host}/dialog`);
  await page.evaluate(receive, 5000, 500, 0);
  const before = await heapKb();
  await page.evaluate(receive, MESSAGES, 500, 0);
  const growth = (await heapKb()) - before;
  await page.close();
  return growth;
}

try {
  const toSetUp = await witness.open(`https://${HOSTS['a site set up']}/dialog`);
  await confirm(await turnOn(witness, toSetUp));
  await toSetUp.close();

  console.log(
    'A busy page has 1,000 node changes and 200 socket messages a second. ± is one standard error.',
  );
  for (const [name, host] of Object.entries(HOSTS)) {
    console.log(`${name}:`);
    console.log(`  busy, dialog closed, % of the thread: ${await costOfBusyPage(host, '/')}`);
    console.log(`  busy, dialog open, % of the thread: ${await costOfBusyPage(host, '/dialog')}`);
    console.log(`  heap growth over ${figure(MESSAGES)} messages: ${figure(await heapGrowth(host))} kB`);
  }
  console.log(`A bet at Stake, ms of the thread: ${await costOfBet(HOSTS.Stake)}`);

  const folder = join(witness.extension, 'content');
  const kb = (file) => statSync(join(folder, file)).size / 1000;
  console.log(
    `Content scripts of the largest site: ${figure(kb('tap.js') + Math.max(...readdirSync(folder).map(kb)), 1)} kB`,
  );
} finally {
  await witness.close();
}

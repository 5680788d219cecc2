// What the content scripts cost a page with a busy crash socket, on which the player bets in every round.
import { launch } from '../e2e/harness/index.mjs';
import { press, turnOn } from '../e2e/harness/setup.mjs';
import { CRASH_WIRES, Sitting } from '../houses/crash.mjs';
import { BARE, costAt } from './browser/page-cost.mjs';

const ROUNDS = Math.ceil(2 * Number(process.env.BENCH_SCALE ?? 1));
const CROWD = 300;
const TICKS = 50;
const BURST = 10;
const BURST_MS = 50;
const SITES = [
  ['no scripts (the noise)', 'control.test', CRASH_WIRES.stake],
  ['Stake', 'stake.com', CRASH_WIRES.stake],
  ['BC.Game', 'bc.game', CRASH_WIRES.bcgame],
  ['a site set up', 'set-up.test', CRASH_WIRES.openSource],
];

const PAGE = `<!doctype html><body data-done="1"><ul id="feed" style="contain:strict;height:400px"></ul>${'<div><span>Game</span><b>1.00</b></div>'.repeat(1500)}`;

/** The steps of a first round to warm up with and of the rounds to measure, with the frames that arrive in bursts. */
function scriptOf(wire) {
  const sitting = new Sitting(wire);
  sitting.game.crowd = CROWD;
  sitting.game.finish();
  return [1, ROUNDS].map((rounds) => {
    while (rounds-- > 0) {
      sitting.page.bet(1.5);
      const { result } = sitting.game.round;
      for (let tick = 0; tick < TICKS; tick++) sitting.game.climb(result ** (tick / TICKS));
      sitting.game.finish();
    }
    const steps = [];
    for (const step of sitting.steps.splice(0)) {
      if (step.type !== 'frame' || step.sent) steps.push(step);
      else if (steps.at(-1)?.burst?.length < BURST) steps.at(-1).burst.push(step.data);
      else steps.push({ burst: [step.data] });
    }
    return steps;
  });
}

let script = [[], []];

/** The page asks for each burst and reply by its place in the script. */
const stepAt = (place) => script.flat()[Number(place)];
const site = {
  request(request, response) {
    const place = new URL(request.url, 'http://site').searchParams.get('step');
    response.writeHead(200, { 'content-type': place ? 'application/json' : 'text/html' });
    response.end(place ? JSON.stringify(stepAt(place).reply) : PAGE);
  },
  socket: (socket) =>
    socket.on('message', (place) => {
      for (const frame of stepAt(place)?.burst ?? []) socket.send(frame);
    }),
};

/** Each frame is read. If the page `draws`, it also adds a row to a feed, which the search for labels has to follow. */
async function play(steps, first, pause, draws) {
  if (!globalThis.socket) {
    globalThis.socket = Object.assign(new WebSocket(`wss://${location.host}/`), {
      binaryType: 'arraybuffer',
    });
    await new Promise((resolve) => socket.addEventListener('open', resolve));
  }
  const feed = document.getElementById('feed');
  let due = performance.now();
  for (const [place, { type, data, route, request, frames }] of steps.entries()) {
    if (type === 'frame') socket.send(data);
    if (type === 'reply') {
      const [method, path] = route.split(' ');
      await (await fetch(`${path}?step=${first + place}`, { method, body: JSON.stringify(request) })).json();
    }
    if (!frames) continue;
    await new Promise(requestAnimationFrame);
    socket.send(String(first + place));
    let left = frames;
    await new Promise((resolve) => {
      socket.onmessage = ({ data }) => {
        const read = typeof data === 'string' ? JSON.parse(data.replace(/^\d+/, '')) : new Uint8Array(data);
        if (--left === 0) resolve();
        if (!draws) return;
        const item = feed.appendChild(document.createElement('li'));
        for (const textContent of [left, typeof read, '0.00'])
          item.append(Object.assign(document.createElement('span'), { textContent }));
        if (feed.childElementCount > 20) feed.firstElementChild.remove();
      };
    });
    due += pause;
    await new Promise((resolve) => setTimeout(resolve, due - performance.now()));
  }
}

const playPart = (page, part, pause, draws) =>
  page.evaluate(
    play,
    script[part].map(({ burst, reply, ...step }) => ({ ...step, frames: burst?.length })),
    part * script[0].length,
    pause,
    draws,
  );

const witness = await launch('chromium', {
  sites: Object.fromEntries([BARE, ...SITES.map(([, host]) => host)].map((host) => [host, site])),
});

async function setUp(host) {
  const page = await witness.open(`https://${host}/crash`);
  const popup = await turnOn(witness, page);
  await playPart(page, 0, 0);
  await press(popup, 'confirm-fields');
  await popup.close();
  await page.close();
}

try {
  console.log(
    `${CROWD} other players a round, and ${(BURST * 1000) / BURST_MS} frames a second. ± is one standard error.`,
  );
  for (const [name, host, wire] of SITES) {
    script = scriptOf(wire);
    if (wire === CRASH_WIRES.openSource) await setUp(host);
    const playedMs = script[1].filter(({ burst }) => burst).length * BURST_MS;
    console.log(`${name}:`);
    for (const draws of [false, true]) {
      const cost = await costAt(
        witness,
        host,
        '/crash',
        (page) => playPart(page, 0, 0, draws),
        async ({ page, threadMs }) =>
          (100 * (await threadMs(() => playPart(page, 1, BURST_MS, draws)))) / playedMs,
      );
      console.log(
        `  ${draws ? 'with a row drawn for each frame' : 'the socket alone'}, % of the thread: ${cost}`,
      );
    }
  }
} finally {
  await witness.close();
}

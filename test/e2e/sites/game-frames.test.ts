// Two listed sites whose games are in a frame from another host.
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { range } from '../../houses/deal.ts';
import { ASK, FortuneHouse, PROVIDER, pageOf, socketOf } from '../../houses/fortunejack.ts';
import { betOf, FRAME, PAGE, PLAY, WinnaHouse } from '../../houses/winna.ts';
import { BROWSERS, launch, until } from '../harness/index.mjs';
import { readBody } from '../harness/loopback.mjs';
import { openOffer, pressToAsk, waitFor } from '../harness/setup.mjs';

const LOBBY = 'https://fortunejack.com/game/origin.plinko';
const hostOf = (address) => new URL(address).host;
const framing = (address) => `<!doctype html><iframe width="900" height="600" src="${address}"></iframe>`;
const frameOf = (page, address) =>
  until(() => page.frames().find((frame) => frame.url() === address), address);

/** These run in the page. */
async function talk(address, text) {
  window.socket ??= await new Promise((resolve) =>
    new WebSocket(address).addEventListener('open', ({ target }) => resolve(target)),
  );
  socket.send(text);
  await new Promise((resolve) => socket.addEventListener('message', resolve, { once: true }));
}
const post = async (address, body) => void (await (await fetch(address, { method: 'POST', body })).json());
const isTapped = () => !document.dispatchEvent(new CustomEvent('fair-witness:probe', { cancelable: true }));

describe.each(BROWSERS)('%s', (name) => {
  let witness;
  const fortune = new FortuneHouse('plinko');
  const winna = new WinnaHouse('even-table');
  const json = (response, value) =>
    response
      .writeHead(200, { 'content-type': 'application/json', 'access-control-allow-origin': '*' })
      .end(JSON.stringify(value));

  beforeAll(async () => {
    const sites = {
      [hostOf(LOBBY)]: framing(pageOf('plinko')),
      [hostOf(PROVIDER)]: {
        request: (_, response) =>
          response.writeHead(200, { 'content-type': 'text/html' }).end('<!doctype html><p>Plinko'),
        socket: (socket) =>
          socket.on('message', (text) => {
            for (const frame of fortune.answer(String(text))) socket.send(frame);
          }),
      },
      [hostOf(PAGE)]: ({ url }, response) =>
        url === '/api/change-seed'
          ? json(response, winna.changePair())
          : response.writeHead(200, { 'content-type': 'text/html' }).end(`${framing(FRAME)}<div></div>`),
      [hostOf(FRAME)]: '<!doctype html><p>Plinko',
      [hostOf(PLAY)]: async (request, response) =>
        json(response, winna.play(JSON.parse(await readBody(request)))),
    };
    witness = await launch(name, { sites });
  });
  afterAll(() => witness?.close());

  /** Reloads until the scripts that a new permission brings are in the page and its frame. */
  const reloaded = (page, address) =>
    until(async () => {
      await page.reload();
      const frame = await frameOf(page, address);
      return (await page.evaluate(isTapped)) && (await frame.evaluate(isTapped)) && frame;
    }, 'the tap in the frame');

  test("FortuneJack's popup asks for the provider's frame, and shows its session before any seed", async () => {
    const page = await witness.open(LOBBY);
    await witness.allowHost(`${PROVIDER}/*`);
    const popup = await openOffer(witness, page);
    await pressToAsk(witness, popup, 'allow');
    await reloaded(page, pageOf('plinko'));

    const drop = () => chrome.permissions.remove({ origins: ['https://prod02.orbitalgaming.com/*'] });
    await popup.evaluate(drop);
    await waitFor(popup, `details[open] [data-frame="${PROVIDER}"] [data-action="allow-frame"]`);
    await page.bringToFront();
    await pressToAsk(witness, popup, 'allow-frame');
    const frame = await reloaded(page, pageOf('plinko'));

    const { hash } = fortune.pair;
    const { login, bet, rotate } = ASK.plinko;
    for (const text of [login, bet(8), bet(12), bet(9)]) await frame.evaluate(talk, socketOf('plinko'), text);
    await witness.waitForSession(hash, { verdict: 'waiting', rounds: 3, findings: ['return-below-claim'] });
    const shown = await witness.openPopup(page);
    await waitFor(shown, `a[href*="${hash}"]`);
    expect(await waitFor(shown, 'h2')).toBe('FortuneJack');

    fortune.rigsNext = true;
    for (const text of [bet(12), bet(8), rotate('my-own-seed')])
      await frame.evaluate(talk, socketOf('plinko'), text);
    await witness.waitForSession(hash, { verdict: 'mismatch', rounds: 5, findings: ['outcome-mismatch'] });

    const others = await witness.open(`${PROVIDER}/other-casino/plinko/`);
    expect(await others.evaluate(isTapped)).toBe(false);
  });

  test("Winna's bets in the frame are checked by the seeds that the page around it shows", async () => {
    const page = await witness.open(PAGE);
    await witness.allowHost(`${new URL(FRAME).origin}/*`);
    await pressToAsk(witness, await openOffer(witness, page), 'allow');
    const frame = await reloaded(page, FRAME);
    const show = (html) =>
      page.evaluate((markup) => document.querySelector('div').setHTMLUnsafe(markup), html);

    const { hash } = winna.pair;
    await show(winna.dialog());
    const popup = await witness.openPopup(page);
    await until(() => popup.evaluate(() => document.body.textContent.includes('hash is saved')), 'the hash');
    await show('');
    for (const place of range(12))
      await frame.evaluate(post, PLAY, JSON.stringify(betOf(place % 4 ? 0.01 : 0)));
    await witness.waitForSession(hash, { verdict: 'waiting', rounds: 9 });
    await page.evaluate(post, '/api/change-seed', '{}');
    await page.bringToFront();
    await show(winna.dialog());
    await witness.waitForSession(hash, { verdict: 'match', rounds: 9, findings: ['deal-not-described'] });
  });
});

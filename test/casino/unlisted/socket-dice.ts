import { createHmac } from 'node:crypto';
import { WebSocketServer } from 'ws';
import { House, page, serve } from './house.ts';

/** Five hex digits at a time, until they give a number below a million. */
function luckyNumber({ serverSeed, clientSeed }: House, nonce: number): number {
  const digest = createHmac('sha512', serverSeed).update(`${clientSeed}-${nonce}`).digest('hex');
  const numbers = (digest.match(/.{5}/g) ?? []).map((digits) => Number.parseInt(digits, 16));
  return ((numbers.find((number) => number < 1e6) ?? 9999) % 10000) / 100;
}

const markup = (house: House) => `
<p><button id="bet">Бросить</button> <button id="rotate">Обновить</button> <a id="archive" href="/archive">Архив</a></p>
<div><div>Отпечаток</div><div class="value" id="fingerprint">${house.hash}</div></div>
<div><div>Ваша фраза</div><div class="value phrase">${house.clientSeed}</div></div>`;

const SCRIPT = `
const socket = new WebSocket('ws://' + location.host + '/socket.io/');
const emit = (...event) => socket.send('42' + JSON.stringify(event));
socket.onopen = done;
socket.onmessage = ({ data }) => {
  const [event, body] = JSON.parse(data.slice(2));
  if (event === 'changed') $('fingerprint').textContent = body.f;
  if (event !== 'feed') done();
};
$('bet').onclick = () => emit('play', { amount: 10, chance: 50 });
$('rotate').onclick = () => emit('change', {});`;

/**
 * Dice over Socket.IO frames, in Russian, with labels and field names that say nothing: the player has to point.
 * Other players' bets arrive on the same socket, and the seed is revealed on a separate page.
 */
export async function startSocketDice() {
  const house = new House();
  const casino = await serve(house, {
    '/': () => page('ru', 'Кости', markup(house), SCRIPT),
    '/archive': () =>
      page('ru', 'Архив', `<table><tr><td>1</td><td>${house.previous?.serverSeed}</td></tr></table>`),
  });
  new WebSocketServer({ server: casino.server }).on('connection', (socket) => {
    const emit = (...event: unknown[]) => socket.send(`42${JSON.stringify(event)}`);
    socket.on('message', (frame) => {
      const [event] = JSON.parse(String(frame).slice(2));
      emit('feed', { username: 'stranger', amount: 3, roll: 12.34, nonce: 900 });
      if (event === 'play') {
        const lucky = luckyNumber(house, ++house.bets);
        emit('played', {
          k: 1.98,
          v: house.cheats('alter-result') ? (lucky + 50) % 100 : lucky,
          t: Date.now(),
        });
      } else {
        house.rotate();
        emit('changed', { f: house.hash });
      }
    });
  });
  return casino;
}

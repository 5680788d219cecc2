import { Account } from '../account.mjs';
import { CrashGame } from '../crash/game.mjs';
import { connectOpenSource, openSourceChain } from '../crash/open-source-wire.mjs';
import { page } from './house.ts';

const MARKUP = `<p><output id="game"></output> <output id="multiplier"></output></p>
<p><button id="bet">Bet at 1.50×</button> <button id="out">Cash out</button></p>`;

const SCRIPT = `
const socket = new WebSocket(location.origin.replace('http', 'ws') + '/socket.io/');
let calls = 0;
const call = (...event) => socket.send('42' + calls++ + JSON.stringify(event));
socket.onopen = () => call('join', {});
socket.onmessage = ({ data }) => {
  const [event, body] = JSON.parse(data.replace(/^\\d+/, ''));
  if (body?.game_id) $('game').textContent = document.body.dataset.round = body.game_id;
  if (event === 'game_tick') $('multiplier').textContent = Math.exp(body * 0.00006).toFixed(2) + '×';
  if (data.startsWith('43')) done();
};
$('bet').onclick = () => call('place_bet', 100, 150);
$('out').onclick = () => call('cash_out');`;

/** The practice casino's crash as an unlisted site, for `serveSites`. It shows no seed, and no hash on screen. */
export function createChainCrash(secret: string) {
  const crash = new CrashGame(openSourceChain(secret), secret);
  const account = new Account('practice-player', secret);
  return {
    crash,
    account,
    request: (_, response) =>
      response.writeHead(200, { 'content-type': 'text/html' }).end(page('en', 'Rocket', MARKUP, SCRIPT)),
    socket(socket) {
      const { receive, close } = connectOpenSource(crash, account, (frame) => socket.send(frame));
      socket.on('message', (frame) => receive(String(frame))).on('close', close);
    },
  };
}

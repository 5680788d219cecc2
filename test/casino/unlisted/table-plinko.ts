import { createHmac } from 'node:crypto';
import { shaved } from '../pay-tables.mjs';
import { House, page, serve } from './house.ts';

const ROWS = 8;
const TABLE = [5.6, 2.1, 1.1, 1, 0.5, 1, 1.1, 2.1, 5.6];

const markup = (claim: string) => `
<p>${claim}</p><p id="slots"></p>
<p><button id="bet">Drop</button> <button id="rotate">New seeds</button> <output id="shown"></output></p>
<label>Server seed hash <input id="h" readonly></label><label>Client seed <input id="c" readonly></label>
<label>Nonce <input id="n" readonly></label>
<label>Cheat switch <select id="cheat"><option value="">Off</option><option value="shave-table">Shave the table</option></select></label>`;

const SCRIPT = `
const get = (path) => fetch(path).then((reply) => reply.json());
const show = (seeds) => { $('h').value = seeds.serverSeedHash; $('c').value = seeds.clientSeed; $('n').value = seeds.nonce; };
const drawSlots = async () => {
  const { payouts } = await get('/api/plinko/config');
  $('slots').textContent = payouts?.low[${ROWS}].map((pay) => pay + 'x').join(' ') ?? '';
};
get('/api/fairness').then(show).then(drawSlots).then(done);
$('bet').onclick = async () => {
  $('shown').value = (await post('/api/plinko/bet', { amount: 10, rows: ${ROWS}, risk: 'low' })).multiplier + 'x';
  done();
};
$('rotate').onclick = () => post('/api/rotate').then(show).then(done);
$('cheat').onchange = () => post('/practice', { cheat: $('cheat').value }).then(drawSlots).then(done);`;

/** Plinko whose seeds are always honest. It advertises its return and sends its pay table, unless it is `silent`. */
export function startTablePlinko({ silent = false } = {}) {
  const house = new House();
  const seeds = () => ({ serverSeedHash: house.hash, clientSeed: house.clientSeed, nonce: house.bets });
  const table = (): number[] => (house.cheat === 'shave-table' ? shaved(TABLE) : TABLE);
  return serve(house, {
    '/': () => page('en', 'Plinko', markup(silent ? '' : 'House edge 1%'), SCRIPT),
    '/api/fairness': seeds,
    '/api/plinko/config': () => (silent ? {} : { rtp: 99, payouts: { low: { [ROWS]: table() } } }),
    '/api/plinko/bet': ({ amount }) => {
      const nonce = house.bets++;
      const digest = createHmac('sha256', house.serverSeed).update(`${house.clientSeed}:${nonce}:0`).digest();
      const path = Array.from({ length: ROWS }, (_, row) => digest.readUInt32BE(4 * row) >>> 31);
      const slot = path.reduce((sum, turn) => sum + turn);
      const multiplier = table()[slot] as number;
      const payout = Number((Number(amount) * multiplier).toFixed(8));
      return { id: `p${house.hash.slice(0, 6)}${nonce}`, nonce, path, slot, multiplier, payout };
    },
    '/api/rotate': () => ({ previousServerSeed: house.rotate().serverSeed, ...seeds() }),
    '/practice': ({ cheat }) => {
      house.cheat = cheat === 'shave-table' ? cheat : undefined;
      return {};
    },
  });
}

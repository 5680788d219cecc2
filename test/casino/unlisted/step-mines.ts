import { createHmac } from 'node:crypto';
import { House, page, serve } from './house.ts';

function layMines({ serverSeed, clientSeed }: House, nonce: number, count: number): number[] {
  const tiles = Array.from({ length: 25 }, (_, tile) => tile);
  return Array.from({ length: count }, (_, index) => {
    const block = createHmac('sha256', serverSeed)
      .update(`${clientSeed}:${nonce}:${index >> 3}`)
      .digest();
    const float = block.readUInt32BE((index % 8) * 4) / 2 ** 32;
    return tiles.splice(Math.floor(float * tiles.length), 1)[0] as number;
  });
}

const MARKUP = `
<p><button id="bet">Jugar</button> <button id="rotate">Cambiar semilla</button></p>
<dl><dt>Hash de la semilla del servidor</dt><dd><code id="h">Se mostrará al cargar la partida</code></dd>
<dt>Semilla del servidor</dt><dd><code id="s">Oculta hasta que la cambies</code></dd>
<dt>Semilla del cliente</dt><dd><code id="c"></code></dd>
<dt>Nonce</dt><dd><code id="n"></code></dd></dl>`;

const SCRIPT = `
const ask = (path, fields = {}) => new Promise((answered) => {
  const request = new XMLHttpRequest();
  request.open('POST', path);
  request.setRequestHeader('content-type', 'application/x-www-form-urlencoded');
  request.onload = () => answered(JSON.parse(request.responseText).data);
  request.send(new URLSearchParams(fields).toString());
});
const show = (seeds) => { $('h').textContent = seeds.commitment; $('c').textContent = seeds.client_seed; $('n').textContent = 0; };
setTimeout(() => ask('/seeds.php').then(show).then(done), 100);
$('bet').onclick = async () => {
  const { game_id } = await ask('/start.php', { bet: '0.50', mine_count: 5 });
  let step = await ask('/reveal.php', { game_id, tile_index: 7 });
  if (!step.hit_mine) step = await ask('/reveal.php', { game_id, tile_index: 12 });
  if (!step.hit_mine) await ask('/cashout.php', { game_id });
  done();
};
$('rotate').onclick = async () => {
  const seeds = await ask('/rotate.php');
  show(seeds);
  $('s').textContent = seeds.server_seed;
  done();
};`;

/**
 * Mines over XMLHttpRequest and form fields, in Spanish. A round is split over start, picks and cash-out, no
 * reply has a nonce, the board is 25 booleans, prose stands in for the hash, and a rotation shows the new hash
 * beside the old seed.
 */
export function startStepMines() {
  const house = new House();
  let game = { id: 100, mines: [] as number[] };
  const seeds = () => ({ commitment: house.hash, client_seed: house.clientSeed });
  const board = () => Array.from({ length: 25 }, (_, tile) => game.mines.includes(tile));
  return serve(house, {
    '/': () => page('es', 'Minas', MARKUP, SCRIPT),
    '/seeds.php': () => ({ data: seeds() }),
    '/start.php': ({ mine_count }) => {
      const mines = layMines(house, house.bets++, Number(mine_count));
      if (house.cheats('alter-result'))
        mines[0] = [7, 12, 0, 1, 2, 3].find((tile) => !mines.includes(tile)) as number;
      game = { id: game.id + 1, mines };
      return { data: { game_id: game.id, status: 'active' } };
    },
    '/reveal.php': ({ tile_index }) => ({
      data: game.mines.includes(Number(tile_index))
        ? { hit_mine: true, board: board() }
        : { hit_mine: false, multiplier: 1.24 },
    }),
    '/cashout.php': () => ({ data: { payout: 0.78, board: board() } }),
    '/rotate.php': () => ({ data: { server_seed: house.rotate().serverSeed, ...seeds() } }),
  });
}

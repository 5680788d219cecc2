import { play, readOpenBet, switches } from './client.js';
import { $ } from './dom.js';
import { act } from './frame.js';

const form = $('#mines form');
const cashOut = $('[data-testid="cashout-button"]');

const tiles = Array.from({ length: 25 }, (_, index) => {
  const tile = document.createElement('button');
  Object.assign(tile.dataset, { testid: `game-tile-${index + 1}`, gameTileIndex: index });
  tile.onclick = () => move('mines/next', { fields: [index] });
  return tile;
});

/** A move that fails may still have been made, so the page then asks what is open. */
function move(path, request) {
  act(async () => {
    try {
      draw(await play(path, request));
    } catch (error) {
      draw(await readOpenBet('mines'));
      throw error;
    }
  });
}

function draw(bet) {
  const { rounds = [], mines } = bet?.state ?? {};
  const picks = rounds.map(({ field }) => field);
  const shown = [...(mines ?? [])];
  if (mines && switches.has('draw-other-board')) {
    const free = tiles.findIndex((_, index) => !mines.includes(index) && !picks.includes(index));
    shown[mines.findIndex((mine) => !picks.includes(mine))] = free;
  }
  for (const [index, tile] of tiles.entries()) {
    const revealed = picks.includes(index);
    const status = shown.includes(index) ? 'mine' : revealed || mines ? 'gem' : 'idle';
    Object.assign(tile.dataset, { gameTileStatus: status, revealed, selected: false });
    tile.className = `tile ${status}`;
    tile.ariaLabel = `Tile ${index + 1}, ${status === 'idle' ? 'closed' : status}`;
    tile.disabled = revealed || !bet?.active;
    tile.innerHTML =
      status === 'idle'
        ? ''
        : `<svg data-testid="${status}" viewBox="0 0 32 32"><use href="#${status}"/></svg>`;
  }
  const multiplier = `${(rounds.at(-1)?.payoutMultiplier ?? 1).toFixed(2)}×`;
  form.elements.bet.hidden = Boolean(bet?.active);
  cashOut.hidden = !bet?.active;
  cashOut.disabled = picks.length === 0;
  cashOut.textContent = picks.length === 0 ? 'Open a tile' : `Cash out ${multiplier}`;
  const ending = mines?.includes(picks.at(-1)) ? 'A mine.' : `Cashed out at ${multiplier}`;
  $('#mines output').textContent = mines ? ending : '';
}

export async function startMines() {
  $('[data-testid="game-mines-board"]').append(...tiles);
  form.onsubmit = (event) => {
    event.preventDefault();
    const request = { amount: form.amount.valueAsNumber, minesCount: form.count.valueAsNumber };
    move('mines/bet', request);
  };
  cashOut.onclick = () => move('mines/cashout');
  draw(await readOpenBet('mines'));
}

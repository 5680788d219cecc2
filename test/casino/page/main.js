import * as client from './client.js';
import { showBet, showFairness } from './dialogs.js';
import { startDice } from './dice.js';
import { $ } from './dom.js';
import { act, refresh } from './frame.js';
import { startMines } from './mines.js';
import { startMore } from './more.js';

const GAMES = ['mines', 'dice', 'more'];

// Any request can be made through this, by the tests or from the console.
globalThis.casino = { ...client, showBet };

function showGame(shown) {
  for (const game of GAMES) {
    $(`#${game}`).hidden = game !== shown;
    $(`#tab-${game}`).ariaPressed = game === shown;
  }
  history.replaceState(null, '', `/casino/${shown === 'more' ? 'home' : `games/${shown}`}${location.search}`);
}

for (const game of GAMES) $(`#tab-${game}`).onclick = () => showGame(game);
$('#open-fairness').onclick = () => act(showFairness);
$('#cheat').onchange = ({ target }) => act(() => refresh({ cheat: target.value }));
$('#history').onclick = ({ target }) => {
  if (target.matches('button')) act(() => showBet(target.closest('tr').dataset.testId));
};

showGame({ '/casino/games/dice': 'dice', '/casino/home': 'more' }[location.pathname] ?? 'mines');
startDice();
startMore();
act(() => Promise.all([refresh().then(startMines), client.connect()]));

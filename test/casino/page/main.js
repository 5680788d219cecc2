import * as client from './client.js';
import { showBet, showFairness } from './dialogs.js';
import { startDice } from './dice.js';
import { $ } from './dom.js';
import { act, refresh } from './frame.js';
import { startMines } from './mines.js';

// The games without a screen here are played through this, by the tests or from the console.
globalThis.casino = { ...client, showBet };

function showGame(shown) {
  for (const game of ['mines', 'dice']) {
    $(`#${game}`).hidden = game !== shown;
    $(`#tab-${game}`).ariaPressed = game === shown;
  }
  history.replaceState(null, '', `/casino/games/${shown}${location.search}`);
}

$('#tab-mines').onclick = () => showGame('mines');
$('#tab-dice').onclick = () => showGame('dice');
$('#open-fairness').onclick = () => act(showFairness);
$('#cheat').onchange = ({ target }) => act(() => refresh({ cheat: target.value }));
$('#history').onclick = ({ target }) => {
  if (target.matches('button')) act(() => showBet(target.closest('tr').dataset.testId));
};

showGame(location.pathname.endsWith('/dice') ? 'dice' : 'mines');
startDice();
act(() => Promise.all([refresh().then(startMines), client.connect()]));

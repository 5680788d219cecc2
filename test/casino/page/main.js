import * as client from './client.js';
import { showCrash, startCrash } from './crash.js';
import { showBet, showFairness } from './dialogs.js';
import { startDice } from './dice.js';
import { $ } from './dom.js';
import { act, refresh } from './frame.js';
import { startMines } from './mines.js';
import { startMore } from './more.js';
import { startPlinko } from './plinko.js';

const GAMES = ['mines', 'dice', 'plinko', 'crash', 'more'];

// Any request can be made through this, by the tests or from the console.
globalThis.casino = { ...client, showBet };

const pathOf = (game) => (game === 'more' ? '/casino/home' : `/casino/games/${game}`);

function showGame(shown) {
  for (const game of GAMES) {
    $(`#${game}`).hidden = game !== shown;
    $(`#tab-${game}`).ariaPressed = game === shown;
  }
  if (shown === 'crash') act(showCrash);
  history.replaceState(null, '', pathOf(shown) + location.search);
}

for (const game of GAMES) $(`#tab-${game}`).onclick = () => showGame(game);
$('#open-fairness').onclick = () => act(showFairness);
$('#cheat').onchange = ({ target }) => act(() => refresh({ cheat: target.value }));
$('#history').onclick = ({ target }) => {
  if (target.matches('button')) act(() => showBet(target.closest('tr').dataset.testId));
};

showGame(GAMES.find((game) => pathOf(game) === location.pathname) ?? 'mines');
startCrash();
startDice();
startPlinko();
startMore();
act(() => Promise.all([refresh().then(startMines), client.connect()]));

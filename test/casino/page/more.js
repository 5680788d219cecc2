// The games that have no screen: a button plays one whole round.
import { play } from './client.js';
import { $, money } from './dom.js';
import { act } from './frame.js';
import { playRound } from './rounds.js';

async function playOne({ value, textContent }) {
  const { payout = 0 } = await playRound(play, value);
  $('#more output').textContent = `${textContent} paid ${money(payout)}`;
  $('#more output').className = payout > 1 ? 'won' : '';
}

export function startMore() {
  $('#more').onclick = ({ target }) => {
    if (target.matches('button')) act(() => playOne(target));
  };
}

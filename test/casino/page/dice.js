import { play } from './client.js';
import { $ } from './dom.js';
import { act } from './frame.js';

const form = $('#dice form');

function drawOdds() {
  const target = form.elements.target.valueAsNumber;
  $('#dice').style.setProperty('--target', `${target}%`);
  $('#odds').textContent = `Over ${target} pays ${(99 / (100 - target)).toFixed(4)}×`;
}

async function roll() {
  const target = form.elements.target.valueAsNumber;
  const bet = await play('dice/roll', { amount: form.amount.valueAsNumber, target, condition: 'above' });
  $('#roll').textContent = bet.state.result.toFixed(2);
  $('#roll').className = bet.payoutMultiplier > 0 ? 'won' : 'lost';
  $('#dice').style.setProperty('--roll', `${bet.state.result}%`);
}

export function startDice() {
  form.oninput = drawOdds;
  form.onsubmit = (event) => {
    event.preventDefault();
    act(async () => {
      for (let left = Number(event.submitter?.value ?? 1); left > 0; left--) await roll();
    });
  };
  drawOdds();
}

import { play, switches } from './client.js';
import { $ } from './dom.js';
import { act } from './frame.js';

const form = $('#dice form');
const { condition } = form.elements;

function drawOdds() {
  const target = form.elements.target.valueAsNumber;
  const [side, chance] = condition.value === 'above' ? ['Over', 100 - target] : ['Under', target];
  $('#dice').style.setProperty('--target', `${target}%`);
  $('#dice').dataset.condition = condition.value;
  $('#odds').textContent = `${side} ${target} pays ${(99 / chance).toFixed(4)}×`;
}

/** This cheat refuses the same bet for ever, so the page turns to the side that it will take. */
function afterRefusal(error) {
  if (!switches.has('refuse-wins')) throw error;
  condition.value = condition.value === 'above' ? 'below' : 'above';
  drawOdds();
  $('#error').textContent = error.message;
}

async function roll() {
  const target = form.elements.target.valueAsNumber;
  const bet = await play('dice/roll', {
    amount: form.amount.valueAsNumber,
    target,
    condition: condition.value,
  });
  $('#roll').textContent = bet.state.result.toFixed(2);
  $('#roll').className = bet.payoutMultiplier > 0 ? 'won' : 'lost';
  $('#dice').style.setProperty('--roll', `${bet.state.result}%`);
}

export function startDice() {
  form.oninput = drawOdds;
  form.onsubmit = (event) => {
    event.preventDefault();
    act(async () => {
      for (let left = Number(event.submitter?.value ?? 1); left > 0; left--) await roll().catch(afterRefusal);
    });
  };
  drawOdds();
}

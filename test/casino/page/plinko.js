import { play } from './client.js';
import { $ } from './dom.js';
import { act } from './frame.js';

const form = $('#plinko form');

async function drop() {
  const request = { amount: form.amount.valueAsNumber, rows: 16, risk: 'low' };
  const { payoutMultiplier, state } = await play('plinko/bet', request);
  const landed = state.path.filter((turn) => turn === 'R').length;
  $('#ball').textContent = `${payoutMultiplier}×`;
  $('#ball').className = payoutMultiplier > 1 ? 'won' : 'lost';
  for (const [slot, item] of [...$('#slots').children].entries()) item.ariaCurrent = slot === landed;
}

export function startPlinko() {
  form.onsubmit = (event) => {
    event.preventDefault();
    act(async () => {
      for (let left = Number(event.submitter?.value ?? 1); left > 0; left--) await drop();
    });
  };
}

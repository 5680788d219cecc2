import { lookUpBet, readPair, rotatePair, switches } from './client.js';
import { $, copyOf } from './dom.js';
import { act } from './frame.js';

/** Values are set as properties, as a framework sets them, so they never show as attributes. */
function fill(dialog, values) {
  for (const [name, value] of Object.entries(values)) {
    const input = dialog.querySelector(`[data-value="${name}"]`);
    input.value = value ?? '';
    input.parentElement.hidden = value === undefined;
  }
}

export function open(template, values) {
  $('dialog')?.remove();
  const dialog = copyOf(template).firstElementChild;
  fill(dialog, values);
  dialog.onclose = dialog.querySelector('[data-testid="game-modal-close"]').onclick = () => dialog.remove();
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

function pairValues({ activeClientSeed, activeServerSeed: { seedHash, nextSeedHash, nonce } }) {
  const shownHash = switches.has('draw-other-hash') ? [...seedHash].reverse().join('') : seedHash;
  const suggestion = crypto.randomUUID().slice(0, 8);
  return { a: activeClientSeed.seed, b: shownHash, c: nonce, d: suggestion, e: nextSeedHash };
}

export async function showFairness() {
  const dialog = open('#fairness-dialog', pairValues(await readPair()));
  dialog.querySelector('form').onsubmit = (event) => {
    event.preventDefault();
    act(async () => {
      fill(dialog, pairValues(await rotatePair(event.target.querySelector('input').value)));
      dialog.querySelector('[role="status"]').textContent =
        'Changed. Open an earlier bet to see the old seed.';
    });
  };
}

export async function showBet(id) {
  const { iid, serverSeed, clientSeed, nonce } = await lookUpBet(id);
  const seed = serverSeed.seed ?? 'Hidden until you change your seed';
  open('#bet-dialog', { a: seed, b: serverSeed.seedHash, c: clientSeed.seed, d: nonce, e: iid });
}

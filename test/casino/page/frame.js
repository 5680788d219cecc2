// Everything around the games: the balance, the history, the pay table, the cheat switch and errors.
import { listBets, readPractice } from './client.js';
import { $, copyOf, money } from './dom.js';

let busy = 0;
let armed;

function drawHistory(history) {
  const rows = history.map(({ iid, bet: { id, game, amount, payout } }) => {
    const row = copyOf('#history-row').firstElementChild;
    row.dataset.testId = id;
    const texts = [game.replace(/[A-Z]/, ' $&'), iid, money(amount), money(payout)];
    for (const [at, text] of texts.entries()) row.cells[at].textContent = text;
    row.cells[3].classList.toggle('won', payout > amount);
    return row;
  });
  $('#history').replaceChildren(...rows);
  $('#no-bets').hidden = rows.length > 0;
}

function listCheats(select, cheats) {
  for (const [name, { group, label }] of Object.entries(cheats)) {
    if (select.lastElementChild.label !== group) {
      select.append(Object.assign(document.createElement('optgroup'), { label: group }));
    }
    select.lastElementChild.append(new Option(label, name));
  }
}

function drawCheat({ cheats, switches }, wasChosen) {
  const select = $('#cheat');
  if (!$('#cheat optgroup')) listCheats(select, cheats);
  const name = switches.find((on) => on in cheats);
  select.value = name ?? '';
  select.parentElement.classList.toggle('rigged', Boolean(name));
  if (name) $('#cheat-hint').textContent = cheats[name].hint;
  else if (wasChosen) $('#cheat-hint').textContent = 'The casino deals honestly.';
  else if (armed) $('#cheat-hint').textContent = `Done: “${cheats[armed].label}”. Is it caught?`;
  armed = name;
}

function drawSlots(slots) {
  const list = $('#slots');
  while (list.children.length < slots.length) list.append(document.createElement('li'));
  for (const [slot, pays] of slots.entries()) list.children[slot].textContent = `${pays}×`;
}

export async function refresh(change) {
  const state = await readPractice(change);
  $('#balance').textContent = money(state.balance);
  drawCheat(state, Boolean(change));
  drawSlots(state.slots);
  drawHistory(await listBets());
}

/** Runs what the player asked for, shows its failure, and brings the frame up to date. */
export async function act(work) {
  document.body.dataset.busy = ++busy;
  $('#error').textContent = '';
  try {
    await work().finally(refresh);
  } catch (error) {
    ($('dialog [role="alert"]') ?? $('#error')).textContent = error.message;
  } finally {
    document.body.dataset.busy = --busy;
  }
}

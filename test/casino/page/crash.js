import { connect, graphql } from './client.js';
import { open } from './dialogs.js';
import { $, money } from './dom.js';
import { act } from './frame.js';

const BET = `mutation MultiplayerCrashBet($amount: Float!, $currency: CurrencyEnum!, $cashoutAt: Float!) {
  multiplayerCrashBet(amount: $amount, currency: $currency, cashoutAt: $cashoutAt) { ...Bet } }`;
const CASH_OUT = 'mutation MultiplayerCrashCashout { multiplayerCrashCashout { ...Bet } }';
const HISTORY = 'query CrashGameListHistory { crashGameList { id startTime crashpoint hash { id hash } } }';
const OPEN_BET = 'query CrashGameInitAuth { user { id activeCrashBet { ...Bet } } }';
const PHASES = { starting: 'Place your bet', in_progress: '', crash: 'Crashed' };
const PLAYERS_SHOWN = 7;

const section = $('#crash');
const form = $('#crash form');
const betButton = $('#crash [type="submit"]');
let subscribed;
let mine;
let isQueued = false;

const times = (multiplier) => `${(Math.floor(multiplier * 100 + 1e-4) / 100).toFixed(2)}×`;
const element = (name, textContent, className = '') =>
  Object.assign(document.createElement(name), { textContent, className });

function drawButtons() {
  const isOpen = mine?.result === 'pending';
  betButton.hidden = isOpen;
  betButton.disabled = isQueued;
  betButton.textContent = section.dataset.status === 'starting' ? 'Bet' : 'Bet next round';
  $('#crash-out').hidden = !isOpen;
  $('#crash-out').disabled = section.dataset.status !== 'in_progress';
}

function drawOwn(bet) {
  mine = bet;
  const output = $('#crash form output');
  output.textContent = bet && bet.result !== 'pending' ? `Paid ${money(bet.payout)}` : '';
  output.className = bet?.payout > 0 ? 'won' : 'lost';
  drawButtons();
}

function drawPlayer({ id, user, amount, payoutMultiplier }) {
  const row = document.getElementById(id) ?? Object.assign(element('li'), { id });
  const figure = payoutMultiplier ? element('span', times(payoutMultiplier), 'won') : money(amount);
  row.replaceChildren(element('span', user.name), figure);
  if (!row.isConnected && $('#crowd').childElementCount < PLAYERS_SHOWN) $('#crowd').append(row);
}

async function placeBet() {
  const { amount, target } = form.elements;
  drawOwn(
    await graphql(BET, { amount: amount.valueAsNumber, currency: 'usdt', cashoutAt: target.valueAsNumber }),
  );
}

function drawRound({ id, status, multiplier, cashedIn }) {
  if (section.dataset.round !== id) $('#crowd').replaceChildren();
  Object.assign(section.dataset, { round: id, status });
  for (const bet of cashedIn) drawPlayer(bet);
  const reach = 1 - 1 / multiplier;
  $('#crash path').setAttribute('d', `M0 60 Q${reach * 75} 60 ${reach * 100} ${60 - reach * 60} V60z`);
  $('#multiplier').textContent = times(multiplier);
  $('#crash-phase').textContent = PHASES[status];
  if (status === 'starting' && isQueued) {
    isQueued = false;
    act(placeBet);
  }
  drawButtons();
}

function onEvent(event) {
  if (event.status) return drawRound(event);
  drawPlayer(event);
  if (event.id === mine?.id && event.result !== 'pending') act(async () => drawOwn(event));
}

async function subscribe() {
  drawOwn((await graphql(OPEN_BET)).activeCrashBet);
  const socket = await connect();
  socket.onmessage = ({ data }) => {
    const event = JSON.parse(data).payload.data.crash?.event;
    if (event) onEvent(event);
  };
  const query = 'subscription Crash { crash { event { ...Round ...Bet } } }';
  socket.send(JSON.stringify({ id: crypto.randomUUID(), type: 'subscribe', payload: { query } }));
}

async function showHistory() {
  const rounds = await graphql(HISTORY);
  const table = open('#crash-dialog', {}).querySelector('table');
  for (const { crashpoint, hash } of rounds)
    table.insertRow().append(element('td', times(crashpoint)), element('td', hash.hash));
}

/** The rounds begin when the game is first shown. */
export function showCrash() {
  subscribed ??= subscribe();
  return subscribed;
}

export function startCrash() {
  form.onsubmit = (event) => {
    event.preventDefault();
    isQueued = section.dataset.status !== 'starting';
    if (isQueued) drawButtons();
    else act(placeBet);
  };
  $('#crash-out').onclick = () => act(async () => drawOwn(await graphql(CASH_OUT)));
  $('#crash-history').onclick = () => act(showHistory);
}

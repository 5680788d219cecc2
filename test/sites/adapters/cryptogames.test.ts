// @vitest-environment happy-dom
import { beforeEach, expect, test } from 'vitest';
import { createCryptoGamesAdapter } from '../../../src/sites/cryptogames/adapter.ts';
import { sessionOf, UNREADABLE } from './session.ts';

const hashOf = (n) => String(n).repeat(64);
const seedOf = (n) => `s${n}`.repeat(20);
const link = (n) => ({
  PreviousServerSeedSHA256: hashOf(n),
  PreviousServerSeed: seedOf(n),
  PreviousClientSeed: `client${n}`,
  NextServerSeedSHA256: hashOf(n + 1),
});
const IDS = ['txtLastServerSeed256', 'txtLastServerSeed', 'txtLastClientSeed', 'txtNextServerSeed256'];
function fill(values) {
  for (const [index, value] of values.entries()) if (value) document.getElementById(IDS[index]).value = value;
}

let site;
beforeEach(() => {
  site = sessionOf(createCryptoGamesAdapter());
  document.body.innerHTML = IDS.map((id) => `<input id="${id}" readonly>`).join('');
});

test('a dice bet is dealt under the hash before it, and the panel adds nothing twice', () => {
  const scope = 'dice/bitcoin';
  site.look('/dice/bitcoin');
  expect(site.call('POST /stats.asmx/GetFairDice', '{idc:"BTC"}', { d: JSON.stringify(link(1)) })).toEqual([
    { kind: 'pair', scope, hash: hashOf(2) },
  ]);
  const reply = {
    d: { ...link(2), id: 77, roll: 24.895, bet: '0.001', result: true, longid: 'account-0123456789' },
  };
  expect(site.call('POST /any/where', '{longid:"account-0123456789", clientseed:"sent-1"}', reply)).toEqual([
    {
      kind: 'round',
      id: '77',
      game: 'dice',
      scope,
      sent: { game: 'dice', params: {} },
      params: {},
      outcome: { roll: 24.895 },
      amount: '0.001',
      currency: 'bitcoin',
      hash: hashOf(2),
      serverSeed: seedOf(2),
      clientSeed: 'client2',
      sentClientSeed: 'sent-1',
    },
    { kind: 'pair', scope, hash: hashOf(3) },
  ]);
  for (const n of [1, 2]) {
    fill(Object.values(link(n)));
    expect(site.look('/dice/bitcoin')).toEqual([]);
  }
});

test('Minesweeper is read from the panel once all its inputs have changed', () => {
  const scope = 'minesweeper/playmoney';
  const look = () => site.look('/minesweeper/playmoney');
  fill(Object.values(link(1)));
  expect(look()).toEqual([{ kind: 'pair', scope, hash: hashOf(2) }]);
  fill([undefined, undefined, undefined, hashOf(3)]);
  expect([...look(), ...look()]).toEqual([]);
  fill(Object.values(link(2)));
  expect(look()).toEqual([
    {
      kind: 'round',
      id: `~${'2'.repeat(16)}`,
      game: 'mines',
      scope,
      currency: 'playmoney',
      params: {},
      hash: hashOf(2),
      serverSeed: seedOf(2),
      clientSeed: 'client2',
    },
    { kind: 'pair', scope, hash: hashOf(3) },
  ]);
});

test('a refusal, a renamed roll and the bot API', () => {
  site.look('/dice/bitcoin');
  expect(site.call('POST /bet', { clientseed: 'a' }, { d: { ...link(1), result: false } })).toMatchObject([
    { kind: 'unanswered', answer: 'refusal', sentClientSeed: 'a' },
  ]);
  expect(site.call('POST /bet', { clientseed: 'a' }, { d: { ...link(1), rolled: 5 } }).at(-1)).toEqual(
    UNREADABLE,
  );
  expect(site.call('POST /v1/placebet/btc/KEY', { ClientSeed: 'a' }, link(2))).toEqual([]);
});

test.each([
  [
    'a form',
    'idc=BTC&bet=0.5&multiplier=4&under_over=1&clientseed=s',
    1.5,
    { condition: 'over', target: 75.249 },
    '2',
  ],
  [
    'JavaScript',
    '{longid:"9",bet:"0.5",multiplier:4,under_over:"2",clientseed:"s"}',
    -0.5,
    { condition: 'under', target: 24.75 },
    '0',
  ],
])('a dice bet in %s gives its terms, and its profit the payout', (_, request, win, params, payout) => {
  site.look('/dice/bitcoin');
  const [round] = site.call('POST /bet', request, { d: { ...link(1), roll: 80, win, result: true } });
  expect(round).toMatchObject({ sent: { params, amount: '0.5' }, params, amount: '0.5', payout });
});

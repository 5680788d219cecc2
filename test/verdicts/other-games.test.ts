// Games and dialogs beside the ones that the houses play, in the shapes that public clients give them.
import { describe, expect, test } from 'vitest';
import { floatsOf, range, sha256 } from '../houses/deal.ts';
import { OriginalsTable } from '../houses/originals-table.ts';
import { logOf } from '../houses/perform.ts';
import { Player, planRound } from '../houses/player.ts';
import { SITES } from '../houses/sites.ts';
import { post } from '../houses/wire.ts';

const statesOf = ({ rounds }) => rounds.map(({ state }) => state);

describe('at Stake', () => {
  async function amongDice(between) {
    const table = await OriginalsTable.open('other games');
    await table.bets('dice', 2);
    await between(table);
    await table.bets('dice', 2);
    const session = await table.reveal();
    return [statesOf(session).join(' '), session.findings, (await table.rig.sessions()).length];
  }
  const UNDISTURBED = ['match match match match', [], 1];
  const bet = (id, game, active = false) => ({ id, game, active, amount: 1, payout: 0, currency: 'usdt' });

  test("Stake Engine's seeds are not the account's, also while their dialog fades", async () => {
    const dialog = (seed) => `<div role="dialog">
      <label>Active Client Seed <input readonly value="${seed}"></label>
      <label>Active Server Seed (Hashed) <input readonly value="${sha256(seed)}"></label>
      <label>Total bets made with pair <input readonly value="0"></label><button>Change</button></div>`;
    const result = await amongDice(async ({ tab }) => {
      tab.route('?tab=seeds&game=1&modal=fairnessStakeEngine');
      await tab.show(dialog('slot'));
      await tab.click('button');
      await tab.show(dialog('rotated'), 120);
      tab.route('?');
      await tab.show(dialog('rotated'));
      await tab.show('');
    });
    expect(result).toEqual(UNDISTURBED);
  });

  test('Zoo takes no nonce', async () => {
    const result = await amongDice(async ({ tab }) => {
      await tab.call('POST /_api/casino/zoo/bet', { amount: 1 }, { zooBet: bet('a', 'zoo') });
      const query = 'mutation ZooBet { zooBet(amount: $amount) { id } }';
      await tab.call('POST /_api/graphql', { query }, { data: { zooBet: bet('b', 'zoo') } });
    });
    expect(result).toEqual(UNDISTURBED);
  });

  test.each([
    ['slots-tome-of-life/bonus', 'slotsTomeOfLifeBonusBuyInBet', 'slotsTomeOfLife'],
    ['new-slot/buy', 'newSlotBuy', 'newSlot'],
  ])('a stake on %s takes a nonce, though it is answered as active', async (route, field, game) => {
    const result = await amongDice(async (table) => {
      table.nonce++;
      await table.tab.call(`POST /_api/casino/${route}`, { amount: 1 }, { [field]: bet('a', game, true) });
    });
    expect(result).toEqual(['match match unknown-game match match', [], 1]);
  });
});

test.each([
  ['blackjack', ({ nonce }) => ({ id: 1, nonce, blackjack: { available_actions: [] } })],
  ['video-poker', () => ({ hand_id: 1, status: 0 })],
])('at Duel a hand of %s keeps the nonces of mines in step', async (game, handOf) => {
  const player = new Player(SITES.duel, 'cards');
  const playMines = () => range(5).map((variant) => player.play(planRound(SITES.duel, 'mines', variant)));
  player.sitDown();
  playMines();
  const data = handOf({ nonce: player.house.pair().bets++ });
  player.note({ event: 'exchange', request: post(`/api/v2/${game}`, { amount: '1' }), reply: { data } });
  playMines();
  player.reveal();
  const [session] = await logOf(player);
  expect([session.alarms, statesOf(session).filter((state) => state !== 'match')]).toEqual([
    [],
    ['unknown-game'],
  ]);
  expect(session.rounds).toHaveLength(11);
});

describe("Shuffle's blackjack", () => {
  function total(cards) {
    const pips = cards.map((card) => (card >= 48 ? 1 : Math.min(10, 2 + Math.floor(card / 4))));
    const hard = pips.reduce((sum, pip) => sum + pip);
    return hard <= 11 && pips.includes(1) ? hard + 10 : hard;
  }

  /** The player draws to 17. `seats` says where the first four cards go, and `twist` alters the last table. */
  function playHand(player, seats, twist = (table) => table) {
    const pair = player.house.pair();
    const nonce = ++pair.bets;
    const float = floatsOf({ ...pair, nonce });
    const next = () => Math.floor(float() * 52);
    const first = range(4).map(next);
    const [main, dealer] = ['P', 'D'].map((seat) => first.filter((_, index) => seats[index] === seat));
    const tables = [];
    const send = (field, data, table, payout?) => {
      tables.push({ action: { blackjack: structuredClone(table) } });
      const completedAt = payout === undefined ? null : '2026-01-01T00:00:00.000Z';
      const bet = {
        id: `hand-${nonce}`,
        amount: '1',
        currency: 'USDT',
        payout: String(payout ?? 0),
        completedAt,
      };
      const query = `mutation { ${field}(data: $data) { shuffleOriginalActions { action } } }`;
      const request = post('/main-api/graphql/api/graphql', { query, variables: { data } });
      const reply = { data: { [field]: { ...bet, shuffleOriginalActions: [...tables] } } };
      player.note({ event: 'exchange', request, reply });
    };
    const inSight = () => ({ mainPlayerHand: main, splitPlayerHand: [], dealerHand: dealer.slice(0, 1) });
    send('blackjackStart', { amount: '1', currency: 'USDT' }, inSight());
    while (total(main) < 17) {
      main.push(next());
      send('blackjackNext', { action: 'HIT' }, inSight());
    }
    while (total(main) <= 21 && total(dealer) < 17) dealer.push(next());
    const [own, house] = [main, dealer].map(total);
    const payout = own > 21 ? 0 : house > 21 ? 2 : Math.sign(own - house) + 1;
    const last = twist({ ...inSight(), dealerHand: dealer, payout });
    send('blackjackNext', { action: 'STAND' }, last, last.payout);
  }

  async function play(hands) {
    const player = new Player(SITES.shuffle, 'blackjack');
    player.sitDown();
    for (const [seats, twist] of hands) playHand(player, seats, twist);
    player.reveal();
    return (await logOf(player))[0];
  }

  const otherSuit = ({ dealerHand: [up, hole, ...drawn], ...table }) => ({
    ...table,
    dealerHand: [up, hole ^ 1, ...drawn],
  });

  test.each(['PPDD', 'PDPD'])('matches when it is dealt %s', async (seats) => {
    expect(await play(Array(8).fill([seats]))).toMatchObject({ verdict: 'match', alarms: [] });
  });

  test('accuses of a changed card once the other hands have shown the reading to hold', async () => {
    const session = await play([...Array(8).fill(['PDPD']), ['PDPD', otherSuit]]);
    expect([session.verdict, statesOf(session).at(-1)]).toEqual(['mismatch', 'mismatch']);
  });

  test('neither matches nor accuses if it is dealt in an order that we do not know', async () => {
    const session = await play(Array(8).fill(['DDPP']));
    expect([session.verdict, [...new Set(statesOf(session))]]).toEqual([
      'incomplete',
      ['method-unconfirmed'],
    ]);
  });
});

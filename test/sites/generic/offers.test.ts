import { describe, expect, test } from 'vitest';
import { Visit } from './visit.ts';

const LOW = [5.6, 2.1, 1.1, 1, 0.5, 1, 1.1, 2.1, 5.6];
const HIGH = [29, 4, 1.5, 0.3, 0.2, 0.3, 1.5, 4, 29];
const NINE = [5.6, 2, 1.6, 1, 0.7, 0.7, 1, 1.6, 2, 5.6];
const DROP = { id: 'p1', path: 'LRLRLRLR', multiplier: 0.5, payout: 5 };

const offersOf = (visit: Visit) => visit.all('detail').flatMap(({ offer }) => offer ?? []);
const drop = (visit: Visit, reply = {}, sent = {}) =>
  visit.post('/api/plinko/bet', { amount: 10, rows: 8, risk: 'LOW', ...sent }, { ...DROP, ...reply });
const afterReply = (path: string, reply: unknown) => offersOf(drop(Visit.committed().get(path, reply)));

describe('a claim', () => {
  test.each([
    [{ houseEdge: 0.01 }, '99'],
    [{ houseEdge: 1 }, '99'],
    [{ house_edge: 5 }, '95'],
    [{ houseEdge: '0.5%' }, '99.5'],
    [{ houseEdgePercent: 0.5 }, '99.5'],
    [{ houseEdgeBps: 150 }, '98.5'],
    [{ data: { houseEdgeFactor: 0.99 } }, '99'],
    [{ rtp: 99 }, '99'],
    [{ rtp: '0.985' }, '98.5'],
    [{ rtp: 9900 }, '99'],
    [{ rtp: '99.00%' }, '99'],
    [{ houseEdge: 0.5 }, undefined],
    [{ houseEdge: 100 }, undefined],
    [{ houseEdge: 0 }, undefined],
    [{ rtp: 140 }, undefined],
    [{ rtp: -99 }, undefined],
    [{ maxRtp: 99 }, undefined],
    [{ stats: { rtp: 99.7 } }, undefined],
    [{ vip: { houseEdge: 1 } }, undefined],
  ])('%j is %s', (reply, percent) => {
    expect(afterReply('/originals/plinko/api/settings', reply).map((offer) => offer.percent)).toEqual(
      percent ? [percent] : [],
    );
  });

  test.each([
    ['/api/config', { games: { dice: { rtp: 99 }, plinko: { rtp: 97 } } }, ['97']],
    [
      '/api/games',
      [
        { slug: 'dice', rtp: 99 },
        { slug: 'plinko', rtp: 97 },
      ],
      ['97'],
    ],
    ['/api/config', { game: 'plinko', houseEdge: 3 }, ['97']],
    ['/api/v1/config', { houseEdge: 1 }, ['99']],
    ['/api/config', { houseEdge: 1, plinko: { rtp: 97 } }, ['97']],
    ['/api/config', { pump: { houseEdge: 1 } }, []],
    ['/api/games', [{ name: 'Sweet Fruits', rtp: 96 }], []],
    ['/api/dice/config', { houseEdge: 1 }, []],
    ['/api/games', { games: [{ name: 'Plinko', provider: 'other', rtp: 99 }] }, []],
    ['/api/promo/plinko', { rtp: 99.9 }, []],
  ])('in %s %j gives plinko %j', (path, reply, percents) => {
    expect(afterReply(path, reply).map(({ percent }) => percent)).toEqual(percents);
  });

  test("in a bet's reply is that bet's alone", () => {
    const visit = drop(Visit.committed(), { houseEdge: 2 });
    expect([offersOf(visit), visit.all('round')[0].quote.percent]).toEqual([[], '98']);
  });

  test('stays in the page until its game is played, and is taken if it comes after the bet', () => {
    expect(offersOf(Visit.committed().get('/api/plinko/config', { rtp: 99 }))).toEqual([]);
    expect(offersOf(drop(Visit.committed()).get('/api/plinko/config', { rtp: 99 }))).toEqual([
      { type: 'claim', game: 'plinko', percent: '99', where: 'rtp' },
    ]);
  });
});

describe('a table', () => {
  const table = { type: 'table', game: 'plinko', params: { risk: 'low', rows: 8 }, pays: LOW };

  test.each([
    { payouts: { low: { 8: LOW, 9: NINE }, high: { 8: HIGH } } },
    { data: { multipliers: { 8: { HIGH, LOW }, 9: { LOW: NINE } } } },
    { payTable: { low: [LOW, NINE], high: [HIGH] } },
    {
      tables: [
        { rows: 8, risk: 'high', values: HIGH },
        { rows: 8, risk: 'low', values: LOW },
      ],
    },
    {
      risks: [
        { name: 'low', multipliers: LOW.map((pay) => `${pay}x`) },
        { name: 'high', multipliers: HIGH },
      ],
    },
    { payouts: { low_8: LOW.map((multiplier) => ({ multiplier, color: 'red' })), high_8: HIGH } },
  ])('is found in %j', (reply) => {
    expect(afterReply('/api/plinko/config', reply)).toEqual([table]);
  });

  test("is found in the bet's reply, or by the settings that were asked for", () => {
    expect(offersOf(drop(Visit.committed(), { multipliers: LOW }))).toEqual([table]);
    const visit = Visit.committed().get('/api/plinko/table?risk=low&rows=8', { multipliers: LOW });
    expect(offersOf(drop(visit.get('/api/plinko/table?risk=high&rows=8', { multipliers: HIGH })))).toEqual([
      table,
    ]);
  });

  test.each([
    ['of another risk', '/api/plinko/config', { payouts: { high: { 8: HIGH } } }],
    ['of no stated risk', '/api/plinko/config', { payouts: HIGH }],
    ['of another size', '/api/plinko/config', { payouts: { low: NINE } }],
    ['of another game', '/api/wheel/config', { payouts: { low: LOW } }],
    ['of no game', '/api/config', { payouts: { low: LOW } }],
    ['beside a second that fits', '/api/plinko/config', { payouts: { low: { a: LOW, b: HIGH } } }],
    ['in hundredths', '/api/plinko/config', { payouts: { low: LOW.map((pay) => Math.round(pay * 100)) } }],
    ['with a negative pay', '/api/plinko/config', { payouts: { low: LOW.with(4, -1) } }],
    ['of chances', '/api/plinko/config', { table: { low: { chances: LOW.map((pay) => pay / 100) } } }],
    ['of past results', '/api/plinko/history', { multipliers: { low: LOW } }],
  ])('%s is not taken', (_, path, reply) => {
    expect(afterReply(path, reply)).toEqual([]);
  });

  test('is not made of the prizes of nine balls', () => {
    expect(offersOf(drop(Visit.committed(), { multipliers: [1, 0.5, 2.1, 1, 1.1, 0.5, 1, 1, 1.1] }))).toEqual(
      [],
    );
  });

  test('of keno goes by the number of picks, and only for ten drawn of forty', () => {
    const played = (drawn: number[]) => {
      const visit = Visit.committed().get('/api/keno/config', {
        payouts: { classic: { 1: { 0: 0, 1: 3.96 }, 2: { 1: 1.9, 2: 4.5 } } },
      });
      return offersOf(visit.post('/api/keno/bet', { amount: 1, picks: [3, 9], risk: 'classic' }, { drawn }));
    };
    const ten = [1, 2, 4, 5, 6, 7, 8, 10, 11, 40];
    expect(played(ten)).toEqual([
      { type: 'table', game: 'keno', params: { risk: 'classic' }, pays: [0, 1.9, 4.5] },
    ]);
    expect(played(ten.with(0, 77))).toEqual([]);
  });

  test('of a wheel has a pay for each segment', () => {
    const pays = [1.5, 1.2, 1.2, 1.2, 0, 1.2, 1.2, 1.2, 1.2, 0];
    const visit = Visit.committed().get('/api/wheel/config', {
      segments: { 10: { low: pays }, 3: { low: [0, 1, 2] } },
    });
    visit.post('/api/wheel/spin', { amount: 1, segments: 10, risk: 'low' }, { index: 4, multiplier: 0 });
    expect(offersOf(visit)).toEqual([
      { type: 'table', game: 'wheel', params: { risk: 'low', segments: 10 }, pays },
    ]);
  });

  test('of mines is its whole ladder, and each pick gives its step', () => {
    const ladder = [8.25, 99, 2277];
    const visit = Visit.committed().get('/api/mines/config', {
      multipliers: { 22: [1, ...ladder], 23: [1, 12.375, 297] },
    });
    visit.post('/api/mines/start', { amount: 1, mines: 22 }, { id: 'm1', multiplier: 1 });
    visit.post('/api/mines/reveal', { id: 'm1', tile: 4 }, { id: 'm1', safe: true, multiplier: 8.25 });
    expect(offersOf(visit)[0]).toEqual({ type: 'table', game: 'mines', params: { mines: 22 }, pays: ladder });
    expect(visit.all('round').at(-1).quote).toEqual({ steps: ['8.25'] });
  });
});

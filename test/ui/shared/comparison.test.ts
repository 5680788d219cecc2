// @vitest-environment happy-dom
import { h, render } from 'preact';
import { expect, test } from 'vitest';
import { explainRound } from '../../../src/core/explain-round.ts';
import { SITE_RULES } from '../../../src/sites/rules.ts';
import { Comparison } from '../../../src/ui/shared/comparison.tsx';
import { Working } from '../../../src/ui/shared/working.tsx';

function draw(component, props) {
  const root = document.createElement('div');
  render(h(component, props), root);
  return root;
}

/** What is marked as differing on the casino's side and on the seeds' side. */
function marks(props) {
  const root = draw(Comparison, { game: 'any', params: {}, fits: false, ...props });
  return [...root.querySelectorAll('figure')].map((side) =>
    [...side.querySelectorAll('.differs')].map((mark) => mark.getAttribute('data-tile') ?? mark.textContent),
  );
}

test.each([
  ['a moved mine', { mines: [1, 2, 7] }, { mines: [2, 1, 24] }, ['7', '24'], ['7', '24']],
  ['one pick, with no board shown', { safe: [3], hit: [7] }, { mines: [1, 2, 24] }, ['7'], ['7']],
  ['a pick that contradicts a true board', { hit: [7], mines: [1] }, { mines: [1] }, ['7'], ['7']],
  ['a board that contradicts a true pick', { hit: [1], mines: [2] }, { mines: [1] }, ['1', '2'], ['1', '2']],
  ['a keno number', { drawn: [1, 40] }, { drawn: [39, 1] }, ['39', '40'], ['39', '40']],
  ['a pocket', { pocket: 0 }, { pocket: 17 }, ['0'], ['17']],
  ['a segment', { segment: 3 }, { segment: 4 }, ['3'], ['4']],
  ['a card in the deal', { cards: [0, 51] }, { cards: [0, 50] }, ['A♣'], ['A♠']],
  ['a card in a hand', { hands: [[5], [0, 0]] }, { cards: [0, 5, 9] }, ['2♦'], ['4♥']],
  [
    'a tower row that is shown in part',
    { rows: [[0], [1]] },
    {
      rows: [
        [0, 1],
        [0, 2],
      ],
    },
    ['4'],
    ['4'],
  ],
])('marks %s', (_, shown, dealt, left, right) => {
  expect(marks({ shown, dealt, params: { difficulty: 'medium' } })).toEqual([left, right]);
});

test('marks the bounces of a plinko path that differ, though the slot is the same', () => {
  expect(marks({ shown: { path: 'LRLL' }, dealt: { path: 'RLLL' } }).map(({ length }) => length)).toEqual([
    2, 2,
  ]);
});

test('marks nothing where the rule accepts the difference', () => {
  const props = { shown: { result: 4150.92 }, dealt: { result: 4150.76 } };
  expect(marks(props).flat()).toHaveLength(2);
  expect(marks({ ...props, fits: true })).toEqual([[], []]);
});

test('numbers a board as its site does, with the picks in order', () => {
  const root = draw(Comparison, {
    game: 'mines',
    params: { picks: [25, 1] },
    shown: { mines: [1] },
    rule: SITE_RULES.bcgame.games.mines,
  });
  const tiles = [...root.querySelectorAll('.tile')];
  const order = (tile) => tile.querySelector('.tile-order').getAttribute('data-text');
  expect([tiles.length, tiles[0].className, order(tiles[0]), order(tiles[24])]).toEqual([
    25,
    'tile mine picked',
    '2',
    '1',
  ]);
});

test('an absurd size from a page is not drawn in full', () => {
  const params = { tiles: 1e9, rows: 1e9, segments: 1e9 };
  for (const shown of [{ mines: [1] }, { slot: 1e9 }, { segment: 1e9 }, { rows: [[1e9]] }]) {
    expect(draw(Comparison, { game: 'any', params, shown }).querySelectorAll('*').length).toBeLessThan(3000);
  }
});

test('the working shows each step of a published example', () => {
  const round = {
    site: 'float-stream',
    game: 'mines',
    params: { mines: 3 },
    serverSeed: 'grid-desk-example-seed-7d41c0',
    clientSeed: 'grid-reader-01',
    nonce: 3,
  };
  const root = draw(Working, explainRound(SITE_RULES['float-stream'], round));
  expect(root.textContent).toContain('f07f03b130201cdf401db74edeceeabf7f5f7b6a8fc00d9fc7ec4f97fce0a59a');
  expect(root.textContent).toContain('grid-reader-01:3:0');
  const cells = [...root.querySelectorAll('tbody tr:last-child td')].map(({ textContent }) =>
    textContent.replace(',', '.'),
  );
  expect(cells).toEqual(['c51065b8', '197 16 101 184', '0.769781', '× 23 = 17.7050', '17', '18', '4', '4']);
});

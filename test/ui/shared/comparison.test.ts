// @vitest-environment happy-dom
import { h, render } from 'preact';
import { describe, expect, test } from 'vitest';
import { explainRound } from '../../../src/core/explain-round.ts';
import { SITE_RULES } from '../../../src/sites/rules.ts';
import { Comparison } from '../../../src/ui/shared/comparison.tsx';
import { Working } from '../../../src/ui/shared/working.tsx';
import { altered, ORIGINALS, quoted } from '../../sites/published.ts';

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

/** A round as its page draws it. Every difference is offered for marking, whatever the verdict. */
function sides(round) {
  const { game, params, outcome: shown } = round;
  const { dealt } = explainRound(SITE_RULES.stake, round).check;
  const root = draw(Comparison, {
    game,
    rule: SITE_RULES.stake.games[game],
    params,
    shown,
    dealt,
    fits: false,
  });
  return [...root.querySelectorAll('.comparison-picture')];
}
const marked = (round) =>
  sides(round).map((side) => [...side.querySelectorAll('.differs')].map((mark) => mark.textContent));
const like = (game, outcome, params = {}) => {
  const round = quoted('stake', game);
  return { ...round, outcome, params: { ...round.params, ...params } };
};

describe.each([...ORIGINALS, quoted('stake', 'video-poker')])('$game', (round) => {
  test('marks nothing in a published round', () => {
    expect(marked(round)).toEqual([[], []]);
  });

  test('marks the one thing that was altered, on both sides', () => {
    // A mole that moved leaves one hole and takes another.
    const count = round.game === 'moles' ? 2 : 1;
    expect(marked(altered(round)).map(({ length }) => length)).toEqual([count, count]);
  });

  test('tells an altered round apart without the picture', () => {
    const said = (side) =>
      [...side.querySelectorAll('[role="img"]')].map((each) => each.getAttribute('aria-label')).join() ||
      side.textContent;
    expect(said(sides(altered(round))[0])).not.toBe(said(sides(round)[0]));
  });
});

test.each([
  [
    'an old name and a capital',
    'diamonds',
    { gems: ['Blue', 'yellow', 'green', 'orange', 'red'] },
    ['red'],
    ['yellow'],
  ],
  ['a list that stops early', 'flip', { flips: ['heads', 'tails'] }, ['tails'], ['heads']],
  ['another order', 'packs', { cardIds: [214, 207, 205, 1, 122] }, ['#1'], ['#128']],
  ['a part of a pack', 'packs', { cardIds: [214, 1] }, ['#1'], []],
  ['a rounded tile', 'bars', { multipliers: [0.12, 0.28, 6.6] }, ['6.6'], [expect.any(String)]],
  ['a 32-bit float', 'drill', { multipliers: [Math.fround(2.94), 9] }, ['9.00×'], ['1.77×']],
  ['more places', 'darts', { rotation: 0.10281, distance: 0.5 }, ['Distance 0.500'], ['Distance 0.593']],
])('%s is no difference in %s', (_, game, outcome, left, right) => {
  expect(marked(like(game, outcome))).toEqual([left, right]);
});

test('a multiplier alone stands beside the whole result and what that pays', () => {
  const [shown, dealt] = sides(like('diamonds', { multiplier: 2 }));
  expect([shown.querySelectorAll('.chip').length, dealt.querySelectorAll('.chip').length]).toEqual([0, 5]);
  expect(marked(like('diamonds', { multiplier: 2 }))).toEqual([['2.00×'], ['Pays 0.10×']]);
  // Three right guesses pay 0.98 × 2³.
  const moves = ['heads', 'heads', 'heads'];
  expect(marked(like('flip', { multiplier: 0 }, { moves }))).toEqual([['0.00×'], ['Pays 7.84×']]);
  expect(marked(like('flip', { multiplier: 7.84 }, { moves }))).toEqual([[], []]);
});

test('the casino is not said to have shown a pay that it did not', () => {
  expect(sides(quoted('stake', 'diamonds')).map((side) => side.textContent.includes('Pays'))).toEqual([
    false,
    true,
  ]);
});

test('video poker marks a drawn card whose place in the deal is not known', () => {
  const shown = {
    cards: [0, 1, 2, 3, 4],
    hands: [
      [0, 1, 2, 3, 4],
      [51, 5],
    ],
  };
  const dealt = { cards: [0, 1, 2, 3, 4, 5, 6] };
  expect(marks({ game: 'video-poker', shown, dealt })).toEqual([['A♣'], ['3♠']]);
});

test('a long bonus is drawn in part, with the spin that differs', () => {
  const spins = Array.from({ length: 181 }, () => [12, 19, 29, 0, 0]);
  const [game, rule] = ['scarab-spin', SITE_RULES.stake.games['scarab-spin']];
  const shown = { spins: spins.with(170, [12, 19, 29, 0, 7]) };
  const side = draw(Comparison, {
    game,
    rule,
    params: {},
    shown,
    dealt: { spins },
    fits: false,
  }).querySelector('figure');
  expect([...side.querySelectorAll('.spin > span')].map((line) => line.textContent)).toEqual([
    'Spin 1',
    'Spin 2',
    'Spin 3',
    'Spin 171',
  ]);
  expect(side.textContent).toContain('and 177 more spins');
  expect(side.querySelector('.differs').textContent).toBe('7');
});

test.each(ORIGINALS)('the most that a file can hold stays text, and small, in $game', ({ game }) => {
  const [word, whole, figure] = ['<img src=x> differs', Number.MAX_SAFE_INTEGER, -1e308];
  const list = (length, value) => Array(length).fill(value);
  const shown = {
    ...{ gems: list(128, word), flips: list(128, word), throws: list(128, word), symbols: list(4096, word) },
    ...{
      totals: list(128, whole),
      cardIds: list(128, whole),
      multipliers: list(128, figure),
      safeSteps: whole,
    },
    ...{ holes: list(32, list(128, whole)), spins: list(256, list(8, whole)) },
    ...{ roll: figure, rotation: figure, distance: figure, multiplier: figure },
  };
  const params = {
    difficulty: word,
    moves: list(128, word),
    picks: list(128, whole),
    stepCount: whole,
    drill: whole,
  };
  const root = draw(Comparison, { game, rule: SITE_RULES.stake.games[game], params, shown });
  expect(root.querySelectorAll('img, .differs')).toHaveLength(0);
  expect(root.querySelectorAll('*').length).toBeLessThan(1500);
});

test('the working of a bonus folds all but its start away', () => {
  const { working } = explainRound(SITE_RULES.stake, quoted('stake', 'blue-samurai'));
  const digests = Array.from({ length: 25 }, (_, at) => ({ ...working.digests[0], digest: String(at) }));
  const draws = Array.from({ length: 198 }, (_, offset) => ({ ...working.draws[0], offset }));
  const root = draw(Working, { game: 'blue-samurai', working: { ...working, digests, draws } });
  const counts = (within) =>
    ['.working-digest', 'tbody tr'].map((part) => root.querySelectorAll(`${within} ${part}`).length);
  expect([counts(''), counts('details')]).toEqual([
    [25, 198],
    [22, 178],
  ]);
});

test('a case that names one prize and pays the right one is marked by its name', () => {
  expect(marked(like('cases', { multiplier: 2, result: 10 }))).toEqual([['10.00×'], []]);
});

// @vitest-environment happy-dom
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { KnownLabels } from '../../src/content/known-labels.ts';
import { LabelSearch } from '../../src/content/label-search.ts';

const LABEL = '<p><span>Active Server Seed (Hashed)</span></p>';
const turn = () => new Promise((resolve) => setTimeout(resolve));

let onFound: ReturnType<typeof vi.fn>;
let search: LabelSearch;

beforeEach(() => {
  vi.spyOn(performance, 'now').mockReturnValue(5000);
  document.body.innerHTML = '';
  onFound = vi.fn();
  search = new LabelSearch(new KnownLabels(), onFound);
  search.follow();
});
afterEach(() => {
  search.stop();
  vi.restoreAllMocks();
});

async function add(html: string, times = 1) {
  for (let added = 0; added < times; added++) {
    document.body.insertAdjacentHTML('beforeend', html);
    await turn();
  }
}

test('on a busy page a label is found by the next sweep, and after an action as it is added', async () => {
  await add('<i>feed</i>', 120);
  await add(LABEL);
  expect(onFound).not.toHaveBeenCalled();
  expect(search.catchUp()).toBe(true);
  search.catchUp(true);
  await add(LABEL);
  expect(onFound).toHaveBeenCalledOnce();
});

test('a sweep finds a dialog that was drawn again with the same words', () => {
  const labels = new KnownLabels();
  const sweeps = [true, false, true].map((isDrawn) => {
    if (isDrawn) document.body.innerHTML = LABEL;
    labels.refresh();
    return labels.sweep(document.documentElement);
  });
  expect(sweeps).toEqual([true, false, true]);
});

test('on a busy page a lone request brings a sweep at once, and a second one ends the sweeping', async () => {
  await add('<i>feed</i>', 120);
  search.catchUp();
  await add(LABEL);
  expect([search.noteTraffic(), search.isSweeping]).toEqual([true, true]);
  search.noteTraffic();
  expect(search.isSweeping).toBe(false);
});

test('a page that is busy with bets is still followed', async () => {
  for (let bet = 0; bet < 4; bet++) {
    search.noteTraffic();
    await add('<i>result</i>', 40);
  }
  await add(LABEL);
  expect(onFound).toHaveBeenCalledOnce();
});

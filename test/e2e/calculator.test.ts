import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { axeViolations } from './harness/axe.mjs';
import { fill, press, textOf } from './harness/forms.mjs';
import { BROWSERS, launch } from './harness/index.mjs';

describe.each(BROWSERS)('the odds calculator in %s', (browser) => {
  let witness: Awaited<ReturnType<typeof launch>>;
  beforeAll(async () => {
    witness = await launch(browser);
  });
  afterAll(() => witness?.close());

  test('works out a pasted table and a ladder, and names a slip beside its field', async () => {
    const page = await witness.openPage('verifier.html');
    await press(page, 'details:has(.odds) summary');
    await fill(page, {
      'odds-table': '5,5×\n1,8×\n1,1×\n1×\n0,5×\n1×\n1,1×\n1,8×\n5,5×',
      'odds-advertised': 'House edge 1%',
    });
    expect(await textOf(page, '.odds .tone-warning')).toMatch(/Returns 97.03%.*1.97 points below the 99%/);
    expect(await textOf(page, '.odds tbody tr:nth-child(5)')).toBe('470 in 2560.5×13.6719%');
    expect(await axeViolations(page)).toEqual([]);

    await fill(page, { 'odds-advertised': '101' });
    expect(await textOf(page, '[name="odds-advertised"] + .slip')).toMatch(/between 0 and 100/);
    expect(await page.$('.odds .notice')).toBeNull();

    await fill(page, { 'odds-game': 'ladder', 'odds-advertised': '', 'odds-table': '1.9 3.61 6.85' });
    expect(await textOf(page, '[name="odds-chance"] + .slip')).toMatch(/Give the chance/);
    await fill(page, { 'odds-chance': '1/2' });
    expect(await textOf(page, '.odds .tone-warning')).toMatch(/85.63% at step 3.*again at every step/);
  });
});

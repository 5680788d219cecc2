import axe from 'axe-core';

/** What axe finds wrong with a page, as lines that name the rule and the element. */
export async function axeViolations(page) {
  await page.bringToFront();
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate('axe.run().then(({ violations }) => ({ violations }))');
  return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html.slice(0, 160)}`));
}

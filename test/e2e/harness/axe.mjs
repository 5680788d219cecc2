import axe from 'axe-core';

/** What axe finds wrong with a page, as lines that name the rule and the element. `options` are axe's own. */
export async function axeViolations(page, options = {}) {
  await page.bringToFront();
  if (!(await page.evaluate('Boolean(globalThis.axe)'))) await page.evaluate(axe.source);
  const run = async (options) => (await globalThis.axe.run(options)).violations;
  const violations = await page.evaluate(run, { ...options, resultTypes: ['violations'] });
  return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html.slice(0, 160)}`));
}

/** Clicks a button of a practice page `times` times, waiting for each answer. */
export async function play(tab, button, times = 1) {
  await tab.bringToFront();
  const click = (id) =>
    new Promise((answered) => {
      const observer = new MutationObserver(() => answered(observer.disconnect()));
      observer.observe(document.body, { attributes: true, attributeFilter: ['data-done'] });
      document.getElementById(id).click();
    });
  for (let count = 0; count < times; count++) await tab.evaluate(click, button);
}

import browser from 'webextension-polyfill';
import { savePointed, setupOrigin } from '../platform/page-setup.ts';
import { awaitPointing, endPointing, type FieldName, onPointingEnd } from '../platform/setup-tab.ts';
import { isTopFrame } from '../platform/tab-questions.ts';
import { pointedValue, selectorOf } from '../sites/generic/pointed.ts';
import { isShown } from '../sites/toolkit/labels/fields.ts';
import { descendantsOf, isElement } from '../sites/toolkit/labels/flat-tree.ts';
import { Highlight } from './highlight.ts';

declare global {
  /** In the isolated world. It ends the pointing that an earlier injection began. */
  var pointing: AbortController | undefined;
}

const PROMPTS: Record<FieldName, string> = {
  hash: 'setupPointHash',
  clientSeed: 'setupPointClientSeed',
  nonce: 'setupPointNonce',
};
const SWALLOWED = ['pointerdown', 'pointerup', 'mousedown', 'mouseup', 'click', 'keyup'];
const STEPS: Record<string, number> = { ArrowDown: 1, ArrowRight: 1, ArrowUp: -1, ArrowLeft: -1 };
const FAREWELL_MS = 5000;
/** The click that follows the choosing press must not reach the casino's buttons either. */
const AFTER_PRESS_MS = 300;

const words = (key: string) => browser.i18n.getMessage(key);

/** The innermost first. */
function elementsAt(root: DocumentOrShadowRoot, x: number, y: number): Element[] {
  const found = root.elementsFromPoint(x, y);
  const inner = found[0]?.shadowRoot;
  return inner && inner !== root ? elementsAt(inner, x, y) : found;
}

function point(field: FieldName, origin: string): void {
  globalThis.pointing?.abort();
  const life = new AbortController();
  globalThis.pointing = life;
  const options = { capture: true, signal: life.signal };
  const highlight = new Highlight();
  if (isTopFrame()) highlight.say(`${words(PROMPTS[field])} ${words('setupPointKeys')}`);
  let current: Element | undefined;
  let isChosen = false;
  life.signal.addEventListener('abort', () =>
    setTimeout(() => highlight.remove(), isChosen ? FAREWELL_MS : 0),
  );
  onPointingEnd((isSaved) => {
    isChosen = isSaved;
    highlight.say(isSaved && isTopFrame() ? words('setupPointDone') : '');
    setTimeout(() => life.abort(), isSaved ? AFTER_PRESS_MS : 0);
  }, life.signal);

  const holdsField = (element: Element) =>
    element.childElementCount <= 4 && pointedValue(element, field) !== undefined;
  const show = (element: Element | undefined) => {
    current = element;
    highlight.frame(element);
  };
  const showAt = ({ clientX, clientY }: PointerEvent) =>
    show(elementsAt(document, clientX, clientY).slice(0, 2).find(holdsField));
  const step = (by: number) => {
    const fields = [...descendantsOf(document.body)]
      .filter(isElement)
      .filter(
        (element) =>
          element.matches(':not(script,style,button,a,:has(*))') && holdsField(element) && isShown(element),
      );
    show(fields.at(((current ? fields.indexOf(current) : Math.min(-by, 0)) + by) % fields.length));
    current?.scrollIntoView({ block: 'nearest' });
  };
  const choose = async () => {
    if (isChosen) return;
    if (!current) return highlight.say(`${words('setupPointMissed')} ${words(PROMPTS[field])}`);
    const selector = selectorOf(current);
    isChosen = true;
    await savePointed(origin, { [field]: selector });
    await endPointing(true);
  };
  const swallow = (event: Event) => {
    event.preventDefault();
    event.stopImmediatePropagation();
  };

  addEventListener('pointermove', (event) => isChosen || showAt(event), options);
  addEventListener('scroll', () => highlight.frame(current), options);
  addEventListener(
    'pointerup',
    (event) => {
      if (!event.isTrusted || isChosen) return;
      showAt(event);
      void choose();
    },
    options,
  );
  addEventListener(
    'keydown',
    (event) => {
      const by = STEPS[event.key];
      if (!event.isTrusted || !(by || event.key === 'Enter' || event.key === 'Escape')) return;
      swallow(event);
      if (by) step(by);
      else if (event.key === 'Enter') void choose();
      else void endPointing(false);
    },
    options,
  );
  for (const type of SWALLOWED) addEventListener(type, swallow, options);
}

awaitPointing(async (field) => {
  const origin = await setupOrigin();
  if (origin) point(field, origin);
});

import type { Label } from './find-labels.ts';
import { type Tense, tenseOf } from './label-text.ts';
import { BET_TITLE, CALCULATOR, has, plain, WORDS } from './words.ts';

/** What the part of the page around a label is about. */
export type Section = Tense | 'bet' | 'calculator';

const MAX_CLIMB = 8;
const MAX_SIBLINGS = 24;
const HEADING = 'h1,h2,h3,h4,h5,h6,legend,summary,caption,[role=heading]';
const CONTROLS = 'button,a,input,textarea,select,[role=tab]';
export const DIALOG = 'dialog,[role=dialog],[aria-modal=true]';

function sectionOfTitle(title: string): Section | undefined {
  const text = plain(title);
  if (text.length > 60) return undefined;
  if (BET_TITLE.test(text)) return 'bet';
  return (
    tenseOf(text) ??
    (has(text, WORDS.revealed) ? 'previous' : has(text, CALCULATOR) ? 'calculator' : undefined)
  );
}

/** Names that authors give to containers. State classes such as `active` say nothing of the seeds. */
function sectionOfNames(element: Element): Section | undefined {
  const names = ['id', 'class', 'data-testid']
    .map((name) => element.getAttribute(name) ?? '')
    .join(' ')
    .replace(/(?<=[a-z])(?=[A-Z])|_/g, '-')
    .toLowerCase();
  if (/\bbet-(details?|modal|info|dialog|lookup)\b|\bmodal-bet\b|\bother-(bet|player)/.test(names))
    return 'bet';
  if (/\b(previous|prev)\b/.test(names)) return 'previous';
  if (/\b(calculator|calculation|verify|verifier)\b/.test(names)) return 'calculator';
  return sectionOfTitle(element.getAttribute('aria-label') ?? '');
}

/** The nearest title before an element among its siblings. */
function titleBefore(element: Element, labels: Label[]): Section | 'neutral' | undefined {
  let sibling = element.previousElementSibling;
  for (let count = 0; sibling && count < MAX_SIBLINGS; sibling = sibling.previousElementSibling, count++) {
    const candidate = sibling;
    if (candidate.childElementCount > 4 || labels.some((label) => candidate.contains(label.node))) continue;
    const isHeader = candidate.matches('header,[class*="head" i],[class*="title" i]');
    const heading = candidate.matches(HEADING) ? candidate : isHeader && candidate.querySelector(HEADING);
    if (heading) return sectionOfTitle(heading.textContent ?? '') ?? 'neutral';
    if (candidate.childElementCount > 1 || candidate.matches(CONTROLS) || candidate.querySelector(CONTROLS))
      continue;
    // Plain text passes for a title only if it is short and speaks of seeds or of one bet.
    const text = plain(candidate.textContent ?? '');
    const speaksOfSeeds = has(text, WORDS.seed) || /pair|пар|\bpar\b|paar|cift|ペア/.test(text);
    const isTitle =
      text.length <= 40 && !/[.。]$/.test(text) && (isHeader || speaksOfSeeds || BET_TITLE.test(text));
    const section = isTitle ? sectionOfTitle(text) : undefined;
    if (section) return section;
  }
  return undefined;
}

/** The innermost section that says what it is about, with the element that holds it. */
export function sectionOf(label: Label, labels: Label[]): { section: Section; holder: Element } | undefined {
  let found: { section: Section; holder: Element } | undefined;
  let element = label.element;
  for (let climb = 0; climb < MAX_CLIMB && element.parentElement && element.nodeName !== 'BODY'; climb++) {
    const named = sectionOfNames(element);
    const titled = named || element.matches(DIALOG) ? undefined : titleBefore(element, labels);
    const section = named ?? (titled === 'neutral' ? undefined : titled);
    // Inside one bet's details even "active" speaks of that bet, which may be another player's.
    if (section && (!found || (section === 'bet' && found.section !== 'active'))) {
      found = { section, holder: named ? element : element.parentElement };
    }
    if (found?.section === 'bet' || element.matches(DIALOG)) break;
    element = element.parentElement;
  }
  return found;
}

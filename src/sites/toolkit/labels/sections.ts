import {
  captionOf,
  findNear,
  holds,
  isElement,
  isOwnLevel,
  isSlot,
  parentOf,
  siblingOf,
} from './flat-tree.ts';
import { type Tense, tenseOf } from './label-text.ts';
import { ACTION, BET_TITLE, CALCULATOR, has, plain, WORDS } from './words.ts';

/** What the part of the page around a label is about. */
export type Section = Tense | 'bet' | 'calculator';

interface Title {
  section: Section | undefined;
  /** 1 for `h1`. */
  rank: number;
}

const MAX_CLIMB = 8;
const MAX_SIBLINGS = 24;
const UNRANKED = 7;
export const HEADING = 'h1,h2,h3,h4,h5,h6,legend,summary,caption,[role=heading]';
const CONTROLS = 'button,a,input,textarea,select,[role=tab]';
export const DIALOG = 'dialog,[role=dialog],[aria-modal=true]';

function sectionOfTitle(title: string): Section | undefined {
  if (title.length === 0 || title.length > 120) return undefined;
  const text = plain(title);
  if (BET_TITLE.test(text)) return 'bet';
  return (
    tenseOf(text) ??
    (has(text, WORDS.revealed) ? 'previous' : has(text, CALCULATOR) ? 'calculator' : undefined)
  );
}

/** Names that authors give to containers. State classes such as `active` say nothing of the seeds. */
function sectionOfNames(element: Element): Section | undefined {
  const names = `${element.id} ${element.getAttribute('class')} ${element.getAttribute('data-testid')}`
    .replace(/(?<=[a-z])(?=[A-Z])|_/g, '-')
    .toLowerCase();
  if (/\bbet-(details?|modal|info|dialog|lookup)\b|\bmodal-bet\b|\bother-(bet|player)/.test(names))
    return 'bet';
  if (/\b(previous|prev)\b/.test(names)) return 'previous';
  if (/\b(calculator|calculation|verify|verifier)\b/.test(names)) return 'calculator';
  return element.matches(CONTROLS) ? undefined : sectionOfTitle(element.getAttribute('aria-label') ?? '');
}

function titleOf(element: Element): Title | undefined {
  const isHeader = element.nodeName === 'HEADER' || /head|title/i.test(element.getAttribute('class') ?? '');
  const heading = element.matches(HEADING)
    ? element
    : (isHeader || isSlot(element)) && findNear(element, HEADING);
  if (heading)
    return {
      section: sectionOfTitle(captionOf(heading)),
      rank: Number(heading.nodeName[1]) || UNRANKED,
    };
  if (element.childElementCount > 1 || element.matches(CONTROLS) || findNear(element, CONTROLS))
    return undefined;
  // Plain text passes for a title only if it is short and speaks of seeds or of one bet.
  const raw = captionOf(element).trim();
  const text = raw.length <= 40 && !/[.。]$/.test(raw) ? plain(raw) : '';
  const isOnTopic =
    has(text, WORDS.seed) ||
    /pair|пар|\bpar\b|paar|cift|ペア/.test(text) ||
    (BET_TITLE.test(text) && text.includes(' '));
  const section = (isHeader || isOnTopic) && !has(text, ACTION) ? sectionOfTitle(text) : undefined;
  return section && { section, rank: UNRANKED };
}

/** The nearest title before an element among its siblings. A title above a list is that list's. */
function titleBefore(element: Element, fields: Node[]): Title | undefined {
  let count = 0;
  for (
    let sibling = siblingOf(element, -1);
    sibling && count < MAX_SIBLINGS;
    sibling = siblingOf(sibling, -1)
  ) {
    const candidate = sibling;
    if (!isElement(candidate)) continue;
    count++;
    if (fields.some((node) => holds(candidate, node))) continue;
    if (/^(TABLE|UL|OL|HR)$/.test(candidate.nodeName)) break;
    const title = candidate.childElementCount <= 4 && titleOf(candidate);
    if (title) return title;
  }
  return undefined;
}

/**
 * The innermost section around a label that says what it is about, with the element that holds it.
 * `fields` are the page's labels and values, none of which is a title.
 */
export function sectionOf(label: Element, fields: Node[]): { section: Section; holder: Element } | undefined {
  let found: { section: Section; holder: Element } | undefined;
  let innerRank = Number.POSITIVE_INFINITY;
  let element = label;
  let parent = parentOf(element);
  for (let climb = 0; climb < MAX_CLIMB && parent && element.nodeName !== 'BODY'; parent = parentOf(parent)) {
    const named = sectionOfNames(element);
    const isDialog = element.matches(DIALOG);
    const title = named || isDialog ? undefined : titleBefore(element, fields);
    const section = named ?? (title && title.rank < innerRank ? title.section : undefined);
    innerRank = Math.min(innerRank, title?.rank ?? innerRank);
    // Inside one bet's details even "active" speaks of that bet, which may be another player's.
    if (section && (!found || (section === 'bet' && found.section !== 'active'))) {
      found = { section, holder: named ? element : parent };
    }
    if (found?.section === 'bet' || isDialog) break;
    if (isOwnLevel(element)) climb++;
    element = parent;
  }
  return found;
}

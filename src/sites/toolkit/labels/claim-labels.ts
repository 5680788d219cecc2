// Labels such as "House edge 1%" and "RTP 99%". A page is full of figures that look like them and are not this
// game's, so a text counts only if every word of it is expected, and only outside links, chat and lists of games.
import { madeOf, wordsOf } from '../../../core/key-words.ts';
import { type ClaimOffer, MAX_WHERE, returnAtEdge } from '../../../core/offer.ts';
import { gameIn, spellingsOf } from '../game-words.ts';
import { isShown } from './fields.ts';
import { SHOW_TEXT } from './find-labels.ts';
import { closest, descendantsOf, isText, parentOf, shadowRootsIn } from './flat-tree.ts';
import { DIALOG } from './sections.ts';
import { plain } from './words.ts';

const RETURN = String.raw`\brtp\b|return to (?:the )?player|還元率`;
const EDGE =
  String.raw`\b(?:house|casino) (?:edge|advantage)|\bedge\b|hausvorteil|vanta[gj]\w+ da casa|ventaja de la casa|` +
  'kasa avantaj[iı]|преимущество (?:казино|дома)|ハウスエッジ|庄家优势';
const NAME = new RegExp(`${RETURN}|${EDGE}`, 'i');
/** In a whole page's text, one element's words run into the next one's. */
const NAME_ANYWHERE = new RegExp(NAME.source.replaceAll('\\b', ''), 'i');
const FIGURE = /(?<![\d.,])(\d{1,3}(?:[.,]\d{1,4})?) ?%/g;
const isFiller = madeOf(`the a an this game games s has have with of is only just theoretical fixed for in and
  original originals`);
const LOWEST = 80;

const NOT_A_LABEL = 'a,nav,script,style,textarea,s,del,[role=link],[role=log],[role=contentinfo],body>footer';
/** In a class or an id, but not in `with-chat` or `chat-open`, which a whole page may have. */
const ELSEWHERE =
  /(?<!(?:with|has|no|show) )\b(chat\w*|messages?|comments?|promo\w*|banner|carousel|swiper|lobby|recommend\w*|related|similar|game (card|tile|item|list|grid))\b(?! (open|closed|visible|hidden))/;
const PROMOTION = /\b(up to|as \w+ as|from|first|bonus|boost\w*|promo\w*|vip|live|limited|today)\b/;
/** A part of the page with no more text than this is about one thing. */
const SHORT = 200;
const LONG = 1000;
const MAX_NAMES = 40;

export interface ClaimLabel {
  element: Element;
  /** The element's text when it was read. */
  shown: string | null;
  text: string;
  /** The texts of the short parts of the page and the dialog that hold it, from the inside out, as words. */
  around: string[];
  /** What a picture just beside it is called, as on a game's tile. */
  picture: string;
}

/** Its first `LONG` characters or so, with a space between two texts, so that a name and its value do not run together. */
function textOf(element: Element): string {
  let text = '';
  for (const node of descendantsOf(element)) {
    if (isText(node)) text += ` ${node.data.trim()}`;
    if (text.length > LONG) break;
  }
  return text.replace(/\s+/g, ' ').trim();
}

/** The least part of the page that holds a name and a percentage. */
function withFigure(name: Text): { element: Element; text: string } | undefined {
  for (let element = parentOf(name); element; element = parentOf(element)) {
    const own = textOf(element);
    const value = !own.includes('%') && /^(DT|TH|TD)$/.test(element.nodeName) && element.nextElementSibling;
    const text = value ? `${own} ${textOf(value)}` : own;
    if (text.includes('%')) return isShown(parentOf(name) ?? element) ? { element, text } : undefined;
    if (text.length > SHORT) break;
  }
  return undefined;
}

function labelAt(name: Text): ClaimLabel | undefined {
  const found = withFigure(name);
  if (!found) return undefined;
  const around: string[] = [];
  let [isShort, picture] = [true, ''];
  let part: Element | undefined = found.element;
  for (; part && !/^(BODY|MAIN)$/.test(part.nodeName); part = parentOf(part)) {
    const names = ['class', 'id', 'aria-label', 'data-testid'].map((key) => part?.getAttribute(key) ?? '');
    if (ELSEWHERE.test(wordsOf(names.join(' ')))) return undefined;
    const isDialog = part.matches(DIALOG);
    const whole: string = isShort || isDialog ? textOf(part) : '';
    isShort &&= whole.length <= SHORT;
    if (isShort || isDialog) around.push(wordsOf(whole));
    if (isShort && around.length < 3) picture ||= wordsOf(part.querySelector('img')?.alt ?? '');
  }
  return { ...found, shown: found.element.textContent, around, picture };
}

/** It is quick where the page has no such word. */
export function findClaimLabels(body: Element): ClaimLabel[] {
  const names: Text[] = [];
  for (const root of [body, ...shadowRootsIn(body)]) {
    if (!NAME_ANYWHERE.test(root.textContent ?? '')) continue;
    const walker = body.ownerDocument.createTreeWalker(root, SHOW_TEXT);
    for (let node = walker.nextNode(); node && names.length < MAX_NAMES; node = walker.nextNode()) {
      if (isText(node) && NAME.test(node.data) && !closest(node, NOT_A_LABEL)) names.push(node);
    }
  }
  return names.flatMap((name) => labelAt(name) ?? []);
}

/** The return that one sentence states. "RTP 99%, house edge 1%" says the same twice. */
function percentIn(sentence: string, game: string): string | undefined {
  const text = plain(sentence);
  const figures = [...text.matchAll(FIGURE)].map(([, figure = '']) => figure.replace(',', '.'));
  const rest = text.replace(FIGURE, ' ').replace(new RegExp(NAME, 'gi'), ' ').replace(spellingsOf(game), ' ');
  if (!isFiller(rest.replace(/[\s.,:;=|·•/()'’!–—-]+/g, ' ').trim())) return undefined;
  const percents = figures.map((figure) => {
    const isEdge = Number(figure) < 50;
    if (!new RegExp(isEdge ? EDGE : RETURN).test(text)) return undefined;
    return isEdge ? returnAtEdge(figure) : figure;
  });
  const [percent] = percents;
  // No game returns all that is staked: that is a promotion, or counts a rebate.
  const isPossible = Number(percent) >= LOWEST && Number(percent) < 100;
  return isPossible && percents.every((other) => Number(other) === Number(percent)) ? percent : undefined;
}

/** What a label claims for a game. `isNamed`: the label or its surroundings name that game. */
export function claimOfLabel(
  { text, around, picture }: ClaimLabel,
  game: string,
): { claim: ClaimOffer; isNamed: boolean } | undefined {
  const named = around.map((words) => gameIn(words, game)).find((one) => one !== 'none');
  const isTile =
    picture !== '' && gameIn(picture, game) !== 'this' && !/\b(icon|info|logo|help)\b/.test(picture);
  const sentences = text.split(/(?<=[.!?]) |[|·•]|(?=\b(?:max|min)\w* (?:win|payout|bet|profit|mult))/i);
  const where = sentences.find((sentence) => NAME.test(sentence) && sentence.includes('%')) ?? '';
  const percent = percentIn(where, game);
  const beside = around.slice(1, 2).filter((words) => words.length < text.length + 40);
  if (!percent || isTile || named === 'other' || beside.some((words) => PROMOTION.test(words)))
    return undefined;
  return {
    claim: { type: 'claim', game, percent, where: where.trim().slice(0, MAX_WHERE) },
    isNamed: named === 'this',
  };
}

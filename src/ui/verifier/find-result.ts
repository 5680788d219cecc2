import type { Outcome } from '../../core/play.ts';
import { readingsOf } from '../../formats/csv/numbers.ts';
import { printedResult } from '../../formats/printed-result.ts';
import { cardName } from '../../words/names.ts';
import type { Form } from './form.ts';

const COMPARISON = /^(?:(>=|≥)|(<=|≤)|(>|over|above)|(<|under|below))\s*(\S+)$/;

const wordsIn = (text: string) =>
  text
    .toLowerCase()
    .split(/[\s,;|[\]]+/)
    .filter(Boolean);
const figureOf = (text = '') => Number(readingsOf(text)[0]);

function figureTest(sought: string): (figure: number) => boolean {
  const [, atLeast, atMost, over, under, bound] = COMPARISON.exec(sought.replace(/(.+)\+$/, '≥$1')) ?? [];
  const [from, to] = sought.split(/\s*(?:[-–]|to)\s*/).map(figureOf);
  const line = figureOf(bound);
  if (atLeast || over) return (figure) => figure > line || (Boolean(atLeast) && figure === line);
  if (atMost || under) return (figure) => figure < line || (Boolean(atMost) && figure === line);
  if (to !== undefined) return (figure) => figure >= Number(from) && figure <= to;
  return (figure) => figure === from;
}

/**
 * Whether a dealt result is one that the player looks for. A figure may be given as `72.10`, `>99`, `100+` or `1-2`.
 * Of a list, such as a board's mines, any entries will do.
 */
export function resultTest(form: Form): (dealt: Outcome) => boolean {
  const sought = form.sought.trim().toLowerCase();
  const [isSoughtFigure, words] = [figureTest(sought), wordsIn(sought)];
  return (dealt) => {
    const printed = printedResult(form, dealt) ?? '';
    const entries = wordsIn([printed, ...(dealt.cards ?? []).map(cardName)].join(' '));
    const figures = [dealt.slot ?? dealt.multiplier ?? [], ...entries.map(figureOf)].flat();
    return figures.some(isSoughtFigure) || words.every((word) => entries.includes(word));
  };
}

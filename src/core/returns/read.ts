// Pay tables, chances and claims as people type and paste them.
import { minus, plus } from '../money.ts';
import { MAX_PAYS } from '../offer.ts';
import type { OddsProblem } from './calculator.ts';

type Read<T> = T | { problem: OddsProblem };

const UNKNOWN = /^(\?+|[-–—]|null)$/i;
const FIGURE = /^(?<sign>[-−–+]?)x?(?<digits>[\d.,']*\d[.,]?)(?<exponent>e[+-]?\d{1,2})?(?<scale>[km])?x?$/i;
const EITHER_WAY = /^[1-9]\d{0,2}[.,]\d{3}$/;
const GROUPED = /^[1-9]\d{0,2}(?<group>[.,'])\d{3}(\k<group>\d{3})*((?!\k<group>)[.,](?<fraction>\d+))?$/;
const UNGROUPED = /^\d*[.,]?\d*$/;
/** Its commas are never decimal, so [0,4] is two pays. */
const JSON_LIST = /^\s*\[\s*[\d.]+(?:,[\d.]+)*\s*\]\s*$/;
const SCALES: Record<string, number> = { k: 1e3, m: 1e6 };
const MAX_QUOTED = 40;

const quoted = (text: string) => (text.length > MAX_QUOTED ? `${text.slice(0, MAX_QUOTED)}…` : text);

/** The figures of a list, each with its "x" still on it. */
function partsOf(text: string): string[] {
  if (JSON_LIST.test(text)) return text.match(/[^\s,[\]]+/g) ?? [];
  const plain = text
    // A no-break space parts thousands, and is an ordinary one once normalised.
    .replace(/(?<=(?<![\d.,])\d{1,3})[\u00a0\u202f](?=000(?!\d))/g, '')
    .normalize('NFKC')
    .replace(/\p{Cf}/gu, '')
    .replace(/[×✕✖*х]/gi, 'x')
    .replace(/’/g, "'")
    .replace(/(?<!\d)'|'(?!\d)|[[\](){}"“”]/g, ' ')
    .trim();
  // Copied from a page, the figures may run together: "5.6x2.1x1.1x".
  const spaced = /^x/i.test(plain)
    ? plain.replace(/x\s*/gi, ' x')
    : plain.replace(/(?<=[\dkm]) *x(?![a-z])/gi, 'x ');
  const parts = spaced.split(/[\s;|:]+|,(?!\d)|(?<![\d\s]),/).filter((part) => part !== '');
  // "5.5,1.8,1.1" is a list, since no figure has such marks.
  return parts.flatMap((part) => (isCommaList(part, parts) ? part.split(',') : part));
}

function isCommaList(part: string, parts: readonly string[]): boolean {
  if (!part.includes(',')) return false;
  const digits = FIGURE.exec(part)?.groups?.digits;
  if (digits === undefined) return true;
  const isOneFigure = GROUPED.test(digits) || UNGROUPED.test(digits);
  return !isOneFigure || (parts.length === 1 && digits.split(',').length > 2);
}

/** The mark that some figure of the list shows to be the decimal one, unless they disagree. */
function decimalMarkOf(figures: readonly string[]): string | undefined {
  const marks = new Set(
    figures.flatMap((digits) =>
      EITHER_WAY.test(digits) || !UNGROUPED.test(digits) ? [] : (/[.,](?=\d)/.exec(digits)?.[0] ?? []),
    ),
  );
  return marks.size === 1 ? [...marks][0] : undefined;
}

function readDigits(digits: string, mark: string | undefined): Read<{ value: number }> | undefined {
  const asDecimal = digits.replace(',', '.');
  if (EITHER_WAY.test(digits)) {
    const whole = digits.replace(/[.,]/, '');
    // Alone among whole numbers, 1.125 is a decimal, and 1,125 or 1.000 could be either.
    if (!mark && (digits.includes(',') || digits.endsWith('00')))
      return { problem: { code: 'ambiguous', text: digits, readings: [String(Number(asDecimal)), whole] } };
    return { value: Number(digits.includes(mark ?? '.') ? asDecimal : whole) };
  }
  if (UNGROUPED.test(digits)) return { value: Number(asDecimal) };
  const fraction = GROUPED.exec(digits)?.groups?.fraction ?? '';
  const whole = digits.slice(0, digits.length - fraction.length).replace(/\D/g, '');
  return GROUPED.test(digits) ? { value: Number(`${whole}.${fraction}`) } : undefined;
}

/** Reads "5.5x 1,8 ×1.1 1K ?". A `?` or a dash is a pay that is not known. */
export function readPays(text: string): Read<{ pays: (number | null)[] }> {
  const parts = partsOf(text.slice(0, MAX_PAYS * 64));
  const figures = parts.map((part) => FIGURE.exec(part)?.groups);
  const mark = decimalMarkOf(figures.map((figure) => figure?.digits ?? ''));
  const pays: (number | null)[] = [];
  for (const [at, part] of parts.entries()) {
    const { sign, digits = '', exponent = '', scale = '' } = figures[at] ?? {};
    const read = digits ? readDigits(digits, mark) : undefined;
    if (UNKNOWN.test(part)) pays.push(null);
    else if (!read) return { problem: { code: 'not-a-number', text: quoted(part) } };
    else if ('problem' in read) return read;
    else if (sign && sign !== '+' && read.value > 0)
      return { problem: { code: 'negative', text: quoted(part) } };
    else
      pays.push(
        Number((Number(`${read.value}${exponent}`) * (SCALES[scale.toLowerCase()] ?? 1)).toPrecision(15)),
      );
  }
  if (pays.every((pay) => pay === null)) return { problem: { code: 'empty' } };
  // No whole number starts with 0, so in "0,00,3,88" some commas are decimal.
  const whole = text.trim();
  return /^\d+(,\d+)+$/.test(whole) && /,0\d/.test(whole)
    ? { problem: { code: 'commas', text: quoted(whole) } }
    : { pays };
}

/** Reads "49.5%", "2/3" or "0.495", and lists of them, as shares from 0 to 1. Figures above 1 are percentages. */
export function readChances(text: string): Read<{ chances: number[] }> {
  const fractions = [...text.matchAll(/(\d+)\s*(?:\/|in|of)\s*(\d+)/g)];
  if (fractions.length > 0) {
    const rest = fractions.reduce((left, [whole]) => left.replace(whole, ''), text).replace(/[\s,;]/g, '');
    if (rest !== '') return { problem: { code: 'not-a-number', text: quoted(text) } };
    return { chances: fractions.map(([, top, bottom]) => Number(top) / Number(bottom)) };
  }
  const read = readPays(text.replace(/\s*%/g, 'x'));
  if ('problem' in read)
    return {
      problem:
        read.problem.code === 'empty'
          ? { code: 'no-chances' }
          : read.problem.code === 'negative'
            ? { code: 'bad-chance' }
            : read.problem,
    };
  const arePercent = text.includes('%') || read.pays.some((figure) => (figure ?? 0) > 1);
  return { chances: read.pays.map((figure) => (figure ?? Number.NaN) / (arePercent ? 100 : 1)) };
}

const CLAIM =
  /^(?<before>[^\d+−–-]*?)(?<sign>[-−–+]?)\s*(?<whole>\d+|(?=[.,]))(?:[.,](?<fraction>\d{1,8}))?\s*%?(?<after>[^\d]*)$/;
const WORDS = /^(rtp|return(s| to player)?|payback|payout|(house )?(edge|advantage)|advertised)?$/;

/** Reads "99", "99,5 %", "RTP 99%" or "House edge 1%" as a return, with the places that were written. */
export function readClaim(text: string): Read<{ percent: string }> {
  const groups = CLAIM.exec(text.normalize('NFKC').trim())?.groups;
  const { before = '', after = '', sign, whole, fraction } = groups ?? {};
  const words = `${before} ${after}`
    .toLowerCase()
    .replace(/[^\p{L}]+/gu, ' ')
    .trim();
  if (!groups || !(whole || fraction) || !WORDS.test(words))
    return { problem: { code: 'claim-unreadable', text: quoted(text) } };
  const figure = `${whole || 0}.${fraction ?? 0}`;
  if (Number(figure) > 100 || (sign && sign !== '+'))
    return { problem: { code: 'claim-range', text: quoted(text) } };
  const [units, places = ''] = (/edge|advantage/.test(words) ? minus(100, figure) : plus(0, figure)).split(
    '.',
  );
  return { percent: fraction ? `${units}.${places.padEnd(fraction.length, '0')}` : `${units}` };
}

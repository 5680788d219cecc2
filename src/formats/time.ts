export const DATE_ORDERS = ['day-first', 'month-first'] as const;
export type DateOrder = (typeof DATE_ORDERS)[number];

const MONTHS = 'jan feb mar apr may jun jul aug sep oct nov dec'.split(' ');

const PLAIN_ISO = /^\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d(\.\d+)?Z$/;
const CLOCK =
  /(?<![\d:+-])T?(\d{1,2}):(\d\d)(?::(\d\d(?:[.,]\d+)?))?\s?(?:([ap])\.?m\.?)?\s?(?:Z|UTC|GMT)?\s?(?:([+-])(\d\d?):?(\d\d)?)?(?: \(.*\))?/i;
const WEEKDAY = /\b(mon|tue|wed|thu|fri|sat|sun)[a-z]*|\b(at|utc|gmt)\b|(?<=\d)(st|nd|rd|th|z)\b/gi;
const YEAR_LAST = /(?<![\d:./-])(\d\d?)([./-]) ?(\d\d?)\2 ?(\d{4}|\d\d)\b/;

/** The order that a date such as `3/14/2026` gives away. Nobody writes the month first with points between. */
export function dateOrderOf(text: string): DateOrder | undefined {
  const [, first, mark, second] = YEAR_LAST.exec(text) ?? [];
  if (Number(second) > 12) return 'month-first';
  return Number(first) > 12 || mark === '.' ? 'day-first' : undefined;
}

/** Whether day and month could change places, and give another date. */
export function isSwappable(text: string): boolean {
  const [, first, , second] = YEAR_LAST.exec(text) ?? [];
  return Number(first) !== Number(second) && first !== undefined && !dateOrderOf(text);
}

/** Year, month and day, of a text that holds only a date. */
function dateOf(text: string, order: DateOrder | undefined): number[] | undefined {
  const parts: string[] =
    text
      .replace(WEEKDAY, '')
      .toLowerCase()
      .match(/\d+|[a-z]+/g) ?? [];
  if (parts.length !== 3) return undefined;
  const name = parts.find((part) => /[a-z]/.test(part));
  const numbers = parts.filter((part) => part !== name).map(Number);
  const isYearFirst = (numbers[0] ?? 0) > 31;
  const year = (isYearFirst ? numbers.shift() : numbers.pop()) ?? 0;
  if (name) numbers.unshift(MONTHS.indexOf(name.slice(0, 3)) + 1);
  else if (!isYearFirst) {
    if (!order && isSwappable(text)) return undefined;
    if ((dateOrderOf(text) ?? order) === 'day-first') numbers.reverse();
  }
  return [year < 100 ? 2000 + year : year, ...numbers];
}

/**
 * Milliseconds since 1970 from a Unix time or a written one, which is UTC unless it says otherwise. `order` settles
 * `01/02/2026`, which is left out without it: no verdict rests on the time of an imported round.
 */
export function timeOf(text: string | undefined, order?: DateOrder): number | undefined {
  if (text === undefined) return undefined;
  const plain = PLAIN_ISO.test(text) ? Date.parse(text) : -1;
  if (plain >= 0) return plain;
  if (/^\d{13}$/.test(text)) return Number(text);
  if (/^\d{10}(\.\d+)?$/.test(text)) return Math.round(Number(text) * 1000);
  const spaced = text.replace(/(?<=\d)T(?=\d)/, ' ');
  const [clock = '', hour = '0', minute = '0', second = '0', half, sign, zoneHours = '0', zoneMinutes = '0'] =
    CLOCK.exec(spaced) ?? [];
  const [year, month = 0, day = 0] = dateOf(spaced.replace(clock, ' '), order) ?? [];
  if (year === undefined || Number(hour) > 24 || Number(minute) > 59) return undefined;
  const midnight = new Date(Date.UTC(year, month - 1, day));
  if (midnight.getUTCMonth() !== month - 1 || year > 9999) return undefined;
  const hours = half ? (Number(hour) % 12) + (/p/i.test(half) ? 12 : 0) : Number(hour);
  const zone = (sign === '-' ? -1 : 1) * (Number(zoneHours) * 60 + Number(zoneMinutes));
  const seconds = (hours * 60 + Number(minute) - zone) * 60 + Number(second.replace(',', '.'));
  const time = midnight.getTime() + Math.floor(seconds * 1000 + 1e-4);
  return time >= 0 ? time : undefined;
}

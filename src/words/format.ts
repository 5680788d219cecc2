const numberFormats = new Map<string, Intl.NumberFormat>();

/** Making a format is slow, and a scrolling list needs hundreds of figures a frame. */
function numberFormat(options: Intl.NumberFormatOptions): Intl.NumberFormat {
  const key = JSON.stringify(options);
  const format = numberFormats.get(key) ?? new Intl.NumberFormat(undefined, options);
  numberFormats.set(key, format);
  return format;
}

export function formatNumber(value: number, maxDigits = 8, minDigits = 0): string {
  return numberFormat({ maximumFractionDigits: maxDigits, minimumFractionDigits: minDigits }).format(value);
}

export function formatPercent(fraction: number, maxDigits = 2): string {
  return numberFormat({ style: 'percent', maximumFractionDigits: maxDigits }).format(fraction);
}

/** The same for a figure that is a percentage already, such as a return. */
export const formatPercentage = (percent: number, maxDigits = 2): string =>
  formatPercent(percent / 100, maxDigits);

/**
 * "79.90" or "0.00012345": two places at least, and past eight only for an amount that needs them to show. It reads
 * the text, so that no digit passes through a float.
 */
export function formatAmount(text: string, maxDigits = 8): string {
  if (!Number.isFinite(Number(text))) return text;
  const isDust = Number(text) !== 0 && Math.abs(Number(text)) < 1e-8;
  const digits = {
    minimumFractionDigits: Math.min(2, maxDigits),
    maximumFractionDigits: isDust ? 20 : maxDigits,
  };
  return numberFormat(digits).format(text as Intl.StringNumericLiteral);
}

export function formatMoney(text: string, currency?: string, maxDigits?: number): string {
  const amount = formatAmount(text, maxDigits);
  return currency ? `${amount}\u00a0${currency.toUpperCase()}` : amount;
}

/** A net with its sign. Colour is kept for verdicts. */
export const formatNet = (net: string, currency?: string): string =>
  (Number(net) > 0 ? '+' : '') + formatMoney(net, currency);

export function formatBytes(bytes: number): string {
  const [unit, size] =
    bytes >= 1e9 ? ['gigabyte', 1e9] : bytes >= 1e6 ? ['megabyte', 1e6] : ['kilobyte', 1e3];
  return numberFormat({ style: 'unit', unit, maximumFractionDigits: 1 }).format(bytes / size);
}

function dateFormat(options: Intl.DateTimeFormatOptions): () => Intl.DateTimeFormat {
  let format: Intl.DateTimeFormat | undefined;
  return () => {
    format ??= new Intl.DateTimeFormat(undefined, options);
    return format;
  };
}

const date = dateFormat({ dateStyle: 'medium' });
const utcDate = dateFormat({ dateStyle: 'medium', timeZone: 'UTC' });
const time = dateFormat({ timeStyle: 'short' });
const dateTime = dateFormat({ dateStyle: 'medium', timeStyle: 'medium' });
const period = dateFormat({ dateStyle: 'medium', timeStyle: 'short' });
const month = dateFormat({ year: 'numeric', month: 'long', timeZone: 'UTC' });

export const formatMonth = (at: number): string => month().format(at);
export const formatDate = (at: number): string => date().format(at);
/** For a day that a source names, which must not move with the reader's zone. */
export const formatUtcDay = (at: number): string => utcDate().format(at);
export const formatTime = (at: number): string => time().format(at);
export const formatDateTime = (at: number): string => dateTime().format(at);

/** The time alone for today, and the date too for any other day. */
export function formatMoment(at: number): string {
  return formatDate(at) === formatDate(Date.now()) ? formatTime(at) : period().format(at);
}

export function formatPeriod(from: number, to: number): string {
  return period().formatRange(Math.min(from, to), Math.max(from, to));
}

/** Just the start, for a period within one day. A range is the slowest thing in a row of the log. */
export function formatDays(from: number, to: number): string {
  const isOneDay = new Date(from).toDateString() === new Date(to).toDateString();
  return isOneDay ? period().format(from) : date().formatRange(Math.min(from, to), Math.max(from, to));
}

/** The same for every reader, as a complaint needs it. */
export function formatUtc(at: number): string {
  return new Date(at)
    .toISOString()
    .replace('T', ' ')
    .replace(/\.\d+Z$/, ' UTC');
}

export function shorten(text: string, keep = 8): string {
  return text.length > 2 * keep + 1 ? `${text.slice(0, keep)}…${text.slice(-keep)}` : text;
}

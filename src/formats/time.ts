const ISO = /^(\d{4}-\d\d-\d\d)(?:[T ](\d\d:\d\d(?::\d\d(?:\.\d+)?)?))? ?(?:Z|UTC|([+-]\d\d):?(\d\d)?)?$/;

/**
 * Milliseconds since 1970 from an ISO time (UTC unless it says otherwise) or a Unix time. Other forms are
 * left out: `01/02/2026` is ambiguous, and no verdict rests on the time of an imported round.
 */
export function timeOf(text: string | undefined): number | undefined {
  if (text === undefined) return undefined;
  if (/^\d{13}$/.test(text)) return Number(text);
  if (/^\d{10}$/.test(text)) return Number(text) * 1000;
  const [, day, clock = '00:00', hours = '+00', minutes = '00'] = ISO.exec(text) ?? [];
  const time = day === undefined ? Number.NaN : Date.parse(`${day}T${clock}${hours}:${minutes}`);
  return time >= 0 ? time : undefined;
}

export type Route =
  | { page: 'list' }
  | { page: 'import' }
  | { page: 'letter'; site: string }
  | { page: 'session' | 'report'; name: string }
  | { page: 'round'; name: string; index: number };

function decode(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}

/** A session is named by its key or its hash, and a round by its place from 0. */
export function parseRoute(fragment: string): Route {
  const [page, encoded, part, index = ''] = fragment.replace(/^#\/?/, '').split('/');
  if (page === 'import') return { page };
  if (page === 'letter' && encoded) return { page, site: decode(encoded) };
  if (!encoded || (page !== 'session' && page !== 'report')) return { page: 'list' };
  const name = /^[0-9a-f]{64,128}$/i.test(encoded) ? encoded.toLowerCase() : decode(encoded);
  return page === 'session' && part === 'round' && /^\d+$/.test(index)
    ? { page: 'round', name, index: Number(index) }
    : { page, name };
}

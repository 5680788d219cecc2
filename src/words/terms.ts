import type { Params } from '../core/play.ts';

// Figures stay as the casino wrote them: these lines are typed into its verifier and read in any country.

function valueText(value: Params[keyof Params]): string {
  if (Array.isArray(value)) return value.join(' ');
  if (typeof value !== 'object') return String(value);
  return Object.entries(value)
    .map(([place, share]) => `${place}:${share}`)
    .join(' ');
}

/** "mines 3, picks 0 6", in the names of a rounds file. */
export function settingsText(params: Params): string | undefined {
  const given = Object.entries(params).filter(([, value]) => value !== undefined && valueText(value) !== '');
  return given.map(([name, value]) => `${name} ${valueText(value)}`).join(', ') || undefined;
}

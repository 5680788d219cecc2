import { settingsOf } from '../../core/check-round.ts';
import { SITE_RULES } from '../../sites/rules.ts';
import { InputError } from '../input-error.ts';
import { parseRoundLine } from '../rounds-file.ts';
import { fromDialog } from './dialog.ts';
import { fromLink } from './link.ts';
import { asTyped, type TypedRound } from './typed-round.ts';

const MAX_PASTED_LENGTH = 20_000;

function fromRoundLine(text: string): TypedRound | undefined {
  try {
    const round = parseRoundLine(text);
    return SITE_RULES[round.site]?.games[round.game] && asTyped(round, settingsOf(round));
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

/** The fields in a fairness dialog's text, a verify link or a line of a rounds file. */
export function readPasted(pasted: string): Partial<TypedRound> {
  const text = pasted.slice(0, MAX_PASTED_LENGTH).trim();
  const link = text.split(/\s+/).find((word) => /[?#&](server|client)[_-]?seed\w*=/i.test(word));
  return fromRoundLine(text) ?? (link ? fromLink(link) : fromDialog(text));
}

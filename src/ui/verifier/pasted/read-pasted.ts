import { settingsOf } from '../../../core/check-round.ts';
import { InputError } from '../../../formats/input-error.ts';
import { parseRoundLine } from '../../../formats/rounds-file.ts';
import { SITE_RULES } from '../../../sites/rules.ts';
import { EMPTY_FORM, type Form, formOf } from '../form.ts';
import { fromDialog } from './dialog.ts';
import { fromLink } from './link.ts';

const MAX_PASTED_LENGTH = 20_000;

function fromRoundLine(text: string): Form | undefined {
  try {
    const round = parseRoundLine(text);
    return SITE_RULES[round.site]?.games[round.game] && formOf(round, settingsOf(round));
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

/** The fields in a fairness dialog's text, a verify link or a line of a rounds file. */
export function readPasted(pasted: string): Partial<Form> {
  const text = pasted.slice(0, MAX_PASTED_LENGTH).trim();
  const link = text.split(/\s+/).find((word) => /[?#&](server|client)[_-]?seed\w*=/i.test(word));
  return fromRoundLine(text) ?? (link ? fromLink(link) : fromDialog(text));
}

/** A pasted pair is another round, so nothing of the last one may stay beside it. A lone value is only added. */
export function withPasted({ site, game, settings }: Form, found: Partial<Form>): Partial<Form> {
  const isPair = found.clientSeed !== undefined && (found.serverSeed ?? found.serverSeedHash) !== undefined;
  if (!isPair) return found;
  return { ...EMPTY_FORM, site, game, settings: (found.game ?? game) === game ? settings : {}, ...found };
}

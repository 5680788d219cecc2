import type { Cause, Diagnosis } from '../core/diagnose.ts';
import { type MessageKey, t } from './t.ts';

const CAUSES: Record<Cause, MessageKey> = {
  'hash-as-seed': 'causeHashAsSeed',
  'seed-and-hash-swapped': 'causeSeedAndHashSwapped',
  'other-commitment': 'causeOtherCommitment',
  'invisible-character': 'causeInvisibleCharacter',
  'stray-spaces': 'causeStraySpaces',
  'copy-button': 'causeCopyButton',
  'letter-case': 'causeLetterCase',
  'lost-zeros': 'causeLostZeros',
  'may-be-hash': 'causeMayBeHash',
  'rounded-results': 'causeRoundedResults',
  'seeds-swapped': 'causeSeedsSwapped',
  'nonce-off-by-one': 'causeNonceOffByOne',
  'seed-as-bytes': 'causeSeedAsBytes',
  'seed-as-text': 'causeSeedAsText',
  'tile-numbering': 'causeTileNumbering',
  'other-scheme': 'causeOtherScheme',
  'other-method': 'causeOtherMethod',
};

const NO_BREAK_SPACES = [0xa0, 0x2007, 0x202f];
const ZERO_WIDTH_SPACES = [0x200b, 0x2060, 0xfeff];

/** Such as "a no-break space (U+00A0)". */
export function characterName(character: number): string {
  const code = character.toString(16).toUpperCase().padStart(4, '0');
  if (NO_BREAK_SPACES.includes(character)) return t('causeNoBreakSpace', code);
  return t(ZERO_WIDTH_SPACES.includes(character) ? 'causeZeroWidthSpace' : 'causeOtherCharacter', code);
}

export function describeCause({ cause, shift, character, formula, siteName = '' }: Diagnosis): string {
  if (formula !== undefined) return t(CAUSES[cause], formula);
  if (character !== undefined) return t(CAUSES[cause], characterName(character));
  return t(CAUSES[cause], shift === undefined ? siteName : `${shift > 0 ? '+' : '−'} ${Math.abs(shift)}`);
}

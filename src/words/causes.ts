import type { Cause, Diagnosis } from '../core/diagnose.ts';
import { type MessageKey, t } from './t.ts';

const CAUSES: Record<Cause, MessageKey> = {
  'hash-as-seed': 'causeHashAsSeed',
  'seed-and-hash-swapped': 'causeSeedAndHashSwapped',
  'other-commitment': 'causeOtherCommitment',
  'stray-spaces': 'causeStraySpaces',
  'seeds-swapped': 'causeSeedsSwapped',
  'nonce-off-by-one': 'causeNonceOffByOne',
  'seed-as-bytes': 'causeSeedAsBytes',
  'seed-as-text': 'causeSeedAsText',
  'tile-numbering': 'causeTileNumbering',
  'other-scheme': 'causeOtherScheme',
};

export function describeCause({ cause, shift, siteName = '' }: Diagnosis): string {
  return t(CAUSES[cause], shift === undefined ? siteName : `${shift > 0 ? '+' : '−'} ${Math.abs(shift)}`);
}

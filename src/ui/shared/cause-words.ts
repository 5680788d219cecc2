import type { Cause } from '../../core/diagnose.ts';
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

/** Takes a `Diagnosis`, or the data of a `likely-cause` finding. */
export function describeCause({
  cause,
  siteName,
}: {
  cause?: unknown;
  siteName?: unknown;
}): string | undefined {
  if (cause === 'other-scheme' && typeof siteName === 'string') return t('causeNamedScheme', siteName);
  const key = Object.entries(CAUSES).find(([known]) => known === cause)?.[1];
  return key && t(key);
}

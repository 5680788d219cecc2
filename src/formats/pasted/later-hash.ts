import { isChainHash } from '../../core/chains/walk.ts';
import { withoutInvisible } from '../../core/invisible.ts';
import { readPasted } from './read-pasted.ts';

/** A crash round's hash, alone or in its dialog, with the game number if that is there too. */
export function laterHashIn(text: string): { hash: string; number?: number } | undefined {
  const { lone, crash, fields } = readPasted(text);
  const given = lone ?? crash?.hash ?? fields.serverSeedHash ?? fields.serverSeed ?? '';
  const hash = withoutInvisible(given).toLowerCase().replace(/^0x/, '');
  const number = Number((crash?.round ?? fields.round)?.replace(/\D/g, ''));
  if (!isChainHash(hash)) return undefined;
  return Number.isSafeInteger(number) ? { hash, number } : { hash };
}

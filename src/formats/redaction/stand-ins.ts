import { hmac } from '@noble/hashes/hmac.js';
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';

/**
 * Gives a text the same stand-in in every export of one player. It is keyed, because bet ids are
 * often short enough to be found from a plain hash by trying them all.
 */
export function keyedStandIns(secret: string, prefix: string): (text: string) => string {
  const keyed = hmac.create(sha256, utf8ToBytes(`${prefix}:${secret}`));
  return (text) =>
    `${prefix}-${bytesToHex(keyed.clone().update(utf8ToBytes(text)).digest().subarray(0, 10))}`;
}

/** Numbers accounts as they are met, which keeps them apart within a file and links no two files. */
export function accountStandIns(): (account: string) => string {
  const standIns = new Map<string, string>();
  return (account) => {
    const standIn = standIns.get(account) ?? `account-${standIns.size + 1}`;
    standIns.set(account, standIn);
    return standIn;
  };
}

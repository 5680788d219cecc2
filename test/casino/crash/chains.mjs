// A chain is { length, salt, hashOf(number), resultOf(hash) }. Like the other games, it imports nothing from src.
import { createHmac } from 'node:crypto';
import { sha256 } from '../deal.mjs';

/** Game 0 is the end that a site publishes. */
export function chainFrom(lastHash, length, salt, resultOf) {
  const hashes = [lastHash];
  const hashOf = (number) => {
    while (hashes.length <= length - number) hashes.push(sha256(hashes.at(-1)));
    return hashes[length - number];
  };
  return { length, salt, hashOf, resultOf: (hash) => resultOf(hash, salt) };
}

/** Uncut, as Stake's socket gives it. */
export const stakeResult = (share) => (hash, salt) =>
  Math.max(1, (2 ** 32 / (createHmac('sha256', hash).update(salt).digest().readUInt32BE(0) + 1)) * share);

/**
 * The first 20,000 games of Stake's own chain, played in 2019. Every build knows its salt and its end
 * (bitcointalk topic 5162888), so the shipped command can recheck the practice casino's files.
 */
export const PRACTICE_CHAIN = chainFrom(
  '56e38f4c7abebe08394ea7b604b0468e2c23081d87600cea0660ea73d2622f4c',
  20_000,
  '0000000000000000001b34dc6a1e86083f95500b096231436e9b25cbdd0075c4',
  stakeResult(0.99),
);

/** The formula of bustabit's first, open-source server, where one round in 101 ends at once. */
export function openSourceResult(hash, salt) {
  const digest = createHmac('sha256', hash).update(salt).digest('hex');
  if (BigInt(`0x${digest}`) % 101n === 0n) return 1;
  const x = Number.parseInt(digest.slice(0, 13), 16);
  return Math.floor((100 * 2 ** 52 - x) / (2 ** 52 - x)) / 100;
}

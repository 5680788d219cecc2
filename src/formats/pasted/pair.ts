import { commitmentsOf } from '../../sites/rules.ts';
import type { Tense } from '../../sites/toolkit/labels/label-text.ts';
import { isSeedPlaceholder } from '../seed-text.ts';
import type { Entry, SeedPart } from './labels.ts';
import type { Pasted, Remark } from './pasted.ts';

interface Pair {
  serverSeed?: string | undefined;
  serverSeedHash?: string | undefined;
  clientSeed?: string | undefined;
  nonce?: string | undefined;
  /** What stood in the place of the seed or the hash, and was none. */
  hidden: Remark[];
}

/** A hash that lost a character is kept, so that the form can say so. */
const HASH = /^(?:0x)?([\da-f]{40,})$/i;

function pairOf(entries: Entry[], tense: Tense | undefined): Pair {
  const part = (name: SeedPart) =>
    entries.find(({ label }) => label.kind === 'seed' && label.tense === tense && label.name === name)?.value;
  const [plain, revealed, hashed] = [part('serverSeed'), part('revealed'), part('hash')];
  // A seed in use is never shown, whatever its label says.
  const isPlainHash =
    hashed === undefined && (revealed !== undefined || tense === 'active') && HASH.test(plain ?? '');
  const [seed, hash] = isPlainHash ? [revealed, plain] : [revealed ?? plain, hashed];
  const serverSeed = seed !== undefined && !isSeedPlaceholder(seed) ? seed : undefined;
  const serverSeedHash = HASH.exec(hash ?? '')?.[1];
  // A long one is the bet's id.
  const betNumber = part('betNumber')?.match(/^#?\d{1,6}$/)?.[0];
  return {
    serverSeed,
    serverSeedHash,
    clientSeed: part('clientSeed'),
    nonce: /^#?(\d(?:[\d,.\s]*\d)?)[.!?]?(?:$|\s)/.exec(part('nonce') ?? betNumber ?? '')?.[1],
    hidden: [
      ...(seed && !serverSeed ? (['seed-hidden'] as const) : []),
      ...(hash && !serverSeedHash ? (['hash-hidden'] as const) : []),
    ],
  };
}

/** Of the pairs that a dialog shows, the revealed one, or else the one in use. Never the next. */
export function seedsIn(entries: Entry[]): Pasted {
  const [previous, unnamed, active] = [
    pairOf(entries, 'previous'),
    pairOf(entries, undefined),
    pairOf(entries, 'active'),
  ];
  const pairs = [previous, unnamed, active];
  const hasServerSide = ({ serverSeed, serverSeedHash, hidden }: Pair) =>
    Boolean(serverSeed ?? serverSeedHash ?? hidden[0]);
  const own =
    pairs.find(({ serverSeed }) => serverSeed) ?? [unnamed, active, previous].find(hasServerSide) ?? unnamed;
  const commitments = own.serverSeed ? commitmentsOf(own.serverSeed) : [];
  const fits = ({ serverSeedHash = '' }: Pair) => commitments.includes(serverSeedHash.toLowerCase());
  // A dialog may show the new hash and client seed beside the old seed, so values under another heading count only
  // where its hash fits, or where nothing marks them as another pair's.
  const isSamePair = (other: Pair) =>
    fits(other) || (!hasServerSide(other) && [own, other].includes(unnamed));
  const same = [own, ...[unnamed, previous, active].filter(isSamePair)];
  const fields = {
    serverSeed: own.serverSeed,
    serverSeedHash: (pairs.find(fits) ?? own).serverSeedHash,
    clientSeed: same.find(({ clientSeed }) => clientSeed)?.clientSeed,
    nonce: same.find(({ nonce }) => nonce)?.nonce,
  };
  const isChosen = own.serverSeed && pairs.some((other) => !same.includes(other) && hasServerSide(other));
  return {
    fields: Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== undefined)),
    remarks: [...(isChosen ? (['revealed-pair'] as const) : []), ...own.hidden],
  };
}

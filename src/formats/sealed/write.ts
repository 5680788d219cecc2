import { bytesToHex } from '@noble/hashes/utils.js';
import { lendUtf8 } from '../../core/utf8.ts';
import type { Batches } from '../session-file.ts';
import type { SealedKind } from './kind.ts';
import { CLOSE_BATCH, CLOSE_BATCHES, firstLine, OPEN_BATCHES, OPEN_ITEMS, sealLine } from './layout.ts';
import { portableSha256, type SlowSha256 } from './sha256.ts';

/** Writes one JSON document, an observation a line, that ends with the digest of all before it. */
export async function* writeSealed(
  kind: SealedKind,
  head: object,
  batches: Batches,
  hash: SlowSha256 = portableSha256(),
): AsyncGenerator<Uint8Array<ArrayBuffer>> {
  const hashed = async (text: string) => {
    const bytes = lendUtf8(text).slice();
    await hash.update(bytes);
    return bytes;
  };

  const fields = Object.entries(head)
    .filter(([, value]) => value !== undefined)
    .map(([key, value]) => `"${key}":${JSON.stringify(value)},`);
  yield hashed([firstLine(kind), ...fields, OPEN_BATCHES].join('\n'));

  let separator = '\n';
  for await (const { items, ...batchHead } of batches) {
    if (items.length === 0) continue;
    const opening = JSON.stringify(batchHead).slice(0, -1) + OPEN_ITEMS;
    const lines = items.map((item) => JSON.stringify(item)).join(',\n');
    yield hashed(`${separator}${opening}\n${lines}\n${CLOSE_BATCH}`);
    separator = ',\n';
  }
  yield hashed(`\n${CLOSE_BATCHES}\n`);
  yield lendUtf8(`${sealLine(bytesToHex(await hash.digest()))}\n`).slice();
}

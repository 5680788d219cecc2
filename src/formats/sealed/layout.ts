import { FORMAT_VERSIONS, formatName, type SealedKind } from './kind.ts';

// The fixed lines of a sealed file. Together with the lines between them they form one JSON document.

export const firstLine = (kind: SealedKind, version: number = FORMAT_VERSIONS[kind]) =>
  `{"format":"${formatName(kind)}","version":${version},`;
export const OPEN_BATCHES = '"batches":[';
export const OPEN_ITEMS = ',"items":[';
export const CLOSE_BATCH = ']}';
export const CLOSE_BATCHES = '],';

/** The last line, with the SHA-256 of every byte before that line. */
export const sealLine = (digest: string) => `"sha256":"${digest}"}`;
export const SEAL_PATTERN = /^"sha256":"([0-9a-f]{64})"\}$/;
export const SEAL_BYTES = sealLine('0'.repeat(64)).length + '\n'.length;

/** The limit for one line, and for the head as a whole, in characters. */
export const MAX_LINE = 4_000_000;

import { InputError } from './input-error.ts';
import { MAX_FILE_BYTES } from './limits.ts';

/** Small enough that the work on one slice never holds up a page. */
const SLICE_BYTES = 256 * 1024;
/** Each read is a round trip to another process, however short it is. */
const READ_BYTES = 16 * SLICE_BYTES;

function unreadable(): never {
  throw new InputError('It cannot be opened. It may be a folder, or have changed since it was chosen.');
}

/** A picked or dropped file as a stream. Only one read runs ahead of what is asked for, so memory stays flat. */
export async function* blobBytes(blob: Blob): AsyncGenerator<Uint8Array> {
  if (blob.size > MAX_FILE_BYTES) {
    throw new InputError(`The file is larger than ${MAX_FILE_BYTES / 1024 ** 3} GB. Use the command line.`);
  }
  const readFrom = (start: number) =>
    start < blob.size ? blob.slice(start, start + READ_BYTES).arrayBuffer() : undefined;
  for (let start = 0, reading = readFrom(start); reading; ) {
    const bytes = new Uint8Array(await reading.catch(unreadable));
    start += READ_BYTES;
    reading = readFrom(start);
    reading?.catch(() => undefined);
    for (let at = 0; at < bytes.length; at += SLICE_BYTES) yield bytes.subarray(at, at + SLICE_BYTES);
  }
}

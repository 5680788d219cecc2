import { InputError } from './input-error.ts';
import { MAX_FILE_BYTES } from './limits.ts';

/** Small enough that the work on one slice never holds up a page. */
const SLICE_BYTES = 256 * 1024;

function unreadable(): never {
  throw new InputError('It cannot be opened. It may be a folder, or have changed since it was chosen.');
}

/** A picked or dropped file as a stream. Each slice is read only when it is asked for, so memory stays flat. */
export async function* blobBytes(blob: Blob): AsyncGenerator<Uint8Array> {
  if (blob.size > MAX_FILE_BYTES) {
    throw new InputError(`The file is larger than ${MAX_FILE_BYTES / 1024 ** 3} GB. Use the command line.`);
  }
  for (let start = 0; start < blob.size; start += SLICE_BYTES) {
    yield new Uint8Array(
      await blob
        .slice(start, start + SLICE_BYTES)
        .arrayBuffer()
        .catch(unreadable),
    );
  }
}

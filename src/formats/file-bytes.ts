import { InputError } from './input-error.ts';
import { MAX_FILE_BYTES } from './limits.ts';

/** Small enough that the work on one slice never holds up a page. */
const SLICE_BYTES = 256 * 1024;

function unreadable(): never {
  throw new InputError('It cannot be opened. It may be a folder, or have changed since it was chosen.');
}

/** A picked or dropped file as a stream. It is read as it is asked for, so memory stays flat. */
export async function* blobBytes(blob: Blob): AsyncGenerator<Uint8Array> {
  if (blob.size > MAX_FILE_BYTES) {
    throw new InputError(`The file is larger than ${MAX_FILE_BYTES / 1024 ** 3} GB. Use the command line.`);
  }
  const reader = blob.stream().getReader({ mode: 'byob' });
  try {
    for (;;) {
      const { done, value } = await reader.read(new Uint8Array(SLICE_BYTES)).catch(unreadable);
      if (done) return;
      yield value;
    }
  } finally {
    await reader.cancel().catch(unreadable);
  }
}

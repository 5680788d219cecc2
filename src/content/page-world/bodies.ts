import { MAX_REQUEST } from '../../sites/recording/traffic.ts';

/** A reply that is still streaming after this long is given up, so that the tap holds no connection open. */
const MAX_READ_MS = 60_000;

export function bytesOf(data: unknown): Uint8Array | undefined {
  if (data instanceof ArrayBuffer) return new Uint8Array(data);
  return ArrayBuffer.isView(data) ? new Uint8Array(data.buffer, data.byteOffset, data.byteLength) : undefined;
}

/** A body as text. It is empty if it is too long, or is a form or a stream, which the tap leaves alone. */
export function textOf(body: unknown, limit = MAX_REQUEST): string | Promise<string> {
  if (body instanceof Blob) return body.size > limit ? '' : body.text().catch(() => '');
  const bytes = bytesOf(body);
  if (bytes) return bytes.length > limit ? '' : new TextDecoder().decode(bytes);
  const text = typeof body === 'string' || body instanceof URLSearchParams ? body.toString() : '';
  return text.length > limit ? '' : text;
}

/** Reads the tap's own copy of a stream. It is empty if too long, and rejects if the stream fails or stalls. */
export async function readStream(stream: ReadableStream<Uint8Array> | null, limit: number): Promise<string> {
  if (!stream) return '';
  const reader = stream.getReader();
  const decoder = new TextDecoder();
  const cancel = () => reader.cancel().catch(() => {});
  let stalled = false;
  const timer = setTimeout(() => {
    stalled = true;
    cancel();
  }, MAX_READ_MS);
  try {
    let text = '';
    for (let part = await reader.read(); !part.done; part = await reader.read()) {
      if (text.length + part.value.length > limit) {
        cancel();
        return '';
      }
      text += decoder.decode(part.value, { stream: true });
    }
    if (stalled) throw new Error('The body stalled.');
    return text + decoder.decode();
  } finally {
    clearTimeout(timer);
  }
}

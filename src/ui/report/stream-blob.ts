import { utf8Lender } from '../../core/utf8.ts';

/** Gathers a stream in the browser's own blob storage, which moves to disk what is too large for memory. */
export async function streamBlob(
  chunks: AsyncIterator<Uint8Array>,
  type: string,
  highWaterMark = 1,
): Promise<Blob> {
  let failure: { error: unknown } | undefined;
  const stream = new ReadableStream<Uint8Array>(
    {
      async pull(controller) {
        try {
          const { done, value } = await chunks.next();
          if (done) controller.close();
          else controller.enqueue(value);
        } catch (error) {
          // A response would replace the stream's error with one of its own.
          failure = { error };
          controller.close();
        }
      },
    },
    { highWaterMark },
  );
  const blob = await new Response(stream, { headers: { 'content-type': type } }).blob();
  if (failure) throw failure.error;
  return blob;
}

/**
 * The same for text, all through one buffer. A buffer for each piece would be freed only by a full collection, some
 * 50 MB later.
 */
export function streamTextBlob(texts: AsyncIterable<string>, type: string): Promise<Blob> {
  const lend = utf8Lender();
  async function* chunks() {
    for await (const text of texts) yield lend(text);
  }
  // With no queue, the next piece is made only when the response has copied the last one and asks for more.
  return streamBlob(chunks(), type, 0);
}

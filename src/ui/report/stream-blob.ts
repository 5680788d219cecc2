/** Gathers a stream in the browser's own blob storage, which moves to disk what is too large for memory. */
export async function streamBlob(chunks: AsyncIterator<Uint8Array>, type: string): Promise<Blob> {
  let failure: { error: unknown } | undefined;
  const stream = new ReadableStream<Uint8Array>({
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
  });
  const blob = await new Response(stream, { headers: { 'content-type': type } }).blob();
  if (failure) throw failure.error;
  return blob;
}

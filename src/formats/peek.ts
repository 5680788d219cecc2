export interface Peeked<T> {
  /** The first chunks: at least the length asked for, unless the stream is shorter. */
  head: T[];
  /** The whole stream again, from its start. */
  all: AsyncIterable<T>;
}

/** Looks at the start of a stream that can be read only once. */
export async function peek<T extends { length: number }>(
  stream: AsyncIterable<T>,
  length: number,
): Promise<Peeked<T>> {
  const iterator = stream[Symbol.asyncIterator]();
  const head: T[] = [];
  for (let seen = 0; seen < length; ) {
    const next = await iterator.next();
    if (next.done) break;
    head.push(next.value);
    seen += next.value.length;
  }
  async function* all() {
    try {
      yield* head;
      yield* { [Symbol.asyncIterator]: () => iterator };
    } finally {
      await iterator.return?.();
    }
  }
  return { head, all: all() };
}

/** The same, but a fault ends the head early and is thrown only when the whole stream gets there. */
export async function peekPastFault<T extends { length: number }>(
  stream: AsyncIterable<T>,
  length: number,
): Promise<Peeked<T>> {
  const faults: unknown[] = [];
  async function* upToFault() {
    try {
      yield* stream;
    } catch (error) {
      faults.push(error);
    }
  }
  const { head, all } = await peek(upToFault(), length);
  async function* withFault() {
    yield* all;
    if (faults.length > 0) throw faults[0];
  }
  return { head, all: withFault() };
}

import Papa from 'papaparse';

export type Parsed = Papa.ParseResult<string[]> & {
  /** The text has ended, and no line break follows this row. */
  isLast: boolean;
};

/** What Papa Parse finds in each piece of a text. It joins a row that two pieces share. */
export async function* parseStream(text: AsyncIterable<string>, delimiter: string): AsyncGenerator<Parsed> {
  // It takes a stream by Node's interface, and browsers have no class for that.
  const listeners = new Map<string, (piece?: string) => void>();
  const stream = {
    readable: true,
    read: () => null,
    on: (event: string, listener: () => void) => listeners.set(event, listener),
    removeListener: (event: string) => listeners.delete(event),
  };
  const parsed: Parsed[] = [];
  let isLast = false;
  Papa.parse<string[]>(stream as unknown as NodeJS.ReadableStream, {
    delimiter,
    newline: '\n',
    chunk: (result) => parsed.push({ ...result, isLast }),
    complete() {},
    error(error) {
      throw error;
    },
  });
  for await (const piece of text) {
    listeners.get('data')?.(piece);
    yield* parsed.splice(0);
  }
  isLast = true;
  listeners.get('end')?.();
  yield* parsed;
}

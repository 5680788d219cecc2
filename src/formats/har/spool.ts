import { firstWhere } from '../../core/journal/ranges.ts';

/** In characters of JSON. */
const RUN = 16_000_000;
const BLOCK = 250_000;

type Keyed<T> = [key: number, item: T];

const byKey = ([a]: Keyed<unknown>, [b]: Keyed<unknown>): number => a - b;

const through = (blob: Blob, stream: CompressionStream | DecompressionStream): Response =>
  new Response(blob.stream().pipeThrough(stream));

async function* unpacked<T>(blocks: Blob[]): AsyncGenerator<Keyed<T>> {
  for (const block of blocks)
    yield* (await through(block, new DecompressionStream('gzip')).json()) as Keyed<T>[];
}

async function* parsed<T>(lines: Keyed<string>[]): AsyncGenerator<Keyed<T>> {
  for (const [, line] of lines) yield JSON.parse(line);
}

/**
 * Gives back what was added, by rising key and otherwise in the order added. It is a merge sort whose runs are kept
 * compressed and outside the heap, so a file's traffic takes a fraction of its size.
 */
export class Spool<T> {
  readonly #runs: Blob[][] = [];
  #lines: Keyed<string>[] = [];
  #length = 0;

  constructor(private readonly runLength = RUN) {}

  async add(key: number, item: T): Promise<void> {
    const line = JSON.stringify([key, item]);
    this.#lines.push([key, line]);
    this.#length += line.length;
    if (this.#length > this.runLength) await this.#closeRun();
  }

  /** May be called again. */
  async *read(): AsyncGenerator<T> {
    /** The next item of each run, the last to be given first. */
    const heads: { key: number; item: T; run: number; rest: AsyncGenerator<Keyed<T>> }[] = [];
    const draw = async (run: number, rest: AsyncGenerator<Keyed<T>>): Promise<void> => {
      const next = await rest.next();
      if (next.done) return;
      const [key, item] = next.value;
      const place = firstWhere(
        0,
        heads.length,
        (at) => ((heads[at]?.key ?? 0) - key || (heads[at]?.run ?? 0) - run) < 0,
      );
      heads.splice(place, 0, { key, item, run, rest });
    };
    for (const [run, blocks] of this.#runs.entries()) await draw(run, unpacked(blocks));
    await draw(this.#runs.length, parsed(this.#lines.sort(byKey)));
    for (let head = heads.pop(); head; head = heads.pop()) {
      yield head.item;
      await draw(head.run, head.rest);
    }
  }

  async #closeRun(): Promise<void> {
    const lines = this.#lines.sort(byKey);
    const blocks: Blob[] = [];
    [this.#lines, this.#length] = [[], 0];
    for (let from = 0, to = 0; from < lines.length; from = to) {
      for (let length = 0; to < lines.length && length < BLOCK; to++) length += lines[to]?.[1].length ?? 0;
      const json = `[${lines.slice(from, to).map(([, line]) => line)}]`;
      blocks.push(await through(new Blob([json]), new CompressionStream('gzip')).blob());
    }
    this.#runs.push(blocks);
  }
}

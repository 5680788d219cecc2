import { createHash } from 'node:crypto';
import { createReadStream, statSync } from 'node:fs';
import { InputError, type Lackable } from '../formats/input-error.ts';
import { MEANINGS, type Meaning, meaningNamed } from '../formats/meanings.ts';
import { type Input, readInput } from '../formats/read-input.ts';
import type { SlowSha256 } from '../formats/sealed/sha256.ts';
import type { ReadNotice, Supplied } from '../formats/supplied.ts';
import { DATE_ORDERS, type DateOrder } from '../formats/time.ts';
import type { Arguments, FlagKinds } from './arguments.ts';
import { digestInThread } from './digest-thread.ts';
import { harmless } from './layout.ts';
import { nearest } from './nearest.ts';
import { Progress } from './progress.ts';
import type { Terminal } from './terminal.ts';
import { UsageError } from './usage-error.ts';
import { lookUp, say } from './words.ts';

export const SUPPLYING_FLAGS: FlagKinds = {
  site: 'text',
  game: 'text',
  'client-seed': 'text',
  'server-seed': 'list',
  column: 'list',
  'date-order': 'text',
  sheet: 'text',
};

const FLAG_FOR: Record<Lackable | 'dateOrder', string> = {
  site: '--site',
  game: '--game',
  clientSeed: '--client-seed',
  serverSeed: '--server-seed',
  dateOrder: `--date-order ${DATE_ORDERS.join(' or ')}`,
};

const withAdvice = (message: string, lacks: keyof typeof FLAG_FOR | undefined) =>
  lacks ? `${message} ${say('cliSupplyWith', FLAG_FOR[lacks])}` : message;

function columnOf(text: string): [string, Meaning] {
  const [, name, word] = /^(.+)=(.+)$/s.exec(text) ?? [];
  if (name === undefined || word === undefined) throw new UsageError(say('cliColumnUsage', text));
  const meaning = meaningNamed(word);
  if (!meaning) throw new UsageError(say('cliUnknownMeaning', word, nearest(word, [...MEANINGS])));
  return [name.trim(), meaning];
}

function dateOrderNamed(text: string | undefined): DateOrder | undefined {
  if (text === undefined) return undefined;
  const order = DATE_ORDERS.find((name) => name === text);
  if (!order) throw new UsageError(say('cliDateOrders', DATE_ORDERS.join(say('cliOr'))));
  return order;
}

export function suppliedBy(args: Arguments): Supplied {
  return {
    site: args.text('site'),
    game: args.text('game'),
    clientSeed: args.text('client-seed'),
    serverSeeds: args.list('server-seed'),
    columns: Object.fromEntries(args.list('column').map(columnOf)),
    dateOrder: dateOrderNamed(args.text('date-order')),
    sheet: args.text('sheet'),
  };
}

/** Below this, starting a thread takes longer than it saves. */
const LONG_FILE_BYTES = 16_000_000;

/** A file named on the command line, or standard input for `-`. */
export class Source {
  readonly name: string;
  readonly progress: Progress;

  constructor(
    private readonly path: string,
    private readonly terminal: Terminal,
  ) {
    this.name = path === '-' ? say('cliStandardInput') : harmless(path);
    this.progress = new Progress(terminal);
  }

  /** A pipe cannot be read twice. */
  get rereadable(): boolean {
    return this.path !== '-' && statSync(this.path).isFile();
  }

  get size(): number | undefined {
    return this.rereadable ? statSync(this.path).size : undefined;
  }

  async *bytes(): AsyncGenerator<Uint8Array> {
    const { size } = this;
    let done = 0;
    for await (const chunk of this.path === '-' ? this.terminal.stdin : createReadStream(this.path)) {
      yield chunk;
      done += chunk.length;
      this.progress.show(done, size);
    }
  }

  /** For one reading of it as a sealed file. */
  newDigest(): SlowSha256 {
    const { size = 0 } = this;
    return size > LONG_FILE_BYTES ? digestInThread(this.path, size) : createHash('sha256');
  }

  warn(message: string, line?: number): void {
    this.progress.clear();
    const located = line === undefined ? harmless(message) : say('cliAtLine', String(line), message);
    this.terminal.stderr.write(`${say('cliError', `${this.name}: ${located}`)}\n`);
  }

  /** Hands the input to `work`, and names this source in whatever goes wrong with it. */
  async read<T>(supplied: Supplied, work: (input: Input) => Promise<T>): Promise<T> {
    try {
      const onNotice = ({ message, line, lacks }: ReadNotice) => this.warn(withAdvice(message, lacks), line);
      return await work(await readInput(this.bytes(), { supplied, onNotice }));
    } catch (error) {
      throw this.explained(error);
    } finally {
      this.progress.clear();
    }
  }

  private explained(error: unknown): unknown {
    if (error instanceof InputError) {
      return new UsageError(`${this.name}: ${withAdvice(error.message, error.lacks)}`);
    }
    if (!(error instanceof Error && 'syscall' in error && 'code' in error)) return error;
    return new UsageError(`${this.name}: ${lookUp(`cliFile${error.code}`) ?? error.message}`);
  }
}

import type { Diagnostic, Shape } from '../platform/tab-status.ts';
import type { Exchange, Frame } from '../sites/adapter.ts';

const MAX_SAMPLES = 30;
const MAX_SAMPLE_LENGTH = 50_000;
const MAX_DEPTH = 10;
const MAX_KEYS = 60;

/** Ids, tokens and most user names have digits or run long; the words of a programmer rarely do. */
const isWord = (text: string) =>
  /^[A-Za-z_.-]{1,32}(\d|256)?$/.test(text) && !/[A-Z]{4}|([A-Z][a-z]?){5}/.test(text);

function shapeOf(value: unknown, depth: number): Shape {
  if (value === null) return 'null';
  if (typeof value === 'string') return /^[{[]/.test(value) ? shapeOfText(value, depth + 1) : 'string';
  if (typeof value !== 'object' || depth >= MAX_DEPTH) return typeof value;
  if (Array.isArray(value)) return value.slice(0, 1).map((item) => shapeOf(item, depth + 1));
  const entries = Object.entries(value).slice(0, MAX_KEYS);
  return Object.fromEntries(
    entries.map(([key, item]) => [isWord(key) ? key : '*', shapeOf(item, depth + 1)]),
  );
}

function shapeOfText(text: string, depth = 0): Shape {
  try {
    return shapeOf(JSON.parse(text), depth);
  } catch {
    return text ? 'string' : 'empty';
  }
}

/** The name after one of these is a person's. */
const NAMES_NEXT = /^(users?|players?|profiles?|accounts?|u)$/i;

const routeOf = (path: string) =>
  path
    .split('/', 12)
    .map((part, index, parts) =>
      !part || (isWord(part) && !(NAMES_NEXT.test(parts[index - 1] ?? '') && part !== 'transactions'))
        ? part
        : '*',
    )
    .join('/');

interface Sample {
  route: string;
  status?: number;
  request?: string;
  reply: string | undefined;
  readable: boolean;
}

/** The latest traffic of each route, in memory only. Shapes are worked out when they are asked for. */
export class Samples {
  readonly #latest = new Map<string, Sample>();

  addExchange({ request, status, body }: Exchange, readable: boolean): void {
    const route = `${/^[A-Z]{3,7}$/.test(request.method) ? request.method : '*'} ${routeOf(request.url.pathname)}`;
    this.#add({ route, status, request: request.body, reply: body, readable });
  }

  addFrame({ direction, data }: Frame, readable: boolean): void {
    this.#add({ route: `socket ${direction}`, reply: typeof data === 'string' ? data : undefined, readable });
  }

  #add(sample: Sample): void {
    if ((sample.reply?.length ?? 0) > MAX_SAMPLE_LENGTH) sample.reply = 'too long';
    const key = `${sample.route} ${sample.readable}`;
    this.#latest.delete(key);
    const [oldest] = this.#latest.size >= MAX_SAMPLES ? this.#latest.keys() : [];
    if (oldest) this.#latest.delete(oldest);
    this.#latest.set(key, sample);
  }

  shapes(): Diagnostic['traffic'] {
    return [...this.#latest.values()].map(({ request, reply, ...rest }) => ({
      ...rest,
      request: request === undefined ? undefined : shapeOfText(request),
      reply: reply === undefined ? 'binary' : shapeOfText(reply),
    }));
  }
}

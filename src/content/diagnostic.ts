import { createLRU } from 'lru.min';
import type { Diagnostic, Shape } from '../platform/tab-status.ts';
import type { Exchange, Frame } from '../sites/adapter.ts';
import { isImpersonal, isProgrammingTerm, namesPeople } from '../sites/toolkit/programming-terms.ts';

const MAX_SAMPLES = 30;
const MAX_SAMPLE_LENGTH = 50_000;
const MAX_DEPTH = 10;
const MAX_KEYS = 60;

function shapeOf(value: unknown, depth: number, holdsPeople = false): Shape {
  if (value === null) return 'null';
  if (typeof value === 'string') return /^[{[]/.test(value) ? shapeOfText(value, depth + 1) : 'string';
  if (typeof value !== 'object' || depth >= MAX_DEPTH) return typeof value;
  if (Array.isArray(value)) return value.slice(0, 1).map((item) => shapeOf(item, depth + 1));
  const entries = Object.entries(value).slice(0, MAX_KEYS);
  return Object.fromEntries(
    entries.map(([key, item], place) => [
      !holdsPeople && isProgrammingTerm(key) ? key : `*${place}`,
      shapeOf(item, depth + 1, namesPeople(key)),
    ]),
  );
}

function shapeOfText(text: string, depth = 0): Shape {
  try {
    return shapeOf(JSON.parse(text), depth);
  } catch {
    return text ? 'string' : 'empty';
  }
}

function routeOf(path: string): string {
  const parts = path.split('/', 12);
  return parts.map((part, index) => (isImpersonal(part, parts[index - 1]) ? part : '*')).join('/');
}

interface Sample {
  route: string;
  status?: number;
  request?: string;
  reply: string | undefined;
  readable: boolean;
}

/** The latest traffic of each route, in memory only. Shapes are worked out when they are asked for. */
export class TrafficSamples {
  readonly #latest = createLRU<string, Sample>({ max: MAX_SAMPLES });

  addExchange({ request, status, body }: Exchange, readable: boolean): void {
    const route = `${/^(GET|HEAD|POST|PUT|PATCH|DELETE)$/.test(request.method) ? request.method : '*'} ${routeOf(request.url.pathname)}`;
    this.#add({ route, status, request: request.body, reply: body, readable });
  }

  addFrame({ direction, data }: Frame, readable: boolean): void {
    this.#add({ route: `socket ${direction}`, reply: typeof data === 'string' ? data : undefined, readable });
  }

  #add(sample: Sample): void {
    if ((sample.reply?.length ?? 0) > MAX_SAMPLE_LENGTH) sample.reply = 'too long';
    this.#latest.set(`${sample.route} ${sample.readable}`, sample);
  }

  shapes(): Diagnostic['traffic'] {
    return [...this.#latest.values()].reverse().map(({ request, reply, ...rest }) => ({
      ...rest,
      request: request === undefined ? undefined : shapeOfText(request),
      reply: reply === undefined ? 'binary' : shapeOfText(reply),
    }));
  }
}

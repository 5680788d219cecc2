import { createHash } from 'node:crypto';
import type { Fact, FactOf, Kind } from '../../../src/core/observation.ts';
import type { AdapterOutput } from '../../../src/sites/adapter.ts';
import { GenericAdapter } from '../../../src/sites/generic/adapter.ts';

export const sha256 = (text: string) => createHash('sha256').update(text).digest('hex');
export const [SEED, NEXT_SEED, OTHER_SEED] = ['first', 'second', 'other'].map(sha256);
export const [HASH, NEXT_HASH, OTHER_HASH] = [SEED, NEXT_SEED, OTHER_SEED].map(sha256);

/** One page load at an unlisted casino, with everything that the adapter hands on. */
export class Visit {
  readonly adapter = new GenericAdapter();
  readonly seen: Fact[] = [];
  readonly candidates: string[] = [];

  constructor(
    confirmed = true,
    private readonly record?: (reading: AdapterOutput, source: 'markup' | 'traffic') => void,
  ) {
    this.adapter.setup = { confirmed, pointed: {} };
    this.look();
  }

  /** A visit whose screen has shown the first hash. */
  static committed() {
    return new Visit().show({ hash: HASH, clientSeed: 'otter', counter: 0 });
  }

  #take({ seen = [], candidates = [] }: AdapterOutput, source: 'markup' | 'traffic' = 'traffic') {
    this.record?.({ seen, candidates }, source);
    this.seen.push(...JSON.parse(JSON.stringify(seen)));
    this.candidates.push(...candidates);
    return this;
  }

  look(seen: Fact[] = [], pair = {}) {
    const panel = { pair, reveals: [], candidates: [] };
    this.adapter.amendPanel(panel, {} as Document);
    return this.#take(
      this.adapter.markup({
        document: {} as Document,
        url: new URL('https://casino.test'),
        panel,
        labelled: { seen },
      }),
      'markup',
    );
  }

  show(pair: Omit<FactOf<'pair'>, 'kind'>) {
    return this.look([{ kind: 'pair', ...pair }]);
  }

  post(path: string, request: unknown, reply: unknown, status = 200, method = 'POST') {
    const text = (body: unknown) => (typeof body === 'string' ? body : JSON.stringify(body));
    const url = new URL(path, 'https://casino.test');
    return this.#take(
      this.adapter.traffic({ request: { method, url, body: text(request) }, status, body: text(reply) }),
    );
  }

  get(path: string, reply: unknown) {
    return this.post(path, '', reply, 200, 'GET');
  }

  frame(direction: 'sent' | 'received', data: string) {
    return this.#take(this.adapter.frame({ socket: 1, direction, data, at: Date.now() }));
  }

  all<K extends Kind>(kind: K) {
    return this.seen.filter((fact) => fact.kind === kind) as unknown as FactOf<K>[];
  }
}

import { fingerprint } from '../../../core/fingerprint.ts';
import { type Arrival, isOnlyOtherId } from '../../../core/journal/admit.ts';
import type { Observation } from '../../../core/observation.ts';
import type { Delivery } from '../replay.ts';
import { Numbering, piecesOf, type Recorded } from './recorded.ts';

export const UNREAD = '!unread';

const kindOf = (fact: Partial<Observation>): string =>
  fact.kind === 'gap' && fact.reason === 'unreadable' ? UNREAD : `${fact.kind}`;

/** What a replay gives the journals, in a form that no other ids, keys or candidates change. */
export class Trace {
  readonly prints: number[] = [];
  readonly #numbers = new Numbering();

  constructor(private readonly recorded: Recorded) {}

  /** Returns the kinds of what counts. */
  add({ head, arrivals }: Delivery): string[] {
    const facts = arrivals.flatMap((arrival) => this.#admitted(arrival) ?? []);
    const numbered = (key: string, value: unknown) => {
      if (key === 'values')
        return Object.entries(value ?? {}).map(([path, held]) => [this.#numbers.of(path), held]);
      const isId = typeof value === 'string' && /^(id|otherId|account|recorder)$/.test(key);
      return isId ? piecesOf(value).map((piece) => this.#numbers.of(piece)) : value;
    };
    for (const fact of facts)
      this.prints.push(fingerprint(JSON.stringify({ ...head, ...fact, seq: 0, lag: 0 }, numbered)));
    return facts.map(kindOf);
  }

  /** The journals have decided which seeds and look-ups are the player's. */
  #admitted({ item, isCandidate }: Arrival): Partial<Observation> | undefined {
    if (item.kind !== 'reveal' && (item.kind !== 'detail' || item.offer)) return item;
    if (item.kind === 'detail' && this.recorded.hasId(item.id)) return isOnlyOtherId(item) ? undefined : item;
    const { serverSeed, hash, at } = item;
    return serverSeed !== undefined && this.recorded.hasText(serverSeed)
      ? { kind: 'reveal', serverSeed, hash: isCandidate ? '' : hash, at }
      : undefined;
  }
}

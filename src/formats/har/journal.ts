import { createLRU } from 'lru.min';
import { JournalExcerpt } from '../../core/attribution/excerpt.ts';
import { type DerivedSession, deriveSessions } from '../../core/attribution/sessions.ts';
import { asRead } from '../../core/attribution/slice.ts';
import { admitted } from '../../core/journal/admit.ts';
import { Outline } from '../../core/journal/outline.ts';
import { pack, unpack } from '../../core/journal/packing.ts';
import { firstWhere, joined, type Range, rangeAt } from '../../core/journal/ranges.ts';
import { type Batch, type Fact, MAX_BATCH_ITEMS, type Observation } from '../../core/observation.ts';
import { SHARED } from '../../core/seedings/shared.ts';
import { admittedShared } from '../../core/sittings/admit.ts';
import { deriveSittings } from '../../core/sittings/derive.ts';
import { routed } from '../../core/sittings/routing.ts';
import { isResumed, joinResumed, RECENT } from '../../sites/generic/resumed-rounds.ts';
import { rulesFor } from '../../sites/rules.ts';
import { accountStandIns } from '../redaction/stand-ins.ts';
import type { Delivery } from './replay.ts';

const CHUNK = MAX_BATCH_ITEMS / 4;

/** One of a site's two journals, kept in memory as the store keeps it on disk. */
export class HarJournal {
  readonly outline: Outline;
  /** The site's own ids. The observations hold stand-ins. */
  readonly accounts = new Set<string>();
  readonly #chunks: { from: number; packed: Uint8Array }[] = [];
  readonly #unpacked = createLRU<number, Batch[]>({ max: 8 });
  readonly #standIn = accountStandIns();
  #open: Batch[] = [];
  #openFrom = 0;
  #recent: Observation[] = [];
  #statements = 0;

  constructor(
    readonly site: string,
    readonly isShared = false,
  ) {
    this.outline = new Outline(rulesFor(site), isShared ? SHARED : undefined);
  }

  /** Takes its own part of a delivery. */
  record({ head, arrivals: all }: Delivery): void {
    const { own, shared } = routed(all, this.outline.length > 0);
    const arrivals = this.isShared ? shared.map((item) => ({ item: { ...item } })) : own;
    if (arrivals.length === 0) return;
    for (const { item } of arrivals) {
      if (item.account === undefined) continue;
      if (item.kind !== 'detail') this.accounts.add(item.account);
      item.account = this.#standIn(item.account);
    }
    const resumes = !rulesFor(this.site) && arrivals.some(({ item }) => isResumed(item));
    const items = this.isShared
      ? admittedShared(
          this.outline,
          head,
          arrivals.map(({ item }) => item),
        )
      : admitted(this.outline, resumes ? joinResumed(this.#recent.slice(-RECENT), arrivals) : arrivals);
    if (items.length > 0) this.#append({ ...head, items });
  }

  /** Adds what did not come from the traffic: a method that was found, or a seed that the player gave. */
  state(facts: Fact[]): void {
    const at = this.#recent.at(-1)?.at ?? 0;
    const items = facts.map((fact) => ({ ...fact, seq: this.#statements++, at, source: 'typed' as const }));
    if (items.length > 0)
      this.#append({ recorder: 'har', origin: '', site: this.site, adapterVersion: 0, items });
  }

  sessions(): DerivedSession[] {
    if (this.isShared) return deriveSittings(this.outline.contents()).sessions;
    const steps = deriveSessions(this.outline.contents(), {
      rulesFor: (method) => rulesFor(this.site, method),
    });
    let step = steps.next();
    while (!step.done) {
      const asked = step.value;
      const excerpt = typeof asked === 'number' ? undefined : new JournalExcerpt();
      const ranges =
        typeof asked === 'number' ? [] : joined([...asked.ranges, ...asked.mentions.map(rangeAt)]);
      for (const range of ranges)
        for (const { batch, position } of this.read(range)) excerpt?.add(batch, position);
      step = steps.next(excerpt);
    }
    return step.value.sessions;
  }

  *readSession({ slice }: DerivedSession): Generator<Batch> {
    for (const range of slice) for (const { batch } of this.read(range)) yield asRead(batch, range.placed);
  }

  *read({ from, to }: Range): Generator<{ batch: Batch; position: number }> {
    this.#closeChunk();
    const chunks = this.#chunks;
    let index = firstWhere(0, chunks.length, (at) => (chunks[at]?.from ?? 0) > from) - 1;
    for (let chunk = chunks[index]; chunk && chunk.from < to; chunk = chunks[++index]) {
      const batches = this.#unpacked.get(index) ?? unpack(new TextDecoder().decode(chunk.packed));
      this.#unpacked.set(index, batches);
      let position = chunk.from;
      for (const batch of batches) {
        const items = batch.items.slice(Math.max(0, from - position), Math.max(0, to - position));
        if (items.length > 0)
          yield {
            batch: { ...batch, items: items.map((item) => ({ ...item })) },
            position: Math.max(from, position),
          };
        position += batch.items.length;
      }
    }
  }

  #append(batch: Batch): void {
    if (this.outline.length - this.#openFrom >= CHUNK) this.#closeChunk();
    this.outline.add(batch);
    const last = this.#open.at(-1);
    if (last?.recorder === batch.recorder) last.items.push(...batch.items);
    else this.#open.push(batch);
    if (this.#recent.push(...batch.items) > 2 * RECENT) this.#recent = this.#recent.slice(-RECENT);
  }

  #closeChunk(): void {
    if (this.#open.length === 0) return;
    this.#chunks.push({ from: this.#openFrom, packed: new TextEncoder().encode(pack(this.#open)) });
    [this.#open, this.#openFrom] = [[], this.outline.length];
  }
}

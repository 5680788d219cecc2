const TAKEN = { ok: true, value: { paused: false } };

const bySeq = (a, b) => a.seq - b.seq;

/** Holds the tabs' deliveries back, and later hands the background the same observations in other messages. */
export class Courier {
  #rig;
  #held = new Map();

  constructor(rig) {
    this.#rig = rig;
  }

  /** While it is off, deliveries go their own way. */
  set isOn(isOn: boolean) {
    this.#rig.browser.courier = isOn ? async (message, sender) => this.#take(message, sender) : undefined;
  }

  #take(message, sender) {
    if (message.type !== 'record') return this.#rig.browser.deliver(message, sender);
    const { items, candidates, ...head } = message.body;
    if (!this.#held.has(head.recorder)) this.#held.set(head.recorder, { head, sender, entries: [] });
    this.#held.get(head.recorder).entries.push(...items, ...candidates);
    return TAKEN;
  }

  /** `pick(n)` gives a whole number below n. It chooses whose turn it is, and how much goes in each message. */
  async deliver(pick: (below: number) => number, largest: number): Promise<void> {
    while (this.#held.size > 0) {
      const { head, sender, entries } = [...this.#held.values()][pick(this.#held.size)];
      const part = entries.sort(bySeq).splice(0, 1 + pick(largest));
      if (entries.length === 0) this.#held.delete(head.recorder);
      const body = {
        ...head,
        items: part.filter(({ kind }) => kind),
        candidates: part.filter(({ kind }) => !kind),
      };
      const sending = this.#rig.browser.deliver({ type: 'record', body }, sender);
      const answer = await this.#rig.clock.runUntil(sending);
      if (!answer.ok) throw new Error(answer.error);
    }
  }
}

import type { Staged } from '../../platform/messages.ts';
import { send } from '../../platform/send.ts';

/** A message costs more than its text, and a browser limits its size. */
const MESSAGE = { characters: 2_000_000, observations: 2000 };

/** Sends parts to be staged. The background stores one message while the page reads the next. */
export class Upload {
  readonly id = crypto.randomUUID();
  #parts: Staged[] = [];
  #fullness = 0;
  #storing: Promise<unknown> = Promise.resolve();

  async add(parts: Staged[]): Promise<void> {
    for (const part of parts) {
      this.#parts.push(part);
      this.#fullness += (part.page?.json.length ?? 0) / MESSAGE.characters;
      for (const { items } of part.batches) this.#fullness += items.length / MESSAGE.observations;
    }
    if (this.#fullness >= 1) await this.#send();
  }

  /** Resolves once all that was added is staged. */
  async finish(): Promise<void> {
    await this.#send();
    await this.#storing;
  }

  /** What stays staged is never in the log, so a failure here is not worth telling. */
  async drop(): Promise<void> {
    await Promise.allSettled([this.#storing]);
    await send('drop-staged', { upload: this.id }).catch(() => {});
  }

  async #send(): Promise<void> {
    await this.#storing;
    this.#storing = send('stage', { upload: this.id, parts: this.#parts.splice(0) });
    this.#storing.catch(() => {});
    this.#fullness = 0;
  }
}

import { createHash, createHmac } from 'node:crypto';

export const digest = (text: string, hash = 'sha256') => createHash(hash).update(text).digest('hex');
export const hmac = (key: string, text: string) => createHmac('sha256', key).update(text).digest('hex');
export const head = (hex: string, digits = 8, at = 0) => Number.parseInt(hex.slice(at, at + digits), 16);

export interface Seeds {
  server: string;
  client: string;
  nonce: number;
}

export type Cheat = 'swap-seed' | 'alter-result';

/** One account's seeds. They follow from its name, so a test is dealt the same rounds on every run. */
export class House {
  client = 'otter';
  nonce = 0;
  bets = 0;
  cheat: Cheat | undefined;
  #pairs = 0;

  constructor(
    private readonly name: string,
    private readonly form = { length: 64, commit: (seed: string) => digest(seed) },
  ) {}

  #seedAt = (pair: number) => digest(`${this.name} ${pair}`).repeat(8).slice(0, this.form.length);

  get server() {
    return this.#seedAt(this.#pairs);
  }

  get hash() {
    return this.form.commit(this.server);
  }

  get nextHash() {
    return this.form.commit(this.#seedAt(this.#pairs + 1));
  }

  /** The pair in use, under the names that most casinos give it. */
  get shown() {
    return { serverSeedHash: this.hash, clientSeed: this.client, nonce: this.nonce };
  }

  /** The seeds of the next bet. The cheat deals the fourth from another server seed. */
  deal(): Seeds {
    const isAltered = ++this.bets === 4 && this.cheat === 'alter-result';
    return { server: isAltered ? digest('altered') : this.server, client: this.client, nonce: this.nonce++ };
  }

  /** Returns the pair that ends. The cheat gives another seed for the first. */
  rotate(client = this.client) {
    const isSwapped = this.#pairs === 0 && this.cheat === 'swap-seed';
    const ended = { serverSeed: isSwapped ? this.#seedAt(-1) : this.server, ...this.shown };
    this.#pairs++;
    this.client = client;
    this.nonce = 0;
    return ended;
  }
}

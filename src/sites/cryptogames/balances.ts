import { createLRU } from 'lru.min';
import { type JsonObject, text } from '../toolkit/json.ts';

/**
 * A swapped seed and a bet on another device both break the chain of hashes. Only the balance tells them apart.
 * It stays in this page's memory and is never recorded.
 */
export class Balances {
  readonly #last = createLRU<string, number>({ max: 50 });

  /** Whether a bet's reply leaves room for another bet before it. One that states no balance is given none. */
  allowsOtherBets(scope: string, reply: JsonObject): boolean {
    const balance = Number(text(reply.balance));
    if (Number.isNaN(balance)) return false;
    const moved = balance - (this.#last.get(scope) ?? Number.NaN);
    this.#last.set(scope, balance);
    return moved !== 0 && !(Math.abs(moved - Number(text(reply.win))) < 2e-8 + balance * 1e-14);
  }
}

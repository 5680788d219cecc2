import { createLRU } from 'lru.min';
import * as v from 'valibot';
import type { Fact } from '../../core/observation.ts';
import { OfferSchema, offerKey, offerValue } from '../../core/offer.ts';

/** The log drops a repeat, unless a pause or a deletion has lost the first. */
const REPEAT_AFTER_MS = 60_000;
/** What changes more often in one page is no standing offer. The bets' own payouts still tell what they got. */
const MAX_CHANGES = 200;

/** Holds back the claims and tables that a page has just handed over, since a site may send one with every bet. */
export class OfferRepeats {
  readonly #sent = createLRU<string, { value: string; at: number; changes: number }>({ max: 500 });

  /** Gives any other fact as it is. An offer that cannot be read is no gap in the record of the bets. */
  pass(fact: Fact, source: string, at: number): Fact | undefined {
    if (fact.kind !== 'detail' || !fact.offer) return fact;
    if (!v.is(OfferSchema, fact.offer)) return undefined;
    const [track, value] = [source + offerKey(fact.offer), offerValue(fact.offer)];
    const last = this.#sent.get(track);
    const isChange = last !== undefined && last.value !== value;
    const changes = (last?.changes ?? 0) + Number(isChange);
    if (changes > MAX_CHANGES || (last && !isChange && Math.abs(at - last.at) < REPEAT_AFTER_MS))
      return undefined;
    this.#sent.set(track, { value, at, changes });
    return changes > 0 ? { ...fact, replaces: true } : fact;
  }
}

import { wordsOf } from '../../../core/key-words.ts';
import { isProgrammingTerm } from '../../../sites/toolkit/programming-terms.ts';
import { isSeedLike } from '../../../sites/toolkit/seed-text.ts';
import { remembered } from '../../remembered.ts';
import { DECIMAL, type Recorded } from './recorded.ts';

/** `blank` leaves a value's type and no more. */
export type Treatment = 'drop' | 'blank' | 'stand-in' | 'keep';

/**
 * All that stands in one place and is alike, such as every recorded text at `data.bet.id` in the replies of one
 * address. It is treated alike too, so a million bets have no more parts than ten.
 */
export interface Part {
  name: string;
  /** Whose stand-ins are tried together, the surest first: ids in the log, others by their key, and the rest. */
  standIns?: 'recorded-id' | 'named-id' | 'other';
  /** It is in a reply that could not be read, whose shape a maintainer needs. */
  isUnread?: boolean;
}

const MAX_WORDS = 50;
const WORD = /^(0|\D{1,48}(\d{1,3}\D{0,12})?)$/;
const namesId = remembered((key) => /\b(i?ids?|uuid|identifier)\b/.test(wordsOf(key)));
export const isTerm = remembered(isProgrammingTerm);
/** Shorter than this, a value may equal an id by chance, as nonce 7 does bet 7. */
const SURE_ID = 7;

/** Names the parts of one HAR. */
export class PartNames {
  readonly #words = new Map<string, Set<string>>();

  constructor(private readonly recorded: Recorded) {}

  /** A word has a part to itself, unless it has digits or too many have been met in that place: those are data. */
  below(place: string, word: string): string {
    const words = this.#words.get(place) ?? new Set();
    if (words.has(word)) return `${place}/${word}`;
    if (word !== '0' && DECIMAL.test(word)) return `${place}/*figure`;
    if (words.size >= MAX_WORDS || !(WORD.test(word) || isTerm(word)))
      return `${place}/*${isSeedLike(word) ? 'long' : ''}`;
    this.#words.set(place, words.add(word));
    return `${place}/${word}`;
  }

  /** A text that the log holds, such as a seed, is another part than one beside it that it does not, such as a token. */
  ofValue(place: string, key: string, value: string, isNumber = false): Part {
    const isNamedId = namesId(key);
    const isName = /name$/i.test(key);
    if (this.recorded.hasId(value) && (isNamedId || isName || value.length >= SURE_ID))
      return { name: `${place} id`, standIns: 'recorded-id' };
    if (!isNumber && this.recorded.hasText(value)) return { name: `${place} recorded` };
    const standIns = isNamedId
      ? 'named-id'
      : value === '0' || (!isNumber && !isName && isTerm(value))
        ? undefined
        : 'other';
    return { name: this.below(`${place} ${isNumber ? 'number' : 'text'}`, value), standIns };
  }
}

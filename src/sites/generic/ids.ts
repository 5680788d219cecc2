import { createLRU } from 'lru.min';
// `gameId: 7` may name this bet, or the table that every bet is made at. Two bets with one id would be merged, so
// a round takes the site's id only when that is surely its own. Otherwise it gets `~7~` and something random.
import type { FlatJson } from '../toolkit/flat-json.ts';
import { addIfNew } from './add-if-new.ts';

export interface SiteId {
  text: string;
  /** It is called the id of a bet, and not of a game or a round. */
  namesBet: boolean;
}

/** How many different ids in a row show that a game's ids are those of its bets. */
const PROOF = 3;
const RESUMED = '~resumed';

export function idIn({ leaves }: FlatJson): SiteId | undefined {
  const ids = leaves.flatMap(({ name, context, value }) => {
    const of = /^(bet|roll|round|game|play) (?:id|uuid)$/.exec(
      name === 'id' ? `${context.split(' ').at(-1)} id` : name,
    );
    const isId = of && /^(?=.*\d)[\w-]{1,64}$/.test(String(value));
    return isId ? { text: String(value), namesBet: of[1] === 'bet' || of[1] === 'roll' } : [];
  });
  return ids.find(({ namesBet }) => namesBet) ?? ids[0];
}

/** A leading tilde marks an id that is not the site's. */
const standIn = (siteId = '') =>
  `~${siteId}~${crypto.getRandomValues(new BigUint64Array(1))[0]?.toString(36)}`;

/** The id for the steps of a round that began before this page did. The background joins them to their start. */
export const resumedId = (id: SiteId | undefined): string =>
  (id?.namesBet ? id.text : standIn(id?.text)) + RESUMED;

/** An id without the mark of a resumed round. */
export const plainId = (id: string): string => (id.endsWith(RESUMED) ? id.slice(0, -RESUMED.length) : id);

/** What the site called the round with this id. It is empty if the site named none. */
export const siteIdOf = (id: string): string | undefined => id.replace(/^~/, '').split('~')[0];

export class BetIds {
  readonly #seen = createLRU<string, true>({ max: 1000 });
  /** By game: how many new ids have come in a row. */
  readonly #runs = new Map<string, number>();

  /** `sent`: the id in the request, which was there before the bet. A bet's id that comes again is for the audit. */
  of(game: string, id: SiteId | undefined, sent: SiteId | undefined): string {
    if (!id || id.text === sent?.text) return standIn(id?.text);
    if (id.namesBet) return id.text;
    const run = addIfNew(this.#seen, id.text) ? (this.#runs.get(game) ?? 0) + 1 : Number.NEGATIVE_INFINITY;
    this.#runs.set(game, run);
    return run >= PROOF ? id.text : standIn(id.text);
  }
}

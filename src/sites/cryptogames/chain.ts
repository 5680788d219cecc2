import { createLRU } from 'lru.min';
import type { Fact } from '../../core/observation.ts';
import type { Round } from '../toolkit/facts.ts';

/** The four values that the site gives after each bet, in its replies and in its panel. */
export interface ChainLink {
  lastHash?: string;
  lastSeed?: string;
  lastClientSeed?: string;
  nextHash?: string;
}

export type BetDetails = Partial<Omit<Round, 'kind' | 'game'>>;

const keyOf = ({ lastHash, lastSeed }: ChainLink) => `${lastHash} ${lastSeed}`;

/** Follows the run of bets in one game and coin, however many times and ways each link of it is seen. */
export class Chain {
  readonly #game: string;
  readonly #scope: string;
  readonly #links = createLRU<string, true>({ max: 500 });
  readonly #promises = createLRU<string, true>({ max: 500 });
  readonly #offers = createLRU<string, true>({ max: 500 });
  readonly #ids = createLRU<string, true>({ max: 500 });
  #promised: string | undefined;

  constructor(game: string, scope: string) {
    this.#game = game;
    this.#scope = scope;
  }

  /** Whether the link tells of a bet that has not been seen. */
  isNew(link: ChainLink): boolean {
    return Boolean(link.lastHash ?? link.lastSeed) && !this.#links.has(keyOf(link));
  }

  get hasBegun(): boolean {
    return this.#promises.size > 0;
  }

  /** Whether the link tells of the bet that this page was last promised a seed for. */
  keepsPromise({ lastHash }: ChainLink): boolean {
    return lastHash !== undefined && lastHash === this.#promised;
  }

  /** A reading for each client seed that the panel shows beside a hash that has been promised. */
  offer({ hash, clientSeed }: { hash?: string; clientSeed?: string }): Fact[] {
    const key = `${hash} ${clientSeed}`;
    if (!hash || clientSeed === undefined || hash !== this.#promised || this.#offers.has(key)) return [];
    this.#offers.set(key, true);
    return [{ kind: 'pair', scope: this.#scope, hash, clientSeed }];
  }

  /** `bet` is what is known of the one that the link tells of. `mayFollowOthers`: bets may have been made elsewhere. */
  follow(link: ChainLink, bet?: BetDetails, mayFollowOthers = false): Fact[] {
    const facts: Fact[] = [];
    const scope = this.#scope;
    // The bet that the first link tells of was made before this page was opened.
    if (this.isNew(link) && (bet || this.hasBegun)) {
      const { lastHash: hash, lastSeed: serverSeed, lastClientSeed: clientSeed } = link;
      const id = bet?.id && !this.#ids.has(bet.id) ? bet.id : `~${(hash ?? serverSeed)?.slice(0, 16)}`;
      this.#ids.set(id, true);
      facts.push({
        kind: 'round',
        params: {},
        ...bet,
        id,
        game: this.#game,
        scope,
        hash,
        serverSeed,
        clientSeed,
        afterOthers: (mayFollowOthers && hash !== this.#promised) || undefined,
      });
    }
    this.#links.set(keyOf(link), true);
    if (link.nextHash && !this.#promises.has(link.nextHash)) {
      this.#promises.set(link.nextHash, true);
      this.#promised = link.nextHash;
      facts.push({ kind: 'pair', scope, hash: link.nextHash });
    }
    return facts;
  }
}

import type { Fact, FactOf } from '../../core/observation.ts';
import { commitsTo, commitsWithOthers } from './commitment.ts';
import { hashIn, isSeedLike } from './labels/values.ts';
import type { Talk } from './message.ts';
import type { PairInUse } from './pair-in-use.ts';
import { Recent } from './recent.ts';
import { type SeedFields, seedFieldsOf } from './seed-fields.ts';

export type DealtFrom = Pick<FactOf<'round'>, 'hash' | 'clientSeed' | 'sentClientSeed' | 'nonce'>;

const ROTATION_ROUTE = /\b(rotate|reveal|reset|regenerate|randomi[sz]e|new|change|refresh)\b/;
const MAX_HASHED = 20;

/** Follows the seed pair through a site's traffic, whose fields are known only by their names. */
export class SeedTraffic {
  readonly #pair: PairInUse;
  readonly #seedsSeen = new Recent<string>(1000);
  /** Fields that were seen to hold the hash on screen, whatever they are called. */
  readonly #hashPaths = new Set<string>();
  #lastSeedTalk: Talk | undefined;
  #lastNonce: number | undefined;

  constructor(pair: PairInUse) {
    this.#pair = pair;
  }

  learnField(shownHash: string): void {
    for (const { path, name, value } of this.#lastSeedTalk?.reply.leaves ?? []) {
      const isAmbiguous = /^(hash|server seed|seed)$/.test(name);
      if (!isAmbiguous && typeof value === 'string' && hashIn(value) === shownHash) this.#hashPaths.add(path);
    }
  }

  /** Whether the site was just sent this text, or sent it itself. */
  carried(text: string): boolean {
    const talk = this.#lastSeedTalk;
    return talk !== undefined && (talk.request.texts.includes(text) || talk.reply.texts.includes(text));
  }

  /** An exchange that is not a bet: a reading, a rotation, a new client seed, or nothing of ours. */
  read(talk: Talk): Fact[] {
    const pair = this.#pair;
    const aboutSeeds =
      /seed|fair|rotate|hash|commit/.test(talk.route) ||
      talk.reply.leaves.some(({ name }) => /seed/.test(name));
    const reply = seedFieldsOf(talk.reply, aboutSeeds, this.#hashPaths);
    const asked = seedFieldsOf(talk.request, false).clientSeed;
    const sent = talk.acts ? (asked.new ?? asked.plain) : undefined;
    if (talk.acts || talk.reply.texts.some(isSeedLike)) this.#lastSeedTalk = talk;
    this.#noteReveal(talk);

    const { plain, next } = reply.hash;
    // Beside the old seed, a hash with no tense is the old one's.
    const isOld = plain !== undefined && this.#seedsIn(talk).some((seed) => commitsTo(seed, plain));
    const isLeft =
      plain === undefined ||
      isOld ||
      (talk.acts && plain === pair.hash && reply.serverSeed.plain !== undefined);
    const takesNext = isLeft && (talk.acts || pair.revealed || !pair.hash);
    const hash = reply.hash.new ?? (takesNext ? next : undefined) ?? (isOld && talk.acts ? undefined : plain);
    if (hash && pair.isRetired(hash)) return [];
    const changes = hash !== undefined && hash !== pair.hash;
    const isRotation = talk.acts && (changes || (isLeft && ROTATION_ROUTE.test(talk.route)));
    if (talk.acts) {
      const seed = isRotation && !this.#rotatedElsewhere(reply) ? this.#misfit(talk, reply) : undefined;
      pair.offered = seed === undefined ? undefined : { seed, namesHash: reply.hash.previous === pair.hash };
    }
    this.#remember(reply);
    // A seed beside its own hash, asked for at no rotation, is a look-up of the past.
    if (isOld && !talk.acts && hash === plain) return [];

    const stated = reply.clientSeed.new ?? (isOld ? undefined : reply.clientSeed.plain) ?? sent;
    if (!hash && stated === undefined) return [];
    const sentClientSeed = sent === pair.clientSeed ? undefined : sent;
    const counter = reply.nonce.new ?? (isLeft && hash ? undefined : reply.nonce.plain) ?? reply.nonce.next;
    // A rotation that names its hash says that the count starts at 0, and here it may not.
    const rotation = talk.acts ? { hash: counter ? undefined : hash, sentClientSeed } : undefined;
    const facts = hash ? pair.changeTo(hash, rotation) : [];
    pair.clientSeed = stated ?? pair.clientSeed;
    if (changes) this.#lastNonce = undefined;
    if (!hash && (isRotation || pair.revealed)) return facts;
    if (pair.bets === 0) pair.counter = counter ?? pair.counter;
    return [...facts, ...pair.reading(hash === plain && next !== hash ? next : undefined)];
  }

  /** A bet or one of its steps. `round` is given its seeds, and what it returns goes between the readings. */
  readAround(talk: Talk, round: (dealtFrom: DealtFrom) => Fact[]): Fact[] {
    const pair = this.#pair;
    const reply = seedFieldsOf(talk.reply, false, this.#hashPaths);
    const request = seedFieldsOf(talk.request, false);
    const seeds = this.#seedsIn(talk);
    this.#noteReveal(talk);

    const endsPair = seeds.some((seed) => commitsTo(seed, pair.hash));
    const { plain } = reply.hash;
    const misfit = this.#misfit(talk, reply);
    const isSelfRevealed = seeds.some((seed) => commitsTo(seed, plain));
    const plainIsNext =
      plain !== pair.hash &&
      !isSelfRevealed &&
      (endsPair || (misfit !== undefined && pair.hash !== undefined));
    const own = plainIsNext ? undefined : plain;
    const before = own && own !== pair.hash && !pair.isRetired(own) ? pair.changeTo(own) : undefined;
    const sent = request.clientSeed.plain;
    const ends = endsPair || isSelfRevealed || misfit !== undefined;
    const echoed = (ends ? reply.clientSeed.previous : undefined) ?? reply.clientSeed.plain;
    pair.clientSeed = echoed ?? sent ?? pair.clientSeed;
    const opening = before ? [...before, ...pair.reading()] : [];
    if (isSelfRevealed) pair.revealed = true;

    const nonce =
      reply.nonce.plain ?? request.nonce.plain ?? reply.nonce.previous ?? reply.nonce.next ?? reply.nonce.new;
    this.#lastNonce = nonce ?? this.#lastNonce;
    const sentClientSeed = sent === pair.clientSeed ? undefined : sent;
    const played = round({
      hash: own ?? (ends ? pair.hash : undefined),
      clientSeed: pair.clientSeed,
      sentClientSeed,
      nonce,
    });

    const following = plainIsNext ? plain : ends ? (reply.hash.new ?? reply.hash.next) : undefined;
    // Every reply may repeat the seed of an earlier pair; that is no claim about this one.
    if (misfit && (following || misfit === reply.serverSeed.plain))
      pair.offered = { seed: misfit, namesHash: true };
    this.#remember(reply);
    if (following && following !== pair.hash && !pair.isRetired(following)) {
      const closing = pair.changeTo(following);
      pair.clientSeed = reply.clientSeed.new ?? reply.clientSeed.next ?? pair.clientSeed;
      return [...opening, ...played, ...closing, ...pair.reading()];
    }
    if (!pair.offered || own === undefined || own !== pair.hash) return [...opening, ...played];
    const reveal: Fact = { kind: 'reveal', serverSeed: pair.offered.seed, hash: own };
    pair.offered = undefined;
    return [...opening, ...played, reveal];
  }

  #seedsIn({ reply }: Talk): string[] {
    return reply.texts.filter(isSeedLike).slice(0, MAX_HASHED);
  }

  #noteReveal(talk: Talk): void {
    const pair = this.#pair;
    pair.revealed ||= this.#seedsIn(talk).some((seed) => commitsTo(seed, pair.hash));
  }

  #remember({ serverSeed }: SeedFields): void {
    for (const seed of Object.values(serverSeed)) this.#seedsSeen.add(seed);
  }

  /** A string newly given as the server seed that is not the seed of the pair in use, nor anything harmless. */
  #misfit(talk: Talk, { serverSeed, hash: hashes }: SeedFields): string | undefined {
    const { revealed } = this.#pair;
    const hash = this.#pair.hash ?? hashes.plain;
    const seed = serverSeed.previous ?? serverSeed.plain;
    if (!seed || !hash || revealed || this.#seedsSeen.has(seed) || commitsTo(seed, hashes.plain))
      return undefined;
    const isHash = [hash, ...Object.values(hashes)].includes(hashIn(seed) ?? seed);
    const isMasked = !/\d/.test(seed) && /hidden|secret|reveal|^(.)\1+$/i.test(seed);
    const isSalted = [hash, hashes.plain].some(
      (any) => any && commitsWithOthers(seed, any, talk.reply, talk.request),
    );
    return isHash || isMasked || isSalted ? undefined : seed;
  }

  /** The pair that the site retired is not the one played here: it has had fewer bets. */
  #rotatedElsewhere({ nonce, hash }: SeedFields): boolean {
    const played = this.#lastNonce ?? this.#pair.counter ?? this.#pair.bets;
    return hash.previous !== this.#pair.hash && nonce.previous !== undefined && nonce.previous < played - 1;
  }
}

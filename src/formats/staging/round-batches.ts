import { bytesToHex } from '@noble/hashes/utils.js';
import memoizeOne from 'memoize-one';
import { crashRuleOf } from '../../core/chains/crash-rule.ts';
import { type StatedRound, settingsOf } from '../../core/check-round.ts';
import { checkSeed } from '../../core/checks/seed.ts';
import { fingerprint } from '../../core/fingerprint.ts';
import { resultText } from '../../core/games/catalogue.ts';
import { ROWS_RECORDER } from '../../core/journal/imported.ts';
import { type Batch, type Fact, MAX_BATCH_ITEMS } from '../../core/observation.ts';
import { seedingOf } from '../../core/seedings/catalogue.ts';
import { rulesOfStated } from '../../core/stated-rules.ts';
import { lendUtf8 } from '../../core/utf8.ts';
import { commitmentsOf, rulesFor, SITE_RULES } from '../../sites/rules.ts';
import { refuseUnstorable } from '../storable.ts';

/** The session that a round goes to. */
export interface Destination {
  site: string;
  hash?: string | undefined;
  key?: string | undefined;
}

export type RoundsPart = Destination & { batches: Batch[] };

interface Pending {
  destination: Destination;
  facts: (Fact & { at?: number | undefined })[];
  /** The seed that these facts already reveal. */
  revealed?: string;
  /** The methods that they already name: one for each game. */
  methods: Set<StatedRound['method']>;
}

/** One place is kept free for the reveal that may come with a round. */
const FULL = MAX_BATCH_ITEMS - 1;

const isSame = (a: Destination, b: Destination) => a.key === b.key && a.hash === b.hash && a.site === b.site;

export const hasSeedPerRound = (round: StatedRound): boolean =>
  seedingOf(rulesOfStated(SITE_RULES, round)).hasSeedPerRound;

/** A round that has a seed and no hash is filed under the hash of its seed. That is a name, and is not recorded. */
export function hashOf({ site, serverSeed, serverSeedHash }: StatedRound): string | undefined {
  if (serverSeedHash !== undefined || serverSeed === undefined) return serverSeedHash;
  return rulesFor(site)?.commit(serverSeed)[0] ?? commitmentsOf(serverSeed)[0];
}

/** The same bet gets the same id from any file, so it counts once. */
export function standInId(round: StatedRound, hash = ''): string {
  const { game, clientSeed, nonce, outcome, gameSeed = round.params.gameSeed ?? '' } = round;
  const content = fingerprint(`${game}\n${clientSeed}${gameSeed}\n${resultText(game, outcome)}`);
  return `~${nonce ?? hash.slice(0, 16)}-${content.toString(36)}`;
}

/** A batch is named by what it holds, so importing a file again stores nothing twice. */
async function batchOf({ destination: { site }, facts }: Pending, undated: number): Promise<Batch> {
  const digest = await crypto.subtle.digest('SHA-256', lendUtf8(JSON.stringify(facts)));
  return {
    recorder: ROWS_RECORDER + bytesToHex(new Uint8Array(digest, 0, 16)),
    origin: '',
    site,
    adapterVersion: 0,
    items: facts.map((fact, seq) =>
      Object.assign(fact, { seq, at: fact.at ?? undated, source: 'imported' as const }),
    ),
  };
}

/** A cell is a slice of its file's text, and `JSON.stringify` takes twice as long over slices as over copies. */
const copier = () => memoizeOne((text: string): string => JSON.parse(JSON.stringify(text)));

/** Gathers the rounds of a file into batches, a session at a time. */
export class RoundBatches {
  #pending = new Map<string, Pending>();
  /** Where the round before went, as most rounds do. */
  #last: Pending | undefined;
  #size = 0;
  /** A round may then bring its method as well. */
  #hasMethods = false;
  readonly #copyHash = copier();
  readonly #copySeed = copier();

  /** `undated` is the time given to rounds that have none. One before 1970 counts as 1970. */
  constructor(private readonly undated: number) {}

  get isFull(): boolean {
    return this.#size >= FULL - Number(this.#hasMethods);
  }

  add(round: StatedRound, hash: string | undefined, destination: Destination): void {
    refuseUnstorable(round);
    const pending = this.#pendingFor(destination);
    const { game, outcome, amount, payout, multiplier, steps, currency, nonce, clientSeed, serverSeed, at } =
      round;
    const { serverSeedHash } = round;
    const seed = checkSeed(rulesFor(round.site) ?? { commit: commitmentsOf }, serverSeed, serverSeedHash);
    // A seed that does not fit is not its pair's, so it stays with the round that it came with.
    const isShared = crashRuleOf(SITE_RULES[round.site], game) !== undefined;
    const ownSeed = isShared || hasSeedPerRound(round) || seed === 'wrong' || seed === 'unknown-way';
    pending.facts.push({
      kind: 'round',
      id: round.id ?? standInId(round, hash),
      otherId: round.otherId,
      game,
      params: settingsOf(round),
      outcome,
      amount,
      payout,
      multiplier,
      steps,
      currency,
      nonce,
      hash: serverSeedHash && this.#copyHash(serverSeedHash),
      clientSeed: clientSeed && this.#copySeed(clientSeed),
      serverSeed: ownSeed ? serverSeed : undefined,
      quote: round.ladder || round.hilo ? { ladder: round.ladder, hilo: round.hilo } : undefined,
      readByGuess: round.readByGuess,
      typed: round.typed,
      ...(isShared && { inRound: { number: round.round }, host: round.host }),
      at,
    });
    this.#size++;
    if (!ownSeed && serverSeed !== undefined && serverSeed !== pending.revealed) {
      pending.revealed = serverSeed;
      pending.facts.push({ kind: 'reveal', serverSeed, hash: serverSeedHash });
      this.#size++;
    }
    if (round.method && !pending.methods.has(round.method) && !SITE_RULES[round.site]) {
      pending.methods.add(round.method);
      pending.facts.push({ kind: 'scheme', method: round.method });
      this.#hasMethods = true;
      this.#size++;
    }
  }

  #pendingFor(destination: Destination): Pending {
    if (this.#last && isSame(this.#last.destination, destination)) return this.#last;
    const name = destination.key ?? `${destination.hash} ${destination.site}`;
    this.#last = this.#pending.get(name) ?? { destination, facts: [], methods: new Set() };
    this.#pending.set(name, this.#last);
    return this.#last;
  }

  take(): Promise<RoundsPart[]> {
    const taken = [...this.#pending.values()];
    this.#pending = new Map();
    this.#last = undefined;
    this.#size = 0;
    return Promise.all(
      taken.map(async (pending) => ({
        ...pending.destination,
        batches: [await batchOf(pending, Math.max(0, this.undated))],
      })),
    );
  }
}

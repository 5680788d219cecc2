import { createLRU } from 'lru.min';
import type { Fact, FactOf } from '../../core/observation.ts';
import { type ResultField, withResult } from '../../core/result-fields.ts';
import type {
  Action,
  Adapter,
  Exchange,
  ExchangeReading,
  Frame,
  FrameReading,
  HttpRequest,
  MarkupView,
  Reading,
} from '../adapter.ts';
import type { SeedPanel } from '../toolkit/labels/read-labels.ts';
import { hashIn, isSeedLike } from '../toolkit/seed-text.ts';
import { addIfNew } from './add-if-new.ts';
import { readBetTalk } from './bet-talk.ts';
import { commitsTo } from './commitment.ts';
import { names, type Talk } from './message.ts';
import { seedLikeStrings } from './page-strings.ts';
import { PairInUse } from './pair-in-use.ts';
import { askedHash, PastSeeds } from './past-seeds.ts';
import { type PointedField, type Selectors, withPointed } from './pointed.ts';
import { isBareNotice, type Purpose, purposeOf, STAKE } from './purpose.ts';
import { asksSeeds, BetRequests, rotationIn } from './requests.ts';
import { Rounds } from './rounds.ts';
import { readSeedTalk } from './seed-talk.ts';
import { SocketTalks, talkOf } from './transports.ts';

/** The player's set-up, as far as recording needs it. */
export interface GenericSetup {
  confirmed: boolean;
  pointed: Selectors;
  method?: { results?: ResultField[] };
}

const UNREADABLE: Fact = { kind: 'gap', reason: 'unreadable' };
const SCAN_EVERY_MS = 1000;
const MAX_CANDIDATES = 100;

/** Records a site that no adapter knows. It follows the page from the start, and gives nothing until confirmed. */
export class GenericAdapter implements Adapter {
  readonly version = 2;
  readonly filter = {
    http: [{ path: String.raw`^(?!.*\.(m?js|css|map|svg|png|jpe?g|webp|gif|woff2?|mp3|ogg|wav|wasm)$)` }],
    // A frame that nobody asked for matters only if it tells of seeds, so public feeds stay in the page.
    textFrames: String.raw`^43|seed|hash|fair|commit|nonce|"(?:0x)?[\da-f]{32}`,
    talkFrames: '^(4[23][^[]*)?[[{]',
  };
  setup: GenericSetup = { confirmed: false, pointed: {} };
  readonly #pair = new PairInUse();
  readonly #rounds = new Rounds(() => this.setup.method && (this.setup.method.results ?? []));
  readonly #requests = new BetRequests();
  readonly #past = new PastSeeds();
  readonly #sockets = new SocketTalks();
  readonly #scanned = createLRU<string, true>({ max: 5000 });
  #panel: SeedPanel['pair'] = {};
  /** The latest exchange that may have changed the seeds. The screen follows it a moment later. */
  #seedTalk: Talk | undefined;
  #betTalk: Talk | undefined;
  #isRecording = false;
  #scan = { at: 0, state: '' };

  /** What would be recorded now, for the player to confirm. */
  proposal(): Partial<Record<PointedField, string>> {
    const { hash, clientSeed, counter } = this.#panel;
    const pair = this.#pair;
    return {
      hash: hash?.value ?? (this.setup.pointed.hash ? undefined : pair.hash),
      clientSeed: clientSeed?.value ?? pair.clientSeed,
      nonce: counter?.value ?? pair.counter?.toString(),
    };
  }

  amendPanel(panel: SeedPanel, document: Document): SeedPanel {
    return withPointed(panel, document, this.setup.pointed);
  }

  sent(request: HttpRequest): Action | undefined {
    return this.#actionOf(talkOf({ request, body: '' }));
  }

  traffic(exchange: Exchange): ExchangeReading {
    const { status } = exchange;
    // A server's error or a timeout can strike after the bet was taken.
    if (status < 200 || status >= 300) return { refused: status >= 300 && status < 500 && status !== 408 };
    const talk = talkOf(exchange);
    return this.#ifConfirmed(() => {
      const purpose = purposeOf(talk);
      if (talk.readable || purpose === 'private') return this.#read(talk, purpose);
      return purpose === 'bet' && names(talk.request, STAKE)
        ? { seen: [UNREADABLE] }
        : this.#read(talk, 'seeds');
    });
  }

  frame(frame: Frame): FrameReading {
    if (frame.direction === 'sent')
      return { asks: this.#sockets.send(frame, (talk) => this.#actionOf(talk)) };
    const { talk, answers } = this.#sockets.receive(frame) ?? {};
    return talk ? { ...this.#ifConfirmed(() => this.#read(talk, purposeOf(talk))), answers } : {};
  }

  markup({ document, panel, labelled }: MarkupView): Reading {
    this.#panel = panel.pair;
    const shown = labelled.seen ?? [];
    const isRotation = shown.some(({ kind }) => kind === 'rotation');
    const seen = shown.flatMap((fact) =>
      fact.kind === 'pair' ? this.#readShown(fact, isRotation) : fact.kind === 'reveal' ? fact : [],
    );
    this.#adoptTypedSeed();
    if (!this.setup.confirmed) return {};
    if (!this.#isRecording) return { seen: this.#begin(), candidates: labelled.candidates };
    const candidates = [...(labelled.candidates ?? []), ...this.#scanPage(document)];
    this.#pair.revealed ||= candidates.some((seed) => commitsTo(seed, this.#pair.hash));
    return { seen, candidates };
  }

  /** What came before the player confirmed is not recorded, so the pair starts here, with those bets as its counter. */
  #begin(): Fact[] {
    if (this.#isRecording) return [];
    this.#isRecording = true;
    this.#pair.bets = 0;
    return this.#pair.reading(this.#panel.nextHash?.value);
  }

  /** `read` runs either way, so that the pair is followed while the player has yet to confirm. */
  #ifConfirmed(read: () => ExchangeReading): ExchangeReading {
    const opening = this.setup.confirmed ? this.#begin() : undefined;
    const { seen = [], ...rest } = read();
    return opening ? { seen: [...opening, ...seen], ...rest } : {};
  }

  /** What a request asks for, by itself. */
  #actionOf(talk: Talk): Action | undefined {
    const purpose = this.setup.confirmed ? purposeOf(talk) : 'private';
    if (purpose === 'private' || purpose === 'look-up') return undefined;
    const move = this.#moveOf(talk, purpose);
    if (move === 'step') return this.#rounds.stepIn(talk);
    return this.#requests.betIn(talk, move === 'bet') ?? (move ? undefined : rotationIn(talk));
  }

  #moveOf(talk: Talk, purpose: Purpose): 'bet' | 'step' | undefined {
    if (this.#rounds.continues(talk) || (purpose === 'step' && this.#rounds.takesSteps(talk))) return 'step';
    return purpose === 'bet' || (purpose === 'step' && names(talk.request, STAKE)) ? 'bet' : undefined;
  }

  #read(talk: Talk, purpose: Purpose): ExchangeReading {
    if (purpose === 'private' || purpose === 'refused') return { refused: purpose === 'refused' };
    // A bet that gets only a notice was not played. Whether new seeds were taken, it leaves open.
    if (isBareNotice(talk.reply) && (purpose === 'bet' || asksSeeds(talk)))
      return { refused: purpose === 'bet' };
    if (purpose === 'bet' && this.#requests.isRepeat(talk)) return { refused: true };
    const candidates = [...new Set(talk.reply.texts.filter(isSeedLike))].slice(0, MAX_CANDIDATES);
    const asked = askedHash(talk);
    const isLookUp = purpose === 'look-up' || (asked !== undefined && asked !== this.#pair.hash);
    const seen = isLookUp ? [] : this.#readPlay(talk, purpose, candidates.length > 0);
    // Such a request may have changed only the client seed. Its answer shows that the pair is still in use.
    const refused = asksSeeds(talk) && !seen.some(({ kind }) => kind === 'rotation' || kind === 'round');
    return { seen: [...seen, ...this.#past.read(talk, candidates, this.#pair)], candidates, refused };
  }

  #readPlay(talk: Talk, purpose: Purpose, holdsSeeds: boolean): Fact[] {
    const move = this.#moveOf(talk, purpose);
    if (!move) {
      if (talk.acts || holdsSeeds) this.#seedTalk = talk;
      return readSeedTalk(talk, this.#pair);
    }
    this.#betTalk = talk;
    if (move === 'bet') return this.#readBet(talk);
    return readBetTalk(talk, this.#pair, (seeds) => this.#rounds.step(talk, seeds));
  }

  #readBet(talk: Talk): Fact[] {
    const seen = readBetTalk(talk, this.#pair, (seeds) => {
      this.#pair.countBet();
      const round = this.#rounds.start(talk, seeds);
      this.#requests.learn(talk, round.game);
      return round;
    });
    return seen.some((fact) => fact.kind === 'round' && this.#lacksResult(fact))
      ? [...seen, UNREADABLE]
      : seen;
  }

  /** The field that the method reads has gone: the site has changed. */
  #lacksResult(round: FactOf<'round'>): boolean {
    const fields = this.setup.method?.results ?? [];
    const isRead = fields.some(({ recordedAs, game }) => recordedAs === round.game && game !== 'mines');
    return isRead && withResult(round, fields).outcome === undefined;
  }

  #readShown({ hash, nextHash, clientSeed, counter }: FactOf<'pair'>, isRotation: boolean): Fact[] {
    const pair = this.#pair;
    if (pair.isRetired(hash)) return [];
    for (const { path, name, value } of this.#seedTalk?.reply.leaves ?? []) {
      // In a bet's reply these names mean something else.
      if (!/^(hash|server seed|seed)$/.test(name) && hashIn(String(value)) === hash) pair.hashPaths.add(path);
    }
    const isNew = hash !== pair.hash;
    // A screen that shows each bet's own digest was never showing a promise.
    if (this.#betTalk?.reply.texts.includes(hash)) pair.offered = undefined;
    const wasAnswer = this.#seedTalk?.acts && this.#seedTalk.reply.texts.includes(hash);
    const facts = pair.changeTo(hash, (isRotation || wasAnswer) && !counter ? { hash } : undefined);
    // An input may hold what the player typed and never sent.
    if (isNew || !this.#panel.clientSeed?.editable || pair.clientSeed === undefined) {
      pair.clientSeed = clientSeed ?? pair.clientSeed;
    }
    if (pair.bets === 0 && counter !== undefined) pair.counter = Math.max(counter, pair.counter ?? 0);
    return [...facts, ...pair.reading(nextHash)];
  }

  #adoptTypedSeed(): void {
    const typed = this.#panel.clientSeed;
    const { request, reply } = this.#seedTalk ?? {};
    const wasCarried =
      typed?.editable && [request, reply].some((message) => message?.texts.includes(typed.value));
    if (wasCarried) this.#pair.clientSeed = typed.value;
  }

  #scanPage(document: Document): string[] {
    const { at, state } = this.#scan;
    if (state === document.readyState && Math.abs(Date.now() - at) < SCAN_EVERY_MS) return [];
    this.#scan = { at: Date.now(), state: document.readyState };
    const fresh = seedLikeStrings(document).filter((text) => !this.#scanned.has(text));
    return fresh.slice(0, MAX_CANDIDATES).filter((text) => addIfNew(this.#scanned, text));
  }
}

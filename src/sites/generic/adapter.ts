import { createLRU } from 'lru.min';
import type { Fact } from '../../core/observation.ts';
import { type ResultField, withResult } from '../../core/result-fields.ts';
import type {
  Action,
  Adapter,
  AdapterOutput,
  Crowd,
  Exchange,
  ExchangeOutput,
  Frame,
  FrameOutput,
  HttpRequest,
  MarkupView,
} from '../adapter.ts';
import { type Pair, type Round, UNREADABLE } from '../toolkit/facts.ts';
import { hasLeaf } from '../toolkit/flat-json.ts';
import type { SeedPanel } from '../toolkit/labels/read-labels.ts';
import { isInconclusive } from '../toolkit/replies.ts';
import { hashIn, isSeedLike } from '../toolkit/seed-text.ts';
import { addIfNew } from './add-if-new.ts';
import { commitsTo } from './commitment.ts';
import { type ParsedExchange, parseExchange } from './exchange.ts';
import { Offers } from './offers.ts';
import { seedLikeStrings } from './page-strings.ts';
import { PairInUse } from './pair-in-use.ts';
import { askedHash, isUnhashing, PastSeeds } from './past-seeds.ts';
import type { PointedField } from './pointed.ts';
import { isBareNotice, type Purpose, purposeOf } from './purpose.ts';
import { asksSeeds, BetRequests, rotationIn } from './requests.ts';
import { Rounds } from './rounds.ts';
import { readSeedChange } from './seed-changes.ts';
import { readSeedsInBet } from './seeds-in-bets.ts';
import { CRASH_FRAMES, SharedCrash } from './shared-crash.ts';
import { isAboutSharedRound } from './shared-rounds.ts';
import { withCutLeaves, withCutReveal } from './short-hashes.ts';
import { type ScreenSetup, ShownPair } from './shown-pair.ts';
import { SocketExchanges } from './sockets.ts';
import { STAKE_FIELD } from './stakes.ts';

/** The player's set-up, as far as recording needs it. */
export interface GenericSetup extends ScreenSetup {
  confirmed: boolean;
  method?: { results?: ResultField[] };
}

const SCAN_EVERY_MS = 1000;
const MAX_CANDIDATES = 100;

/** Records a site that no adapter knows. It follows the page from the start, and gives nothing until confirmed. */
export class GenericAdapter implements Adapter {
  readonly version = 3;
  readonly filter = {
    http: [{ path: String.raw`^(?!.*\.(m?js|css|map|svg|png|jpe?g|webp|gif|woff2?|mp3|ogg|wav|wasm)$)` }],
    // A frame that nobody asked for matters only if it tells of seeds, so public feeds stay in the page.
    textFrames: String.raw`^43|seed|hash|fair|commit|nonce|"(?:0x)?[\da-f]{32}|${CRASH_FRAMES}`,
    talkFrames: '^(4[23][^[]*)?[[{]',
  };
  setup: GenericSetup = { confirmed: false, pointed: {} };
  readonly #pair = new PairInUse();
  readonly #rounds = new Rounds(() => this.setup.method && (this.setup.method.results ?? []));
  readonly #requests = new BetRequests();
  readonly #offers = new Offers();
  readonly #crash = new SharedCrash(() => this.setup.confirmed);
  readonly #past = new PastSeeds();
  readonly #sockets = new SocketExchanges();
  readonly #scanned = createLRU<string, true>({ max: 5000 });
  readonly #shown = new ShownPair();
  /** The latest exchange that may have changed the seeds. The screen follows it a moment later. */
  #lastSeedExchange: ParsedExchange | undefined;
  #lastBetExchange: ParsedExchange | undefined;
  #isRecording = false;
  #scan = { at: 0, state: '' };

  get crowd(): Crowd {
    return this.#crash.crowd;
  }

  /** What would be recorded now, for the player to confirm. */
  proposal(): Partial<Record<PointedField | 'shortHash', string>> & { crash?: true } {
    const { fields, shortHash, pasted } = this.#shown;
    const pair = this.#pair;
    const isOverruled = shortHash !== undefined || (this.setup.pointed.hash && pair.hash !== pasted);
    return {
      hash: fields.hash?.value ?? (isOverruled ? undefined : pair.hash),
      shortHash,
      crash: this.#crash.isFound || undefined,
      clientSeed: fields.clientSeed?.value ?? pair.clientSeed,
      nonce: fields.counter?.value ?? pair.counter?.toString(),
    };
  }

  paste(text: string): boolean {
    return this.#shown.paste(text, this.setup);
  }

  amendPanel(panel: SeedPanel, document: Document): SeedPanel {
    return this.#shown.read(panel, document, this.setup);
  }

  visit(url: URL): void {
    this.#crash.visit(url);
  }

  sent(request: HttpRequest): Action | undefined {
    return this.#crash.sent(request) ?? this.#actionOf(parseExchange({ request, body: '' }));
  }

  traffic({ status, ...raw }: Exchange): ExchangeOutput {
    if (status < 200 || status >= 300) return { refused: status >= 300 && !isInconclusive(status) };
    const atCrash = this.#crash.traffic({ status, ...raw });
    if (atCrash) return this.#ifConfirmed(() => atCrash);
    this.#shown.wholeHashes.note(raw.body);
    const exchange = parseExchange(raw);
    return this.#ifConfirmed(() => {
      const purpose = purposeOf(exchange);
      if (exchange.readable || purpose === 'private')
        return this.#readWithOffers(exchange, purpose, raw.body);
      return purpose === 'bet' && hasLeaf(exchange.request, STAKE_FIELD)
        ? { seen: [UNREADABLE] }
        : this.#read(exchange, 'seeds');
    });
  }

  frame(frame: Frame): FrameOutput {
    const atCrash = this.#crash.frame(frame);
    if (atCrash) return this.#ifConfirmed(() => atCrash);
    if (frame.direction === 'sent')
      return { asks: this.#sockets.send(frame, (exchange) => this.#actionOf(exchange)) };
    if (typeof frame.data === 'string') this.#shown.wholeHashes.note(frame.data);
    const { exchange, answers } = this.#sockets.receive(frame) ?? {};
    return exchange
      ? {
          ...this.#ifConfirmed(() => this.#readWithOffers(exchange, purposeOf(exchange), String(frame.data))),
          answers,
        }
      : {};
  }

  markup({ document, url, labelled }: MarkupView): AdapterOutput {
    this.visit(url);
    const shown = [...(labelled.seen ?? []), ...this.#shown.takePasted()];
    const isRotation = shown.some(({ kind }) => kind === 'rotation');
    const seen = shown.flatMap((fact) =>
      fact.kind === 'pair'
        ? this.#readShown(fact, isRotation)
        : fact.kind === 'reveal'
          ? this.#inKeptForm(fact)
          : [],
    );
    this.#adoptTypedSeed();
    if (!this.setup.confirmed) return {};
    if (!this.#isRecording) return { seen: this.#begin(), candidates: labelled.candidates };
    const scanned = this.#scanPage(document);
    const candidates = [...(labelled.candidates ?? []), ...scanned];
    this.#pair.revealed ||= candidates.some((seed) => commitsTo(seed, this.#pair.hash));
    return { seen: [...seen, ...this.#crash.onScreen(document, scanned)], candidates };
  }

  #inKeptForm(fact: Fact): Fact {
    return this.setup.cutsHashes ? withCutReveal(fact) : fact;
  }

  /** What came before the player confirmed is not recorded, so the pair starts here, with those bets as its counter. */
  #begin(): Fact[] {
    if (this.#isRecording) return [];
    this.#isRecording = true;
    this.#pair.bets = 0;
    return this.#pair.pairFacts(this.#shown.fields.nextHash?.value);
  }

  /** `read` runs either way, so that the pair is followed while the player has yet to confirm. */
  #ifConfirmed(read: () => ExchangeOutput): ExchangeOutput {
    const opening = this.setup.confirmed ? this.#begin() : undefined;
    const { seen = [], ...rest } = read();
    return opening ? { seen: [...opening, ...seen], ...rest } : {};
  }

  /** What a request asks for, by itself. */
  #actionOf(exchange: ParsedExchange): Action | undefined {
    const purpose = this.setup.confirmed ? purposeOf(exchange) : 'private';
    if (purpose === 'private' || purpose === 'look-up') return undefined;
    const move = this.#moveOf(exchange, purpose);
    if (move === 'step') return this.#rounds.stepIn(exchange);
    return this.#requests.betIn(exchange, move === 'bet') ?? (move ? undefined : rotationIn(exchange));
  }

  #moveOf(exchange: ParsedExchange, purpose: Purpose): 'bet' | 'step' | undefined {
    if (
      this.#rounds.continues(exchange, purpose) ||
      (purpose === 'step' && this.#rounds.takesSteps(exchange))
    )
      return 'step';
    return purpose === 'bet' || (purpose === 'step' && hasLeaf(exchange.request, STAKE_FIELD))
      ? 'bet'
      : undefined;
  }

  /** A game's settings may lie at an address that is otherwise passed over, such as `/plinko/settings`. */
  #readWithOffers(exchange: ParsedExchange, purpose: Purpose, reply: string): ExchangeOutput {
    const output = this.#read(exchange, purpose);
    return { ...output, seen: this.#offers.read(exchange, reply, output.seen) };
  }

  #read(parsed: ParsedExchange, purpose: Purpose): ExchangeOutput {
    const exchange = this.setup.cutsHashes
      ? { ...parsed, request: withCutLeaves(parsed.request), reply: withCutLeaves(parsed.reply) }
      : parsed;
    if (purpose === 'private' || purpose === 'refused') return { refused: purpose === 'refused' };
    // A bet that gets only a notice was not played. Whether new seeds were taken, it leaves open.
    if (isBareNotice(exchange.reply) && (purpose === 'bet' || asksSeeds(exchange)))
      return { refused: purpose === 'bet' };
    if (purpose === 'bet' && this.#requests.isRepeat(exchange)) return { refused: true };
    const candidates = [...new Set(exchange.reply.texts.filter(isSeedLike))].slice(0, MAX_CANDIDATES);
    const asked = purpose === 'bet' ? undefined : askedHash(exchange);
    const isLookUp =
      (purpose === 'look-up' && !this.#rounds.continues(exchange, purpose)) ||
      (asked !== undefined && (asked !== this.#pair.hash || isUnhashing(exchange)));
    const seen = isLookUp ? [] : this.#readPlay(exchange, purpose, candidates.length > 0);
    // Such a request may have changed only the client seed. Its answer shows that the pair is still in use.
    const refused = asksSeeds(exchange) && !seen.some(({ kind }) => kind === 'rotation' || kind === 'round');
    const past = this.#past.read(exchange, candidates, this.#pair).map((fact) => this.#inKeptForm(fact));
    return { seen: [...seen, ...past], candidates, refused };
  }

  #readPlay(exchange: ParsedExchange, purpose: Purpose, holdsSeeds: boolean): Fact[] {
    const move = this.#moveOf(exchange, purpose);
    if (!move) {
      if (isAboutSharedRound(exchange, this.#pair)) return [];
      if (exchange.isWrite || holdsSeeds) this.#lastSeedExchange = exchange;
      return readSeedChange(exchange, this.#pair);
    }
    this.#lastBetExchange = exchange;
    if (move === 'bet') return this.#readBet(exchange);
    return readSeedsInBet(exchange, this.#pair, (seeds) => this.#rounds.step(exchange, seeds));
  }

  #readBet(exchange: ParsedExchange): Fact[] {
    const seen = readSeedsInBet(exchange, this.#pair, (seeds) => {
      this.#pair.countBet();
      const round = this.#rounds.start(exchange, seeds);
      this.#requests.learn(exchange, round.game);
      return round;
    });
    return seen.some((fact) => fact.kind === 'round' && this.#lacksResult(fact))
      ? [...seen, UNREADABLE]
      : seen;
  }

  /** The field that the method reads has gone: the site has changed. */
  #lacksResult(round: Round): boolean {
    const fields = this.setup.method?.results ?? [];
    const isRead = fields.some(
      ({ recordedAs, game }) => recordedAs === round.game && (game === 'dice' || game === 'limbo'),
    );
    return isRead && !round.open && withResult(round, fields).outcome === undefined;
  }

  #readShown({ hash, nextHash, clientSeed, counter }: Pair, isRotation: boolean): Fact[] {
    const pair = this.#pair;
    if (pair.isRetired(hash) || this.#crash.shows(hash)) return [];
    for (const { path, name, value } of this.#lastSeedExchange?.reply.leaves ?? []) {
      // In a bet's reply these names mean something else.
      if (!/^(hash|server seed|seed)$/.test(name) && hashIn(String(value)) === hash) pair.hashPaths.add(path);
    }
    const isNew = hash !== pair.hash;
    // A screen that shows each bet's own digest was never showing a promise.
    if (this.#lastBetExchange?.reply.texts.includes(hash)) pair.unfitSeed = undefined;
    const wasAnswer = this.#lastSeedExchange?.isWrite && this.#lastSeedExchange.reply.texts.includes(hash);
    const facts = pair.changeTo(hash, (isRotation || wasAnswer) && !counter ? { hash } : undefined);
    // An input may hold what the player typed and never sent.
    if (isNew || !this.#shown.fields.clientSeed?.editable || pair.clientSeed === undefined) {
      pair.clientSeed = clientSeed ?? pair.clientSeed;
    }
    if (pair.bets === 0 && counter !== undefined) pair.counter = Math.max(counter, pair.counter ?? 0);
    return [...facts, ...pair.pairFacts(nextHash)];
  }

  #adoptTypedSeed(): void {
    const typed = this.#shown.fields.clientSeed;
    const { request, reply } = this.#lastSeedExchange ?? {};
    const wasCarried = typed?.editable && [request, reply].some((body) => body?.texts.includes(typed.value));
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

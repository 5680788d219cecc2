import { createLRU } from 'lru.min';
import type { Fact } from '../../core/observation.ts';
import { isSameData } from '../../core/same-data.ts';
import type { Adapter, Exchange, HttpRequest } from '../adapter.ts';
import { type Round, UNREADABLE } from '../toolkit/facts.ts';
import {
  decimal,
  filled,
  findObject,
  hash,
  type Json,
  type JsonObject,
  name,
  object,
} from '../toolkit/json.ts';
import { readJson } from '../toolkit/read-json.ts';
import { classifyEmptyReply, withCandidates } from '../toolkit/replies.ts';
import { isUncheckedPath } from '../toolkit/unchecked-games.ts';
import { Balances } from './balances.ts';
import { type BetDetails, Chain, type ChainLink } from './chain.ts';
import { sentDice, settledDice } from './dice.ts';
import { MinesweeperRound, shownBy } from './minesweeper.ts';
import { FairnessPanel, nextBetOn } from './panel.ts';
import { fieldIn } from './request.ts';

const GAME_PAGE =
  /^\/(dice|dicev2|minesweeper|roulette|slot|blackjack|videopoker|plinko|keno|lottery)(?:\/(\w{1,30}))?(?:\.html|\/|$)/i;
const NAMES = new Map([
  ['minesweeper', 'mines'],
  ['videopoker', 'video-poker'],
]);
const SEED_FIELDS = ['PreviousServerSeedSHA256', 'PreviousServerSeed', 'NextServerSeedSHA256'];

const MENTIONS_SEEDS = /ServerSeed|clientseed/i;

interface GamePage {
  game: string;
  scope: string;
  currency?: string;
}

function gamePageAt({ pathname }: URL): GamePage | undefined {
  const [, slug, currency] = GAME_PAGE.exec(pathname.toLowerCase()) ?? [];
  return slug
    ? { game: NAMES.get(slug) ?? slug, scope: currency ? `${slug}/${currency}` : slug, currency }
    : undefined;
}

const clientSeedIn = (body: string): string | undefined => fieldIn(body, 'clientseed');

/** `{"d": …}` holds an object, or JSON as text. */
function unwrap(reply: Json): Json {
  const { d = reply } = object(reply);
  return typeof d === 'string' ? readJson(d) : d;
}

const seedFieldsIn = (reply: Json): JsonObject | undefined =>
  findObject(reply, (found) => SEED_FIELDS.some((field) => field in found));

const linkOf = (fields: JsonObject): ChainLink => ({
  lastHash: hash(fields.PreviousServerSeedSHA256),
  lastSeed: filled(fields.PreviousServerSeed),
  lastClientSeed: filled(fields.PreviousClientSeed),
  nextHash: hash(fields.NextServerSeedSHA256),
});

export function createCryptoGamesAdapter(): Adapter {
  const chains = createLRU<string, Chain>({ max: 50 });
  const panel = new FairnessPanel();
  const balances = new Balances();
  let board = new MinesweeperRound();
  /** The round before, with what has been told of it. */
  let ended: { board: MinesweeperRound; told: Round } | undefined;
  let page: GamePage = { game: 'dice', scope: 'dice' };

  function chain(): Chain {
    const known = chains.get(page.scope) ?? new Chain(page.game, page.scope);
    chains.set(page.scope, known);
    return known;
  }

  function visit(url: URL): void {
    page = gamePageAt(url) ?? page;
  }

  function betOf(fields: JsonObject, link: ChainLink, body: string): BetDetails | undefined {
    const sentClientSeed = clientSeedIn(body);
    const bet = { id: name(fields.id), sentClientSeed, currency: page.currency };
    if (page.game === 'dice') {
      const settled = settledDice(fields, body);
      return settled.outcome || sentClientSeed !== undefined ? { ...bet, ...settled } : undefined;
    }
    // A round of several steps may send its client seed in a request that reports the round before.
    const isOwnReply = sentClientSeed !== undefined && sentClientSeed === link.lastClientSeed;
    return isOwnReply ? { ...bet, amount: decimal(fields.bet) } : undefined;
  }

  /** A Minesweeper round ends with its seed. `shown` is what the reply that brought the link says of it. */
  function followBoard(link: ChainLink, bet?: BetDetails, shown?: BetDetails): Fact[] {
    if (!chain().isNew(link) || !(bet || chain().hasBegun)) return chain().follow(link);
    if (!link.lastSeed) return [];
    // After a round that was played elsewhere or went unreported, the steps here may be those of another.
    const isOwn = chain().keepsPromise(link);
    const seen = chain().follow(link, {
      currency: page.currency,
      ...bet,
      ...(isOwn ? board.details : shown),
    });
    const told = seen.find((fact) => fact.kind === 'round');
    board.end();
    ended = isOwn && told ? { board, told } : undefined;
    board = new MinesweeperRound();
    return seen;
  }

  function ask(request: HttpRequest): void {
    board.ask(request);
    ended?.board.ask(request);
  }

  /** What a reply that comes after the seed adds to its round. */
  function lateValues({ request, status }: Exchange, reply: Json): Fact[] {
    if (!ended?.board.answer(request, status, reply)) return [];
    const { values } = ended.board.details;
    if (isSameData(values, ended.told.values)) return [];
    ended.told = { ...ended.told, values, continued: true };
    return [ended.told];
  }

  function minesweeperTraffic(exchange: Exchange, reply: Json): Fact[] {
    const { request, status } = exchange;
    const fields = seedFieldsIn(reply);
    const link = linkOf(fields ?? {});
    const isNextRound = link.lastSeed !== undefined && chain().isNew(link) && board.isLeftBy(request, reply);
    if (!isNextRound) board.answer(request, status, reply);
    const bet = fields && betOf({ ...object(reply), ...fields }, link, request.body);
    const late = chain().isNew(link) ? [] : lateValues(exchange, reply);
    const seen = [...late, ...(fields ? followBoard(link, bet, shownBy(reply)) : [])];
    if (isNextRound) {
      ask(request);
      board.answer(request, status, reply);
    }
    return seen;
  }

  return {
    version: 3,
    // No bet's address is known. The bot API under /v1/ has a key in its address, and is left alone.
    filter: { http: [{ path: '^(?!/v1/)' }] },

    visit,

    sent(request) {
      if (page.game === 'mines') ask(request);
      const { body } = request;
      const sentClientSeed = clientSeedIn(body);
      const isBet = page.game === 'dice' && sentClientSeed !== undefined;
      return isBet ? { ...sentDice(body), scope: page.scope, sentClientSeed } : undefined;
    },

    traffic(exchange) {
      const mentionsSeeds = MENTIONS_SEEDS.test(exchange.body) || MENTIONS_SEEDS.test(exchange.request.body);
      if (!mentionsSeeds && page.game !== 'mines') return {};
      const reply = unwrap(readJson(exchange.body));
      if (page.game === 'mines') {
        const seen = minesweeperTraffic(exchange, reply);
        return mentionsSeeds && !seedFieldsIn(reply) ? withCandidates(seen, reply) : { seen };
      }
      if (object(reply).result === false) return { refused: true };
      const sentClientSeed = clientSeedIn(exchange.request.body);
      const fields = seedFieldsIn(reply);
      const isDiceBet = page.game === 'dice' && sentClientSeed !== undefined;
      if (!fields) return isDiceBet ? classifyEmptyReply(exchange, reply) : withCandidates([], reply);
      const link = linkOf(fields);
      const bet = betOf({ ...object(reply), ...fields }, link, exchange.request.body);
      const isUnreadable = isDiceBet && (!bet?.outcome || !link.lastSeed || !link.nextHash);
      // A dice bet of this tab's is told by its own reply, so one that a reading tells of is another's.
      const mayFollowOthers = page.game === 'dice' && (!bet || balances.allowsOtherBets(page.scope, fields));
      const seen = chain().follow(link, bet, mayFollowOthers);
      return { seen: isUnreadable ? [...seen, UNREADABLE] : seen };
    },

    markup({ document, url, labelled }) {
      visit(url);
      const link = panel.look(document);
      const seen = !link ? [] : page.game === 'mines' ? followBoard(link) : chain().follow(link);
      // A dice bet's own request says which client seed was sent.
      if (page.game === 'mines') seen.push(...chain().offer(nextBetOn(document)));
      if (link || seen.length > 0) return { seen };
      // A page without the panel can only be showing a past bet.
      return gamePageAt(url)
        ? {}
        : { ...labelled, seen: labelled.seen?.filter((fact) => fact.kind === 'reveal') };
    },

    isUncheckedGame: (url) => isUncheckedPath(url.pathname, GAME_PAGE, ['dice', 'minesweeper']),
  };
}

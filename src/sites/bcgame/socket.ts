import { createLRU } from 'lru.min';
import type { Fact } from '../../core/observation.ts';
import type { Sent } from '../../core/play.ts';
import type { Action, AdapterOutput, ExchangeOutput, Frame, FrameOutput } from '../adapter.ts';
import { type Pair, type Round, rotationFacts, roundFacts, UNREADABLE } from '../toolkit/facts.ts';
import { cashOutOf, choiceIn } from '../toolkit/game-state.ts';
import { coin, decimal, hash, name } from '../toolkit/json.ts';
import { isSeedLike } from '../toolkit/seed-text.ts';
import { endingOfPick, knownGame, readMines, readNamespace, readParams, readValue } from './games.ts';
import { type Envelope, ProtoMessage } from './wire.ts';

interface SocketRequest {
  event: string;
  game: string;
  edge?: number;
  body: ProtoMessage;
}

const EVENTS = /^(seed-next-hash|seed-change|bet|next|deal|cashout|join)$/;
/** Video poker has 1 on a lost hand too, so only the payout tells of a win. */
const ENDINGS = ['open', 'won', 'lost'] as const;
/** The highest field of a bet's result that is known. */
const LAST_BET_FIELD = 13;
const ODDS_SCALE = 10_000;
const RESUMABLE = ['mines', 'video-poker'];

function sentOf({ event, game, edge, body }: SocketRequest): Sent | undefined {
  if (event === 'cashout') return cashOutOf(game);
  if (event === 'deal') return choiceIn(game, {});
  if (event === 'next') return game === 'mines' ? choiceIn(game, { picks: body.integers(1) }) : undefined;
  if (event !== 'bet') return undefined;
  const params = readParams(game, body.message(3), edge);
  return { game, params, amount: decimal(body.amount(2)), currency: coin(body.text(1)) };
}

const scopeOfSeeds = ({ game, body }: SocketRequest): string => knownGame(body.text(1)) ?? game;

function actionOf(request: SocketRequest): Action | undefined {
  if (request.event === 'seed-change') {
    return { rotates: true, scope: scopeOfSeeds(request), sentClientSeed: request.body.text(2) };
  }
  const sent = sentOf(request);
  return sent && { ...sent, scope: request.game };
}

function readSeeds(request: SocketRequest, data: ProtoMessage): AdapterOutput {
  const { event, body } = request;
  const isChange = event === 'seed-change';
  const current = isChange ? data : data.message(1);
  const activeHash = hash(current.text(2));
  if (!activeHash) return { seen: [UNREADABLE] };
  const pair: Pair = {
    kind: 'pair',
    scope: scopeOfSeeds(request),
    hash: activeHash,
    // The next hash differs with each request. The latest is the one that a change makes active.
    nextHash: isChange ? undefined : hash(data.message(2).text(2)),
    clientSeed: current.text(3),
    counter: isChange ? 0 : current.integer(4),
  };
  const candidates = data.texts().filter((text) => isSeedLike(text) && !Object.values(pair).includes(text));
  return { seen: isChange ? rotationFacts(pair, body.text(2)) : [pair], candidates };
}

/** Pairs the replies on BC.Game's socket with their requests, which alone say what they are. */
export class GameSocket {
  readonly #requests = createLRU<string, SocketRequest>({ max: 20_000 });
  /** By game: the latest round. The answer to a pick does not name it, and a win comes back under a new id. */
  readonly #latest = createLRU<string, Round>({ max: 100 });
  readonly #firstIds = createLRU<string, string>({ max: 5000 });

  /** The id that a bet was placed under, from the one that it ended with. */
  firstIdOf(id: string | undefined): string | undefined {
    return this.#firstIds.get(id ?? '') ?? id;
  }

  read(envelope: Envelope, { socket, direction }: Frame): FrameOutput {
    const place = readNamespace(envelope.namespace);
    if (!place || envelope.ack === undefined || envelope.isReply !== (direction === 'received')) return {};
    const key = `${envelope.namespace} ${envelope.ack}`;
    if (direction === 'sent') return this.#ask(`${socket} ${key}`, key, envelope.event, envelope.body, place);
    const request = this.#requests.get(`${socket} ${key}`);
    if (!request) return {};
    this.#requests.delete(`${socket} ${key}`);
    try {
      return { answers: key, ...this.#answer(request, new ProtoMessage(envelope.body)) };
    } catch {
      return { answers: key, seen: request.event === 'join' ? [] : [UNREADABLE] };
    }
  }

  #ask(
    slot: string,
    key: string,
    event: string,
    bytes: Uint8Array,
    place: { game: string; edge?: number },
  ): FrameOutput {
    if (!EVENTS.test(event)) return {};
    const request = { event, body: new ProtoMessage(bytes), ...place };
    this.#requests.set(slot, request);
    return { asks: { key, action: actionOf(request) } };
  }

  #answer(request: SocketRequest, reply: ProtoMessage): ExchangeOutput {
    if (reply.integer(1)) return { refused: true };
    const data = reply.message(3);
    if (request.event.startsWith('seed-')) return readSeeds(request, data);
    if (request.event !== 'next') return { seen: this.#result(request, data) };
    return { seen: request.game === 'mines' ? this.#pick(request, data) : [] };
  }

  #result(request: SocketRequest, result: ProtoMessage): Fact[] {
    const { event, game, edge } = request;
    const id = name(result.text(1));
    const ending = ENDINGS[result.integer(2) ?? 0] ?? 'unknown';
    if (event === 'join' && (!RESUMABLE.includes(game) || ending !== 'open' || !id)) return [];
    if (!id) return [UNREADABLE];
    const last = event === 'bet' ? undefined : this.#latest.get(game);
    const isItsEnd = event !== 'join' && (result.integer(4) ?? 0) === (last?.nonce ?? 0);
    const before = last?.id === id || isItsEnd ? last : undefined;
    const isRenamed = before !== undefined && before.id !== id;
    if (isRenamed) this.#firstIds.set(id, before.id);
    const sent = sentOf(request);
    const known = before?.params ?? sent?.params ?? {};
    const params = result.bytes(11) ? readParams(game, result.message(11), edge) : known;
    // A nonce of zero is left out like any zero. Beside unknown fields, it may as well have been moved.
    const isFamiliar = result.tags.every((tag) => tag <= LAST_BET_FIELD);
    const round = {
      id: before?.id ?? id,
      otherId: isRenamed ? id : undefined,
      idAssumed: isRenamed || undefined,
      game,
      scope: game,
      sent,
      nonce: result.integer(4) ?? before?.nonce ?? (isFamiliar ? 0 : undefined),
      amount: decimal(result.amount(8)),
      // Like any zero, a payout of nothing is left out.
      payout: decimal(result.amount(9) ?? '0'),
      multiplier:
        ending === 'won' ? decimal(String((result.integer(3) ?? Number.NaN) / ODDS_SCALE)) : undefined,
      currency: coin(result.text(7)),
      open: ending === 'open' || undefined,
      continued: event !== 'bet' || undefined,
    };
    const isValueLost = game === 'dice' && !isFamiliar && !result.bytes(5);
    return this.#remember(
      roundFacts(round, isValueLost ? undefined : readValue(game, result.message(5), params, ending)),
    );
  }

  #pick(request: SocketRequest, value: ProtoMessage): Fact[] {
    const round = this.#latest.get('mines');
    if (!round?.open || !round.params.mines) return [];
    const picks = value.integers(2);
    if (picks.length === 0) return [UNREADABLE];
    // Another tab may have moved on to a round of its own.
    if (!(round.params.picks ?? []).every((tile) => picks.includes(tile))) return [];
    const ending = endingOfPick(value, round.params.mines);
    const sent = sentOf(request);
    const step = {
      ...round,
      sent,
      outcome: undefined,
      continued: true as const,
      idAssumed: true as const,
      open: ending === 'open' || undefined,
      payout: ending === 'lost' ? '0' : undefined,
    };
    // Among tiles that were sent at once, a loss does not say which was the mine.
    const isAtOnce = ending === 'lost' && (sent?.params.picks?.length ?? 0) > 1;
    return this.#remember(roundFacts(step, readMines(value, round.params, isAtOnce ? 'unknown' : ending)));
  }

  #remember(facts: Fact[]): Fact[] {
    const [round] = facts;
    if (round?.kind === 'round') this.#latest.set(round.game, round);
    return facts;
  }
}

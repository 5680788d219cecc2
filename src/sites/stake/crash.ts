// Crash and Slide. No frame is known to hold a hash: the history window and a round's dialog ask for them.
import { createLRU } from 'lru.min';
import type { Fact } from '../../core/observation.ts';
import type { Sent } from '../../core/play.ts';
import type { Crowd, SentBet } from '../adapter.ts';
import type { Round } from '../toolkit/facts.ts';
import { cashOutOf } from '../toolkit/game-state.ts';
import { mutatedField, type Operation } from '../toolkit/graphql.ts';
import { coin, decimal, figure, hash, type JsonObject, list, name, object, whole } from '../toolkit/json.ts';
import { RoundFeed, type RoundPart } from '../toolkit/round-feed.ts';

type Game = 'crash' | 'slide';

/** Where a reply came from. `stream` names a subscription on its socket. */
export interface Arrival {
  at: number;
  socket?: number;
  stream?: string;
}

const EVENT = String.raw`"(?:crash|slide)"\s*:\s*\{\s*"event"`;
const ENDED = String.raw`"status"\s*:\s*"(?:crash|result)"`;
const UUID = /^[\da-f]{8}(-[\da-f]{4}){4}[\da-f]{8}$/i;

export const CRASH_FILTER = {
  mentions: 'crash|slide',
  textFrames: String.raw`${EVENT}[^]*${ENDED}|subscription\W+(?:crash|slide)`,
  // A tick, or anybody's bet.
  crowd: String.raw`${EVENT}[^{]*\{[^{]*(?:"(?:user|gameId|cashoutAt)"|"status"\s*:\s*"(?:starting|pending|in_progress)")`,
};

/** A reply with only such fields holds nothing about the seed pair. */
export const isCrashField = (field: string): boolean => /^(multiplayer)?(crash|slide)/i.test(field);

const gameIn = (text: string): Game => (/slide/i.test(text) ? 'slide' : 'crash');

function sentOf(operation: Operation): Sent | undefined {
  const field = mutatedField(operation) ?? '';
  if (field === 'multiplayerCrashCashout') return cashOutOf('crash');
  if (!/^multiplayer(Crash|Slide)Bet$/.test(field)) return undefined;
  const { cashoutAt, amount, currency } = operation.variables;
  return {
    game: gameIn(field),
    params: { target: figure(cashoutAt) },
    amount: decimal(amount),
    currency: coin(currency),
  };
}

/** What a cash-out by hand is called is not known, so a multiplier is what shows one. */
function settlementOf(bet: JsonObject, sent: Sent | undefined): Partial<Round> {
  const result = bet.slideResult ?? bet.result;
  const at = result === 'pending' ? undefined : figure(bet.payoutMultiplier);
  if (!at && result !== 'busted' && result !== 'autocashout') return { open: true };
  const by = result === 'autocashout' ? 'auto' : sent?.step && 'manual';
  return {
    payout: decimal(bet.payout) ?? (at ? undefined : '0'),
    multiplier: decimal(bet.payoutMultiplier),
    cashOut: at ? { at, by } : undefined,
  };
}

function partOf(round: JsonObject): RoundPart {
  const link = object(round.hash);
  return {
    roundId: name(round.id),
    number: whole(link.number),
    result: figure(round.crashpoint) || figure(round.multiplier),
    revealed: hash(link.hash),
    salt: name(object(round.seed).seed),
  };
}

export class StakeCrash {
  readonly #feeds = { crash: new RoundFeed('crash'), slide: new RoundFeed('slide') };
  readonly #bets = createLRU<string, Round>({ max: 500 });
  /** By subscription: the round that ended last. */
  readonly #lastEnds = createLRU<string, string>({ max: 20 });
  #account: string | undefined;

  /** A player who hides their bets is not named in them, so the latest bets are watched for too. */
  get crowd(): Crowd {
    const open = [...this.#bets.values()].slice(0, 20).filter((bet) => bet.open);
    return { frames: CRASH_FILTER.crowd, own: [this.#account ?? [], open.map(({ id }) => id)].flat() };
  }

  actionOf(operation: Operation): SentBet | undefined {
    const sent = sentOf(operation);
    const open = sent?.step && [...this.#bets.values()].find((bet) => bet.open && bet.game === 'crash');
    return sent && { ...sent, inRound: open?.inRound ?? {} };
  }

  /** Rounds may have gone by unseen before a subscription that is made again. */
  subscribed(stream: string): void {
    this.#lastEnds.delete(stream);
  }

  /** Learns the player's account from the other games' facts. */
  follow(facts: Fact[]): void {
    for (const { kind, account } of facts)
      if (kind === 'pair' || kind === 'round') this.#account = account ?? this.#account;
  }

  read(data: JsonObject, operation: Operation, arrival: Arrival): Fact[] {
    return Object.entries(data).flatMap(([field, content]): Fact[] => {
      const value = object(content);
      const game = gameIn(field);
      switch (field) {
        case 'multiplayerCrashBet':
        case 'multiplayerSlideBet':
        case 'multiplayerCrashCashout': {
          const sent = sentOf(operation);
          return sent ? this.#own(game, value, sent) : this.#ifOwn(game, value);
        }
        case 'crash':
        case 'slide':
          return this.#event(game, object(value.event), arrival);
        case 'crashGameList':
        case 'slideGameList':
          return this.#history(game, list(content).map(object), arrival);
        case 'crashGame':
          return this.#lookUp(value, operation, arrival);
        case 'user':
          return this.#user(value, operation);
        case 'bet':
        case 'houseBets':
          return [content].flat().flatMap((entry) => this.#ifRecorded(object(object(entry).bet)));
        default:
          return [];
      }
    });
  }

  /** A query by name is for somebody's profile. */
  #user(user: JsonObject, { variables }: Operation): Fact[] {
    const listed = list(user.houseBetList).flatMap((entry) => this.#ifRecorded(object(object(entry).bet)));
    if (!('activeCrashBet' in user) || variables.name) return listed;
    this.#account = name(user.id) ?? this.#account;
    return [...listed, ...this.#own('crash', object(user.activeCrashBet))];
  }

  #history(game: Game, rounds: JsonObject[], { at }: Arrival): Fact[] {
    const parts = rounds.map((round, place) => ({ ...partOf(round), after: name(rounds[place + 1]?.id) }));
    return this.#feeds[game].list(
      parts.filter(({ roundId, result }) => roundId && result),
      at,
    );
  }

  /** A round's dialog need not repeat the id or the result. Its hash, its bets or its request then say which it is. */
  #lookUp(round: JsonObject, { variables }: Operation, { at }: Arrival): Fact[] {
    const [part, feed, bets] = [partOf(round), this.#feeds.crash, list(round.leaderboard).map(object)];
    const asked = Object.values(variables).map(name);
    const roundId =
      part.roundId ??
      feed.withHash(part.revealed ?? '')?.roundId ??
      name(bets[0]?.gameId) ??
      asked.find((id) => id && (UUID.test(id) || feed.has({ roundId: id })));
    const isEnded = roundId && (part.result ?? part.revealed);
    return [
      ...(isEnded ? feed.list([{ ...part, roundId }], at) : []),
      ...bets.flatMap((bet) => this.#ifRecorded(bet)),
    ];
  }

  #event(game: Game, event: JsonObject, { at, socket = 0, stream = '' }: Arrival): Fact[] {
    if (!('status' in event)) return this.#ifOwn(game, event);
    const bets = [event.cashedIn, event.cashedOut]
      .flatMap(list)
      .flatMap((bet) => this.#ifOwn(game, object(bet)));
    const part = partOf(event);
    const after = this.#lastEnds.get(stream);
    const hasEnded = event.status === 'crash' || event.status === 'result';
    if (!hasEnded || !part.roundId || part.roundId === after) return bets;
    this.#lastEnds.set(stream, part.roundId);
    const result = figure(event.multiplier) ?? part.result;
    return [...bets, ...this.#feeds[game].tell({ ...part, result, after }, at, socket)];
  }

  #ifRecorded(bet: JsonObject): Fact[] {
    const known = this.#bets.peek(name(bet.id) ?? '');
    return known ? this.#ifOwn(gameIn(known.game), bet) : [];
  }

  /** Only a settlement counts, because the socket may tell of a bet before the reply that placed it. */
  #ifOwn(game: Game, bet: JsonObject): Fact[] {
    const known = this.#bets.peek(name(bet.id) ?? '');
    const isOwn = known ? known.open : this.#account && object(bet.user).id === this.#account;
    return isOwn && !settlementOf(bet, undefined).open ? this.#own(game, bet) : [];
  }

  #own(game: Game, bet: JsonObject, sent?: Sent): Fact[] {
    const id = name(bet.id);
    if (!id) return [];
    const known = this.#bets.peek(id);
    const account = name(object(bet.user).id) ?? known?.account ?? this.#account;
    const inRound = known?.inRound ?? { roundId: name(bet.gameId) };
    const round: Round = {
      kind: 'round',
      id,
      game,
      account,
      inRound,
      sent,
      params: { target: figure(bet.cashoutAt) ?? known?.params.target ?? sent?.params.target },
      amount: decimal(bet.amount) ?? known?.amount,
      currency: coin(bet.currency) ?? known?.currency,
      ...settlementOf(bet, sent),
      continued: !sent || Boolean(sent.step) || undefined,
    };
    this.#account = account;
    this.#bets.set(id, round);
    return [...(known ? [] : this.#feeds[game].beforeBet(inRound)), round];
  }
}

import { createLRU } from 'lru.min';
import type { Fact } from '../../core/observation.ts';
import type { Sent } from '../../core/play.ts';
import {
  lookUpFacts,
  type Pair,
  revealFacts,
  rotationFacts,
  roundFacts,
  UNREADABLE,
} from '../toolkit/facts.ts';
import { argumentOf, isMutation, type Operation } from '../toolkit/graphql.ts';
import {
  coin,
  decimal,
  figure,
  filled,
  hash,
  type Json,
  type JsonObject,
  list,
  name,
  object,
  text,
  whole,
  word,
} from '../toolkit/json.ts';
import { BOUGHT_BONUS, type Call, callOfField, callOfOperation, usesPair } from './calls.ts';
import { isGuessed, readState, STAKE_GAMES, stakeGameId } from './games.ts';
import { sentOf } from './requests.ts';
import { SentTerms } from './sent-terms.ts';

const accountOf = (bet: JsonObject) => name(object(bet.user).id);

const dealtFrom = (bet: JsonObject) => ({
  nonce: whole(bet.nonce),
  hash: hash(object(bet.serverSeed).seedHash),
  clientSeed: text(object(bet.clientSeed).seed),
});

const isCasinoBet = (bet: JsonObject) =>
  (bet.__typename ?? 'CasinoBet') === 'CasinoBet' && usesPair(text(bet.game) ?? '');

/** The game that a reply names. Where nobody has seen what it calls the game, a name that we do not know is that game's. */
function gameOf(bet: JsonObject, call: Call): string {
  if (!word(bet.game) || call.game === BOUGHT_BONUS) return call.game;
  const named = stakeGameId(String(bet.game));
  return isGuessed(call.game) && !STAKE_GAMES.has(named) ? call.game : named;
}

/** Whether a user without a readable pair was meant to show one. A query may ask for the counter alone. */
function showsPair({ previousServerSeed: _, ...user }: JsonObject): boolean {
  const seed = object(user.activeServerSeed);
  return (
    Object.keys(seed).some((key) => /hash/i.test(key) || hash(seed[key])) ||
    Object.values(user).some((value) => 'nextSeedHash' in object(value))
  );
}

/** Reads the fields of Stake's replies, which are the same over REST, GraphQL and the socket. */
export class StakeReplies {
  readonly #ownAccounts = createLRU<string, true>({ max: 16 });
  readonly #ownBets = createLRU<string, true>({ max: 2000 });
  /** By bet: the id that the player is shown, where the socket told of the bet before its reply came. */
  readonly #earlyIds = createLRU<string, string>({ max: 200 });
  readonly #sentTerms = new SentTerms();

  /** `call` is what the request's path says that it is. */
  read(data: JsonObject, operation: Operation, call?: Call): Fact[] {
    return Object.entries(data).flatMap(([field, content]): Fact[] => {
      const value = object(content);
      switch (field) {
        case 'user':
          return this.#user(value);
        case 'rotateSeedPair': {
          if (!content) return [];
          const pair = this.#pair(object(object(value.clientSeed).user));
          const facts = rotationFacts(pair, argumentOf(operation, field, 'seed'));
          return pair ? facts : [...facts, UNREADABLE];
        }
        case 'rotateServerSeed': {
          const pair = this.#pair({ activeServerSeed: value, activeClientSeed: data.changeClientSeed });
          if (!pair) return showsPair({ activeServerSeed: value }) ? [UNREADABLE] : [];
          return rotationFacts(pair, argumentOf(operation, 'changeClientSeed', 'seed'));
        }
        case 'serverSeedByHash':
          return revealFacts(
            filled(value.seed),
            hash(argumentOf(operation, field, 'hash')) ?? hash(value.seedHash),
          );
        case 'bet':
          return this.#lookUp(value);
        case 'houseBets':
          return [content].flat().flatMap((entry) => this.#pushed(entry));
        default:
          return this.#play(
            value,
            operation,
            call ?? this.#callOf(field, value, operation),
            // The reply chooses its own field's name, so only the request says what was asked.
            sentOf(call ?? callOfOperation(operation), operation.variables, object(value.state)),
          );
      }
    });
  }

  /** A query can name somebody else's bet, so a field counts only if it is a mutation or its own game's. */
  #callOf(field: string, bet: JsonObject, operation: Operation): Call | undefined {
    const call = callOfField(field);
    const isOwnGame =
      bet.game === undefined ? !operation.query : stakeGameId(text(bet.game) ?? '') === call?.game;
    return isOwnGame || (isMutation(operation) && ('amount' in bet || 'state' in bet)) ? call : undefined;
  }

  #pair(user: JsonObject): Pair | undefined {
    const seed = object(user.activeServerSeed);
    const seedHash = hash(seed.seedHash);
    if (!seedHash) return undefined;
    const account = name(user.id);
    if (account) this.#ownAccounts.set(account, true);
    const clientSeed = text(object(user.activeClientSeed).seed);
    return {
      kind: 'pair',
      account,
      hash: seedHash,
      nextHash: hash(seed.nextSeedHash),
      clientSeed,
      counter: whole(seed.nonce),
    };
  }

  #user(user: JsonObject): Fact[] {
    const pair = this.#pair(user);
    const previous = object(user.previousServerSeed);
    const resumed = object(user.activeCasinoBet);
    const game = text(resumed.game);
    return [
      ...(pair ? [pair] : showsPair(user) ? [UNREADABLE] : []),
      ...revealFacts(filled(previous.seed), hash(previous.seedHash)),
      ...(game
        ? this.#round({ user: { id: user.id }, ...resumed }, {}, { game: stakeGameId(game), kind: 'resume' })
        : []),
      ...list(user.houseBetList).flatMap((entry) => this.#lookUp(entry)),
    ];
  }

  #play(value: JsonObject, { variables }: Operation, call: Call | undefined, sent: Sent | undefined): Fact[] {
    if (!call) return [];
    if (call.kind === 'resume') {
      // A finished round that we did not see may be from any earlier pair.
      const isResumed = value.active === true || this.#ownBets.has(name(value.id) ?? '');
      return isResumed ? this.#round(value, variables, call) : [];
    }
    // An action that we do not know places a bet only if it answers with a new one, which has ended or was staked on.
    const isBet = call.kind !== 'other' || ('amount' in value && 'payout' in value);
    const mayBeStep = value.active === true && !('amount' in variables);
    const isNew = call.kind === 'other' && !mayBeStep && !this.#ownBets.has(name(value.id) ?? '');
    return isBet ? this.#round(value, variables, isNew ? { ...call, kind: 'bet' } : call, sent) : [];
  }

  #round(bet: JsonObject, request: JsonObject, call: Call, sent?: Sent): Fact[] {
    const id = name(bet.id);
    if (!id || !isCasinoBet(bet)) return [];
    const account = accountOf(bet);
    if (account) this.#ownAccounts.set(account, true);
    this.#ownBets.set(id, true);
    const game = gameOf(bet, call);
    const state = object(bet.state);
    const known = STAKE_GAMES.get(game);
    const open = bet.active === true || known?.goesOn?.(state) === true;
    const asSent = known && isGuessed(game) ? this.#sentTerms.follow(id, known, sent, state) : undefined;
    const round = {
      id,
      otherId: this.#earlyIds.get(id),
      game,
      account,
      sent,
      ...dealtFrom(bet),
      amount: decimal(bet.amount),
      payout: decimal(bet.payout),
      multiplier: decimal(bet.payoutMultiplier),
      currency: coin(bet.currency),
      open: open || undefined,
      continued: call.kind !== 'bet' || undefined,
      stepsAssumed: asSent?.stepsAssumed,
    };
    const atOnce = call.kind === 'bet' || list(request.fields).length > 1;
    const progress = { open, atOnce, multiplier: figure(bet.payoutMultiplier), sent: asSent?.params };
    return roundFacts(round, readState(game, state, request, progress));
  }

  #pushed(entry: Json): Fact[] {
    const facts = this.#lookUp(entry);
    for (const fact of facts) {
      if (fact.kind === 'detail' && fact.otherId && !this.#ownBets.has(fact.id))
        this.#earlyIds.set(fact.id, fact.otherId);
    }
    return facts;
  }

  #lookUp(entry: Json): Fact[] {
    const bet = object(object(entry).bet ?? entry);
    const account = accountOf(bet);
    const isOthers = account !== undefined && this.#ownAccounts.size > 0 && !this.#ownAccounts.has(account);
    if (isOthers || !isCasinoBet(bet)) return [];
    const progress = { open: bet.active === true, atOnce: true };
    const game = stakeGameId(text(bet.game) ?? '');
    const isRead = !progress.open && !isGuessed(game);
    const outcome = isRead ? readState(game, object(bet.state), {}, progress)?.outcome : undefined;
    const serverSeed = filled(object(bet.serverSeed).seed);
    const detail = { otherId: name(object(entry).iid), ...dealtFrom(bet), serverSeed, outcome };
    const saysNothing = Object.values(detail).every((value) => value === undefined);
    return saysNothing ? [] : lookUpFacts({ ...detail, account }, name(bet.id));
  }
}

import type { Fact, FactOf } from '../core/observation.ts';
import type { Outcome, Params, Play, Sent } from '../core/play.ts';
import type { Exchange, ExchangeReading, Reading } from './adapter.ts';
import { isSeedLike } from './generic/labels/values.ts';
import { type Json, list, object, objectsIn } from './json.ts';

export type Pair = FactOf<'pair'>;
export type Round = FactOf<'round'>;

/** What a game's state says. Without `outcome` it says nothing yet. */
export type GameState = Pick<Play, 'params' | 'outcome' | 'steps'>;

export const UNREADABLE: Fact = { kind: 'gap', reason: 'unreadable' };

/** The state of a game that has one result, or nothing if that result could not be read. */
export function resultOf<K extends keyof Outcome>(
  params: Params,
  key: K,
  value: Outcome[K],
): GameState | undefined {
  return value === undefined ? undefined : { params, outcome: { [key]: value } };
}

/** A bet takes its nonce even when its state cannot be read, so it is a round either way. */
export function roundFacts(round: Omit<Round, 'kind' | 'params'>, state: GameState | undefined): Fact[] {
  const fact: Round = { kind: 'round', params: {}, ...round, ...state };
  if (round.sent && !round.sent.step && round.sent.game === round.game)
    fact.params = settledParams(round.sent.params, fact.params);
  if (round.open) fact.payout = fact.multiplier = undefined;
  return state ? [fact] : [fact, UNREADABLE];
}

export const choiceIn = (game: string, params: Params): Sent => ({ game, params, step: 'choice' });

export const cashOutOf = (game: string, params: Params = {}): Sent => ({ game, params, step: 'cash-out' });

/** A bet's settings as its reply gives them. What that leaves out, or garbles, stands as it was sent. */
const settledParams = (sent: Params | undefined, replied: Params): Params => ({
  ...sent,
  ...Object.fromEntries(Object.entries(replied).filter(([, value]) => value !== undefined)),
});

export function rotationFacts(pair: Pair | undefined, sentClientSeed: string | undefined): Fact[] {
  const rotation: Fact = {
    kind: 'rotation',
    hash: pair?.hash,
    sentClientSeed,
    account: pair?.account,
    scope: pair?.scope,
  };
  return pair ? [rotation, pair] : [rotation];
}

/** A seed that the site presents for a hash. Some sites repeat the hash in its place until the reveal. */
export function revealFacts(serverSeed: string | undefined, hash: string | undefined): Fact[] {
  return hash && serverSeed && isSeedLike(serverSeed) && serverSeed.toLowerCase() !== hash
    ? [{ kind: 'reveal', serverSeed, hash }]
    : [];
}

/** A past bet that the player looked up, and its seed if that is out. */
export function lookUpFacts(detail: Omit<FactOf<'detail'>, 'kind' | 'id'>, id: string | undefined): Fact[] {
  const { serverSeed, hash } = detail;
  const isSeed = serverSeed && isSeedLike(serverSeed) && serverSeed.toLowerCase() !== hash;
  const fact: Fact[] = id
    ? [{ ...detail, kind: 'detail', id, serverSeed: isSeed ? serverSeed : undefined }]
    : [];
  return [...fact, ...revealFacts(serverSeed, hash)];
}

interface MinesRound {
  params: Params & { picks: number[] };
  /** The whole board, once it is shown. */
  mines: number[] | undefined;
  /** How many of the picks, from the first, the site answered as safe. */
  safe: number;
  /** The site answered the pick after those as a mine. */
  bust: boolean;
}

export function minesState({ params, mines, safe, bust }: MinesRound): GameState {
  const outcome: Outcome = {};
  if (mines) outcome.mines = mines;
  if (safe > 0) outcome.safe = params.picks.slice(0, safe);
  if (bust && safe < params.picks.length) outcome.hit = params.picks.slice(safe, safe + 1);
  return { params, outcome: Object.keys(outcome).length > 0 ? outcome : undefined };
}

const NOT_SEEDS = /token|password|cookie|session|secret_?key|client|e-?mail|name$|(^|_)id$|[a-z]I[dD]$/;

/** Adds every other string of a reply that could be a server seed, whatever its field is called. */
export function withCandidates(seen: Fact[], reply: Json): Reading {
  const named = new Set(
    seen.flatMap((fact) =>
      Object.entries(fact).flatMap(([key, value]) =>
        key === 'serverSeed' && fact.kind !== 'reveal' ? [] : [value],
      ),
    ),
  );
  const candidates = new Set<string>();
  for (const { found } of objectsIn(reply)) {
    for (const [key, value] of Object.entries(found)) {
      if (NOT_SEEDS.test(key) || NOT_SEEDS.test(key.toLowerCase())) continue;
      for (const item of Array.isArray(value) ? value : [value]) {
        const isNumber = typeof item === 'string' && /^-?\d{1,24}(\.\d+)?(e[+-]?\d{1,3})?$/i.test(item);
        if (typeof item === 'string' && !isNumber && !named.has(item) && isSeedLike(item))
          candidates.add(item);
      }
    }
  }
  return { seen, candidates: [...candidates] };
}

/** What it means that a reply which should have held a bet or a pair held none. */
export function emptyHanded({ status }: Exchange, reply: Json): ExchangeReading {
  const { errors, error, success, message } = object(reply);
  const [first] = list(errors);
  const isOwnError = Boolean(first ?? error) || success === false;
  // An internal error can strike after the bet was taken. A named refusal cannot.
  if (status >= 500)
    return { refused: /insufficient|balance|existing/i.test(JSON.stringify([first, error, message])) };
  return isOwnError || status >= 300 ? { refused: status !== 408 } : { seen: [UNREADABLE] };
}

/** `dragonTower`, `DRAGON_TOWER` and `dragon-tower` alike. */
export const slugOf = (name: string): string =>
  name
    .slice(0, 48)
    .replace(/(?<=[a-z])(?=[A-Z])|[\s_]+/g, '-')
    .toLowerCase()
    .slice(0, 64);

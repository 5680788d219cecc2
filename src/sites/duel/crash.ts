// Each round has its own seed, promised by its hash and mixed with a drand beacon. Only some events name their round.
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, hexToBytes } from '@noble/hashes/utils.js';
import { createLRU } from 'lru.min';
import type { Fact } from '../../core/observation.ts';
import type { Sent } from '../../core/play.ts';
import type { Crowd, Frame, FrameOutput } from '../adapter.ts';
import type { Round } from '../toolkit/facts.ts';
import { cashOutOf } from '../toolkit/game-state.ts';
import {
  decimal,
  figure,
  findObject,
  hash,
  type Json,
  type JsonObject,
  list,
  name,
  object,
  text,
  whole,
} from '../toolkit/json.ts';
import { readJson } from '../toolkit/read-json.ts';
import { RoundFeed, type RoundPart } from '../toolkit/round-feed.ts';
import { currencyOf } from './calls.ts';

const START = String.raw`^42/crash,\d*`;
const HEAD = new RegExp(START);
const HEARD = 'collecting-bets|crashed|crash_hashed_pf|pending_drand|crash_bet_placed';
/** The socket's `amount_won` is this share of what the wallet gets. */
const SHARE_TOLD = 0.999;

export const CRASH_FILTER = {
  textFrames: String.raw`${START}\["(?:${HEARD}|place bet)"`,
  // What a cash-out by hand is called is not known, so all that the page sends is read.
  talkFrames: START,
};
export const CRASH_CROWD: Crowd = { frames: String.raw`${START}\["(?!(?:${HEARD})")`, own: [] };

/** The multiplier behind a win as the socket tells it, if there is one with two places. */
function multiplierOf(won: number, stake: number): number | undefined {
  const hundredths = (100 * won) / stake / SHARE_TOLD;
  return Math.abs(hundredths - Math.round(hundredths)) < 1e-6 ? Math.round(hundredths) / 100 : undefined;
}

const beaconIn = (value: Json) => /^([0-9a-f]{2}){1,128}$/i.exec(text(value) ?? '')?.[0].toLowerCase();

/** A round as far as it has been told. */
type Known = RoundPart & { number: number };

export class DuelCrash {
  readonly #feed = new RoundFeed('crash');
  readonly #rounds = createLRU<number, Known>({ max: 20 });
  readonly #bets = createLRU<string, Round>({ max: 500 });
  /** The bets that were sent and have no answer yet, the oldest first. */
  #asked: { key: string; round: number | undefined; sent: Sent }[] = [];
  #count = 0;
  /** What one socket has told since it opened. `askedIn` is the last round in which the page may have asked to cash out. */
  #seen: { socket?: number; current?: number; crashed?: number; askedIn?: number } = {};

  frame(frame: Frame): FrameOutput {
    const [event, data] = list(readJson(String(frame.data).replace(HEAD, '')));
    if (frame.socket !== this.#seen.socket) this.#seen = { socket: frame.socket };
    if (frame.direction === 'sent') return this.#ask(event, object(data));
    if (event === 'crash_bet_placed') return this.#answer(object(data), frame);
    return { seen: this.#public(event, data).flatMap((part) => this.#tell(part, frame)) };
  }

  /** Undefined if it is another game's. Duel shows a player only their own transactions. */
  transaction(id: string, reply: Json, at: number): Fact[] | undefined {
    const record = findObject(reply, (found) => 'round_crashed_multiplier' in found);
    const number = whole(record?.round_id);
    if (!record || number === undefined) return undefined;
    const result = figure(record.round_crashed_multiplier) || undefined;
    const part = {
      number,
      result,
      revealed: hash(record.server_seed),
      commitment: hash(record.server_seed_hashed),
      drandRound: whole(record.drand_round_id),
      beacon: beaconIn(record.drand_randomness),
    };
    return [this.#bet(id, record, result !== undefined), ...this.#feed.list([part], at)];
  }

  #ask(event: Json, bet: JsonObject): FrameOutput {
    if (event !== 'place bet') {
      this.#seen.askedIn = this.#seen.current;
      return {};
    }
    const sent = {
      game: 'crash',
      params: { target: figure(bet.multiplier) || undefined },
      amount: decimal(bet.amount),
      currency: currencyOf(bet.currency),
    };
    const [key, round] = [`crash ${this.#count++}`, whole(bet.round)];
    this.#asked = [...this.#asked.slice(-20), { key, round, sent }];
    return { asks: { key, action: { ...sent, inRound: { number: round } } } };
  }

  /** It comes when the bet is taken, and again when it wins. */
  #answer(record: JsonObject, frame: Frame): FrameOutput {
    const [id, number] = [name(record.transaction_id) ?? name(record.id), whole(record.round_id)];
    if (!id || number === undefined) return {};
    const known = this.#bets.get(id);
    // Of several, the latest: one that was refused gets no answer that we know.
    const asked = known ? undefined : this.#asked.findLast(({ round }) => (round ?? number) === number);
    this.#asked = this.#asked.filter((one) => one !== asked);
    const before = [
      ...this.#tell({ number, commitment: hash(record.server_seed_hashed) }, frame),
      ...(known ? [] : this.#feed.beforeBet({ number })),
    ];
    const hasEnded = this.#rounds.get(number)?.result !== undefined;
    const bet = this.#bet(id, record, hasEnded && record.is_win === false, asked?.sent);
    const isRepeat = known && known.payout === bet.payout;
    return { seen: isRepeat ? before : [...before, bet], answers: asked?.key };
  }

  /** `isOver`: a win of nothing is final. */
  #bet(id: string, record: JsonObject, isOver: boolean, sent?: Sent): Round {
    const known = this.#bets.get(id);
    const number = whole(record.round_id);
    const target = figure(record.auto_cashout_multiplier) || (known ?? sent)?.params.target;
    const amount = decimal(record.amount_currency) ?? (known ?? sent)?.amount;
    const won = figure(record.amount_won);
    const mayBeByHand = !sent && number === this.#seen.askedIn;
    const isUntold = won && (mayBeByHand || target === undefined);
    const at = figure(record.cashout_multiplier) || (isUntold && multiplierOf(won, Number(amount)));
    const isSettled = Boolean(won) || isOver;
    const bet: Round = {
      kind: 'round',
      id,
      otherId: known?.otherId ?? (record.transaction_id ? name(record.id) : undefined),
      game: 'crash',
      inRound: { number },
      sent: sent ?? (mayBeByHand && won && at !== target ? cashOutOf('crash') : undefined),
      params: { target },
      amount,
      currency: (known ?? sent)?.currency,
      payout: isSettled ? decimal(record.amount_won) : undefined,
      cashOut: isSettled && at ? { at, by: at === target ? 'auto' : undefined } : undefined,
      open: !isSettled || undefined,
      continued: !sent || undefined,
    };
    this.#bets.set(id, bet);
    return bet;
  }

  #public(event: Json, data: Json): RoundPart[] {
    const seen = this.#seen;
    const entries = list(data).slice(0, 10).map(object);
    if (event === 'collecting-bets') seen.current = whole(object(data).round);
    if (event === 'crash_hashed_pf')
      return entries.map((entry) => ({
        number: whole(entry.id),
        commitment: hash(entry.server_seed_hashed),
      }));
    if (event === 'pending_drand') return entries.map((entry) => this.#drand(entry, entries.length === 1));
    if (event !== 'crashed') return [];
    // A second crash with no round opened in between is the same one again, or one whose opening was missed.
    [seen.crashed, seen.current] = [seen.current, undefined];
    return [{ number: seen.crashed, result: figure(object(data).multiplier) }];
  }

  /** Its round is the one with its hash or its beacon's number, or else the one that the socket is at. */
  #drand(entry: JsonObject, isAlone: boolean): RoundPart {
    const revealed = hash(entry.server_seed);
    const drandRound = whole(entry.seed_index) || undefined;
    const hashes = [hash(entry.server_seed_hashed), revealed && bytesToHex(sha256(hexToBytes(revealed)))];
    const rounds = [...this.#rounds.values()];
    const named =
      rounds.find(({ commitment }) => commitment && hashes.includes(commitment)) ??
      rounds.find((round) => drandRound && round.drandRound === drandRound);
    const likely = revealed ? this.#seen.crashed : this.#seen.current;
    const isFree = isAlone && !this.#rounds.get(likely ?? -1)?.drandRound;
    const number = named?.number ?? (isFree || !drandRound ? likely : undefined);
    return { number, revealed, drandRound, beacon: beaconIn(entry.drand_randomness) };
  }

  #tell({ number, ...fields }: RoundPart, { at, socket }: Frame): Fact[] {
    const told = Object.entries(fields).filter(([, value]) => value !== undefined);
    if (number === undefined || told.length === 0) return [];
    const part = { number, ...Object.fromEntries(told) };
    this.#rounds.set(number, { ...this.#rounds.get(number), ...part });
    return this.#feed.tell(part, at, socket);
  }
}

import type { Fact } from '../../core/observation.ts';
import type { SentBet } from '../adapter.ts';
import type { Round } from '../toolkit/facts.ts';
import { decimalIn, findLeaf, hasLeaf } from '../toolkit/flat-json.ts';
import { cashOutOf } from '../toolkit/game-state.ts';
import { coin } from '../toolkit/json.ts';
import { figureIn, type Message, personIn, roundIdIn, SAYS_CRASH, textIn } from './crash-messages.ts';
import type { CrashRounds } from './crash-rounds.ts';
import { gameNamedIn } from './game-names.ts';
import { STAKE_FIELD } from './stakes.ts';

export const CASHES_OUT = /\b(cash(ed)? ?out|eject|escape)\b/;
const PLACES = /^(?!.*(cancel|history)).*\b(bets?|play|wager|join)\b/;
const AUTOMATIC = /^(auto( ?(cash ?out|eject|escape))?|cash ?out)( (at|point|multiplier))?$/;
const OTHER_TERMS = /chance|condition|mines|roll|over|under|client seed|risk|side|colou?r/;
const CASHED_AT = /^(stopped at|(cash(ed)? ?out )?multiplier( at cash ?out)?|cash(ed)? ?out( (at|point))?)$/;
const PAYOUT = /^(payout( amount)?|win(nings| amount)?|amount won)$/;
const MAX_BETS = 20;

const betIdIn = (message: Message) => findLeaf(message, /^bet id$/, textIn);
export const stakeOf = (message: Message): string | undefined => findLeaf(message, STAKE_FIELD, decimalIn);

/** The player's own bets in a shared crash game, told apart from everybody else's. */
export class CrashBets {
  /** How the site names the player. */
  player: Record<string, unknown> | undefined;
  readonly #rounds: CrashRounds;
  /** The bet that this page last asked to cash out. */
  #askedOut: string | undefined;
  #account: string | undefined;
  #bets: Round[] = [];
  /** By bet that named no round: how many rounds end before its own does. */
  readonly #unplaced = new Map<string, number>();

  constructor(rounds: CrashRounds) {
    this.#rounds = rounds;
  }

  /** What a frame of the player's holds. */
  get marks(): string[] {
    const marks = [...Object.values(this.player ?? {}), ...this.#live.map(({ otherId }) => otherId)];
    return marks.flatMap((mark) => textIn(mark) ?? []);
  }

  get latestRound(): string | undefined {
    return this.#bets.at(-1)?.inRound?.roundId;
  }

  /** The open bets of the round that has not ended. */
  get #live(): Round[] {
    const { roundId } = this.#rounds.current;
    return this.#bets.filter(
      (bet) => bet.open && (this.#unplaced.has(bet.id) || (roundId && bet.inRound?.roundId === roundId)),
    );
  }

  /** The bet or cash-out that a request asks for. `isBeside`: it goes over the socket that tells the rounds. */
  ask(request: Message, isBeside: boolean): SentBet | undefined {
    const { words, args } = request;
    const { isShared, isCrashPage, current } = this.#rounds;
    const isNamed = SAYS_CRASH.test(words);
    if (!isShared || (!isNamed && (gameNamedIn(words) || hasLeaf(request, OTHER_TERMS)))) return undefined;
    const [first, second] = /\bbet\b/.test(words) ? args.map(figureIn) : [];
    const amount = stakeOf(request) ?? decimalIn(first);
    const [live] = this.#live;
    if (CASHES_OUT.test(words) && (isNamed || live)) {
      this.#askedOut = (this.#betIn(request) ?? live)?.id;
      return { ...cashOutOf('crash'), inRound: live?.inRound ?? { roundId: current.roundId } };
    }
    const automatic = findLeaf(request, AUTOMATIC, figureIn);
    if (!amount || !PLACES.test(words) || !(isNamed || isBeside || isCrashPage || automatic))
      return undefined;
    this.player = personIn(request) ?? this.player;
    const target =
      automatic ?? findLeaf(request, /^(target( multiplier)?|multiplier|payout)$/, figureIn) ?? second;
    return {
      game: 'crash',
      params: { target: (target ?? 0) > 1 ? this.#rounds.multiplier(target) : undefined },
      amount,
      currency: findLeaf(request, /^(currency|coin)$/, (value) => coin(textIn(value))),
      inRound: { roundId: roundIdIn(request) ?? (current.isRunning ? undefined : current.roundId) },
    };
  }

  /** Undefined if the message does not say whose it is. */
  isOwn(message: Message): boolean | undefined {
    const [person, betId] = [personIn(message), betIdIn(message)];
    if (betId && this.#bets.some(({ otherId }) => otherId === betId)) return true;
    const kind = ['id', 'name'].find(
      (one) => person?.[one] !== undefined && this.player?.[one] !== undefined,
    );
    if (person) return kind !== undefined && String(person[kind]) === String(this.player?.[kind]);
    return (
      hasLeaf(message, /balance|^(ok|success)$/) ||
      /accept|confirm|success|\b(your?|my)\b/.test(message.words) ||
      undefined
    );
  }

  /** The site took the bet. `reply` is left out if it may be another player's. */
  place({ inRound: asked, ...sent }: SentBet, at: number, reply?: Message): Fact[] {
    const roundId = (reply && roundIdIn(reply)) ?? asked?.roundId;
    const earlier = this.#bets.filter(({ inRound }) => inRound?.roundId === roundId).length;
    // Named after its round, it is found again after a reload.
    const id = roundId ? `crash-${roundId}${earlier ? `-${earlier}` : ''}` : `crash-at-${at}`;
    if (!roundId) this.#unplaced.set(id, this.#rounds.current.isRunning ? 1 : 0);
    this.player = (reply && personIn(reply)) ?? this.player;
    const otherId = reply && (betIdIn(reply) ?? findLeaf(reply, /^(data )?id$/, textIn));
    const bet: Round = { kind: 'round', id, otherId, ...sent, sent, inRound: { roundId }, open: true };
    return [...this.#rounds.feed.beforeBet({ roundId }), this.#keep(bet)];
  }

  /** A cash-out or a loss. One that names nobody counts only if it is at the player's own target. */
  settle(message: Message, isOwn: boolean | undefined): Fact[] {
    const at = this.#rounds.multiplier(findLeaf(message, CASHED_AT, figureIn));
    const payout = findLeaf(message, PAYOUT, decimalIn);
    const isCashed = CASHES_OUT.test(message.words) || Number(payout) > 0;
    const bet = this.#betIn(message);
    const isAtTarget = at !== undefined && at === bet?.params.target;
    if (!bet?.open || !(isOwn ?? isAtTarget) || (payout === undefined && !(isCashed && at))) return [];
    const isKnown = this.#bets.includes(bet);
    const sent = this.#askedOut === bet.id ? cashOutOf('crash') : undefined;
    const cashOut: Round['cashOut'] =
      isCashed && at ? { at, by: isAtTarget ? 'auto' : sent && 'manual' } : undefined;
    const multiplier = decimalIn(cashOut?.at);
    const settled = this.#keep({
      ...bet,
      sent,
      cashOut,
      multiplier,
      payout,
      open: undefined,
      continued: true,
    });
    return [...(isKnown ? [] : this.#rounds.feed.beforeBet({ ...bet.inRound })), settled];
  }

  /** The site took the request to cash out. Its answer need not say at what. */
  cashedOut(reply: Message): Fact[] {
    const seen = this.settle({ ...reply, words: 'cash out' }, true);
    const bet = this.#bets.find(({ id }) => id === this.#askedOut);
    return bet?.open ? [{ ...bet, sent: cashOutOf('crash'), continued: true }] : seen;
  }

  /** The bet with the message's id, or else the only one in its round: after a reload, one that this page did not see. */
  #betIn(message: Message): Round | undefined {
    const [betId, roundId] = [betIdIn(message), roundIdIn(message) ?? this.#rounds.current.roundId];
    const named = this.#bets.find(({ otherId }) => betId && otherId === betId);
    const isInIt = ({ id, inRound }: Round) =>
      this.#unplaced.has(id) || (roundId && inRound?.roundId === roundId);
    const [only, another] = this.#bets.filter(isInIt);
    if (named || only) return named ?? (another || (betId && only?.otherId) ? undefined : only);
    return roundId
      ? { kind: 'round', id: `crash-${roundId}`, game: 'crash', params: {}, inRound: { roundId }, open: true }
      : undefined;
  }

  /** A round has ended. The bets that named none were in it, unless rounds may have been missed since. */
  ended(roundId: string | undefined): Fact[] {
    return this.#bets.flatMap((bet) => {
      const before = this.#unplaced.get(bet.id);
      if (before && roundId) this.#unplaced.set(bet.id, 0);
      else this.#unplaced.delete(bet.id);
      if (before !== 0 || !roundId) return [];
      const placed = this.#keep({ ...bet, sent: undefined, inRound: { roundId }, continued: true });
      return [...this.#rounds.feed.beforeBet({ roundId }), placed];
    });
  }

  #keep(told: Round): Round {
    this.#account ??= textIn(this.player?.id ?? this.player?.name);
    const bet = { ...told, account: this.#account };
    this.#bets = [...this.#bets.filter(({ id }) => id !== bet.id).slice(-MAX_BETS), bet];
    return bet;
  }
}

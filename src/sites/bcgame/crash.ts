// What the page sends to bet is not known, so the player's bets are taken from their list of recent bets.
import { createLRU } from 'lru.min';
import { PbfWriter } from 'pbf';
import type { Fact } from '../../core/observation.ts';
import { isSameData } from '../../core/same-data.ts';
import type { Crowd, Exchange, Frame } from '../adapter.ts';
import type { Round } from '../toolkit/facts.ts';
import {
  coin,
  decimal,
  figure,
  hash,
  type JsonObject,
  list,
  name,
  object,
  text,
  whole,
} from '../toolkit/json.ts';
import { readJson } from '../toolkit/read-json.ts';
import { RoundFeed } from '../toolkit/round-feed.ts';
import { type Envelope, ProtoMessage } from './wire.ts';

const EVENT = String.raw`^\x04\x02[^](?:/multi)?/g/cm`;
const CASH_OUT = '\x01e';

export const CRASH_FILTER = {
  path: '/api/game/bet/(multi/history|recent-bet)',
  binaryFrames: String.raw`${EVENT}\x02(?:pr|bg|ed|st)`,
};

export const isCrashEvent = ({ namespace }: Envelope): boolean => /^(\/multi)?\/g\/cm\b/.test(namespace);

/** How a cash-out of this user begins. */
function cashOutBy(user: number): string {
  const writer = new PbfWriter();
  writer.writeVarintField(1, user);
  return CASH_OUT + String.fromCharCode(...writer.finish());
}

const hundredths = (value: number | undefined) => (value ? value / 100 : undefined);

export class BcGameCrash {
  readonly #feed = new RoundFeed('crash');
  /** By round: the player's entries in the list, and their cash-outs on the socket by bet. */
  readonly #own = createLRU<number, { listed: JsonObject[]; cashOuts: Map<unknown, Round['cashOut']> }>({
    max: 200,
  });
  readonly #told = createLRU<string, Round>({ max: 500 });
  #user: number | undefined;
  #running: { socket: number; number: number } | undefined;
  #newest = 0;
  #lastEnded = 0;
  /** A result has come that is surely in hundredths. */
  #isInHundredths = false;

  get crowd(): Crowd {
    return { frames: EVENT + CASH_OUT, own: this.#user ? [cashOutBy(this.#user)] : [] };
  }

  event({ event, body }: Envelope, { socket, at }: Frame): Fact[] {
    const message = new ProtoMessage(body);
    if (event === 'e') return this.#cashOut(message, socket);
    const number = message.unsigned(1);
    if (!number || !/^(pr|bg|ed|st)$/.test(event)) return [];
    this.#newest = Math.max(this.#newest, number);
    this.#running = event === 'st' ? undefined : { socket, number };
    if (event === 'pr' || event === 'bg') return [];
    this.#lastEnded = Math.max(this.#lastEnded, number);
    // One account of the socket has ten-thousandths, in which 2.00 would read as 200.00 and accuse.
    const told = message.unsigned(6) ?? 0;
    this.#isInHundredths ||= told > 0 && (told < 10_000 || told % 100 !== 0);
    const result = this.#isInHundredths ? hundredths(told) : undefined;
    const part = { number, result, revealed: hash(message.text(7)) };
    return this.#feed.tell(part, at, socket);
  }

  traffic({ request, body, at }: Exchange): Fact[] {
    const game = object(readJson(request.body)).gameUrl ?? request.url.searchParams.get('gameUrl') ?? 'crash';
    const { data } = object(readJson(body));
    const entries = game === 'crash' ? list(object(data).list ?? data).map(object) : [];
    return request.url.pathname.includes('recent-bet')
      ? this.#recentBets(entries)
      : this.#history(entries, at);
  }

  #history(entries: JsonObject[], at: number): Fact[] {
    const parts = entries.flatMap(({ gameId, gameDetail }) => {
      const detail = object(readJson(text(gameDetail) ?? ''));
      const [number, revealed] = [whole(gameId), hash(detail.hash)];
      if (!number || !revealed) return [];
      this.#lastEnded = Math.max(this.#lastEnded, number);
      return { number, revealed, result: figure(detail.rate), salt: name(detail.salt) };
    });
    return this.#feed.list(parts, at);
  }

  /** The list has other games too. A bet is at crash if its round is one that this page was told of. */
  #recentBets(entries: JsonObject[]): Fact[] {
    const [user, another] = new Set(entries.map(({ userId }) => whole(userId)));
    // A list of several players is a public one.
    if (!user || another || (this.#user ?? user) !== user) return [];
    this.#user = user;
    const numbers = new Set(entries.flatMap(({ gameId }) => whole(gameId) ?? []));
    return [...numbers].reverse().flatMap((number) => {
      if (number !== this.#running?.number && !this.#feed.has({ number })) return [];
      this.#ownIn(number).listed = entries.filter(({ gameId }) => whole(gameId) === number);
      return this.#betsIn(number);
    });
  }

  #cashOut(message: ProtoMessage, socket: number): Fact[] {
    const at = hundredths(message.unsigned(3));
    if (!at || !this.#user || message.unsigned(1) !== this.#user || this.#running?.socket !== socket)
      return [];
    const { number } = this.#running;
    this.#ownIn(number).cashOuts.set(message.unsigned(2), {
      at,
      by: message.unsigned(4) ? 'site' : undefined,
    });
    return this.#betsIn(number);
  }

  #ownIn(number: number) {
    const own = this.#own.get(number) ?? { listed: [], cashOuts: new Map() };
    this.#own.set(number, own);
    return own;
  }

  #betsIn(number: number): Fact[] {
    const { listed, cashOuts } = this.#ownIn(number);
    // Nothing known ties a cash-out to one of several bets.
    const [cashOut] = listed.length === 1 && cashOuts.size === 1 ? cashOuts.values() : [];
    // The list may lag behind a cash-out until the next round.
    const isOver =
      cashOuts.size > 0 ? Math.max(this.#newest, this.#lastEnded) > number : this.#lastEnded >= number;
    const ids: string[] = [];
    const bets = listed
      .toSorted((a, b) => Number(b.winAmount) - Number(a.winAmount))
      .flatMap(({ betAmount, winAmount, currencyName }) => {
        const [amount, currency] = [decimal(betAmount), coin(currencyName)];
        // The list is not known to have an id for a bet.
        const terms = `${number}-${Number(amount)}-${currency}`;
        ids.push(terms);
        const id = `${terms}-${ids.filter((one) => one === terms).length}`;
        const isSettled = isOver || Boolean(figure(winAmount));
        const bet: Round = {
          kind: 'round',
          id,
          game: 'crash',
          account: String(this.#user),
          inRound: { number },
          params: {},
          amount,
          currency,
          payout: isSettled ? decimal(winAmount) : undefined,
          cashOut,
          open: !isSettled || undefined,
          continued: true,
        };
        if (isSameData(this.#told.get(id), bet)) return [];
        this.#told.set(id, bet);
        return bet;
      });
    return bets.length > 0 ? [...this.#feed.beforeBet({ number }), ...bets] : [];
  }
}

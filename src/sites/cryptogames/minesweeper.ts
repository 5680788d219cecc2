// Minesweeper's requests and replies are unknown. What may be a round's board, picks or prize is kept as its
// `values`, and no value is believed until it has fitted the seeds round after round.
import { wordsOf } from '../../core/key-words.ts';
import { MAX_PATH, MAX_VALUES, type Values } from '../../core/result-fields.ts';
import { namelessPath, SENT_KEY } from '../../core/value-paths.ts';
import type { HttpRequest } from '../adapter.ts';
import { flatten } from '../toolkit/flat-json.ts';
import { figure, type Json, object, text, whole } from '../toolkit/json.ts';
import type { BetDetails } from './chain.ts';
import { fieldsIn } from './request.ts';
import { namedTiles, type TileList, tileListsIn } from './tile-lists.ts';

const COUNT = /^((num|number|no|nr|total)( of)? ?)?(mine|bomb)s? ?(count|amount|number|num)?$/;
const STAKE = /^((bet|stake|wager) ?(amount|value|size)?|amount)$/;
const PRIZE = /\b(win|won|winnings?|payout|paid|profit|prize|reward|return|cashout)\b/;
const PERSONAL = /\b(user|account|profile|wallet|balances?|stats|total|chat)\b/;
/** A round has up to 24 picks. The page may also ask for other things meanwhile. */
const MAX_REQUESTS = 200;

type Entry = [path: string, value: Values[string]];
type Prize = [path: string, amount: number];

const pathOf = (keys: string[]) => namelessPath(keys.join('.'));
const entriesOf = (keys: string[], lists: TileList[]): Entry[] =>
  lists.map(([way, tiles]) => [pathOf([...keys, ...way]), [...new Set(tiles)]]);

interface Asked {
  stake?: number;
  mines?: number;
  /** The fields that may name a tile. */
  others: Record<string, string>;
  isTaken?: boolean;
}

function askedIn({ url, body }: HttpRequest): Asked {
  const asked: Asked = { others: {} };
  for (const [key, value] of [...url.searchParams, ...fieldsIn(body)]) {
    const name = wordsOf(key);
    if (COUNT.test(name)) asked.mines ??= whole(value);
    else if (STAKE.test(name)) asked.stake ??= figure(value);
    else asked.others[key] = value;
  }
  return asked;
}

function shownIn(reply: Json, withOneMine: boolean): { lists: Entry[]; prizes: Prize[] } {
  const leaves = flatten(reply).leaves.filter(({ name, context }) => !PERSONAL.test(`${context} ${name}`));
  const lists = leaves.flatMap(({ path, name, value }) =>
    PRIZE.test(name) ? [] : entriesOf([path], tileListsIn(value as Json, withOneMine)),
  );
  const prizes = leaves.flatMap(({ path, name, value }): Prize[] => {
    const amount = Number(text(value as Json) || undefined);
    return PRIZE.test(name) && !Number.isNaN(amount) ? [[pathOf([path]), amount]] : [];
  });
  return { lists, prizes };
}

/** A pick that was turned down, in words that we do not know, must not count as a step. */
function mayBeRefusal(status: number, reply: Json): boolean {
  const says = ([key, value]: [string, Json]) =>
    /^(result|success|ok|status)$/i.test(key)
      ? /^(false|error|fail\w*)$/i.test(String(value))
      : /^error/i.test(key) && Boolean(value) && value !== '0';
  return status >= 300 || reply === undefined || Object.entries(object(reply)).some(says);
}

const fitting = (entries: Entry[]): Entry[] =>
  entries.filter(([path]) => path.length <= MAX_PATH).slice(-MAX_VALUES / 2);

/** What has passed between the page and the site since the last seed was revealed. */
export class MinesweeperRound {
  readonly #asked = new Map<HttpRequest, Asked>();
  readonly #lists = new Map<string, Entry[1]>();
  #prizes: Prize[] = [];

  ask(request: HttpRequest): void {
    if (this.#asked.size < MAX_REQUESTS) this.#asked.set(request, askedIn(request));
  }

  /** Whether this exchange, which reports a finished round, is the start of the next: it stakes, and shows no tiles. */
  isLeftBy(request: HttpRequest, reply: Json): boolean {
    const isLeft = this.#asked.get(request)?.stake !== undefined && shownIn(reply, false).lists.length === 0;
    return isLeft && this.#asked.delete(request);
  }

  /** A reply that comes after its round was reported is passed over. */
  answer(request: HttpRequest, status: number, reply: Json): void {
    const asked = this.#asked.get(request);
    if (!asked) return;
    const { lists, prizes } = shownIn(reply, this.#term('mines') === 1);
    asked.isTaken = lists.length > 0 || !mayBeRefusal(status, reply);
    for (const [path, tiles] of lists) {
      this.#lists.delete(path);
      this.#lists.set(path, tiles);
    }
    // A prize that came before the board was only on offer.
    if (lists.length > 0 || (this.#lists.size > 0 && this.#prizes.length === 0)) this.#prizes = prizes;
  }

  get details(): BetDetails {
    const [stake, mines = 0] = [this.#term('stake'), this.#term('mines')];
    const asked = [...this.#asked.values()];
    const picksOf = (requests: Asked[]) =>
      entriesOf([SENT_KEY], namedTiles(requests.map(({ others }) => others)));
    const doubted = new Set(picksOf(asked.filter(({ isTaken }) => !isTaken)).map(([path]) => path));
    const sent = picksOf(asked).filter(([path]) => !doubted.has(path));
    // For each unit staked, so that no value gives an amount away.
    const prizes = stake ? this.#prizes.map(([path, prize]): Entry => [path, prize / stake]) : [];
    const finite = prizes.filter(([, prize]) => Number.isFinite(prize));
    return {
      ...withValues([...fitting(sent), ...fitting([...this.#lists, ...finite])]),
      ...(stake !== undefined && { amount: String(stake) }),
      ...(mines > 0 && mines < 25 && { params: { mines } }),
    };
  }

  /** A bet that was refused comes before the one that was taken. */
  #term(term: 'stake' | 'mines'): number | undefined {
    const stating = [...this.#asked.values()].filter((asked) => asked[term] !== undefined);
    return (stating.find(({ isTaken }) => isTaken) ?? stating.at(-1))?.[term];
  }
}

const withValues = (entries: Entry[]): BetDetails =>
  entries.length > 0 ? { values: Object.fromEntries(entries) } : {};

/** Of a round whose earlier steps are not known, what the reply that revealed its seed shows. */
export const shownBy = (reply: Json): BetDetails => withValues(fitting(shownIn(reply, false).lists));

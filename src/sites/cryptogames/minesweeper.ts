// Minesweeper's requests and replies are unknown. What may be a round's board, picks or prize is kept as its
// `values`, and no value is believed until it has fitted the seeds round after round.
import { CASHED_OUT } from '../../core/priced-field.ts';
import { MAX_PATH, MAX_VALUES, type Values } from '../../core/result-fields.ts';
import { namelessPath, SENT_KEY } from '../../core/value-paths.ts';
import type { HttpRequest } from '../adapter.ts';
import type { Json } from '../toolkit/json.ts';
import type { BetDetails } from './chain.ts';
import { type Asked, askedIn, type Shown, shownIn } from './minesweeper-steps.ts';
import { namedTiles, type TileList } from './tile-lists.ts';

/** A round has up to 24 picks. The page may also ask for other things meanwhile. */
const MAX_REQUESTS = 200;
/** So many requests after a round's seed may still fetch its board. */
const LATE_REQUESTS = 3;

type Entry = [path: string, value: Values[string]];

interface Step extends Asked {
  /** Absent until the reply has come. */
  shown?: Shown;
  /** It was sent after the round's seed had come. */
  isLate: boolean;
}

const entriesOf = (keys: string[], lists: TileList[]): Entry[] =>
  lists.map(([way, tiles]) => [namelessPath([...keys, ...way].join('.')), [...new Set(tiles)]]);

const fitting = (entries: Entry[], most: number): Entry[] =>
  entries.filter(([path]) => path.length <= MAX_PATH).slice(-most);

const isTaken = ({ shown }: Step): boolean => shown !== undefined && !shown.mayBeRefusal;
const mayPick = ({ others }: Step): boolean => namedTiles([others]).length > 0;
const isMove = (step: Step): boolean => step.cashesOut || mayPick(step);

/** Every way to read the picks from the requests or, where those name no tile, from what each reply repeats. */
function picksIn(steps: Step[]): Entry[] {
  const cashOut = steps.findIndex(({ cashesOut }) => cashesOut);
  const picksOf = (some: Step[]) => entriesOf([SENT_KEY], namedTiles(some.map(({ others }) => others)));
  const unsure = steps.filter((step, at) => !isTaken(step) || (cashOut >= 0 && at > cashOut));
  const doubted = new Set(picksOf(unsure).map(([path]) => path));
  const sent = picksOf(steps);
  if (sent.length > 0 || !steps.every(isTaken)) return sent.filter(([path]) => !doubted.has(path));
  return entriesOf([SENT_KEY, 'rp'], namedTiles(steps.map(({ shown }) => shown?.named ?? {})));
}

/** The last list under each path, and the prizes that came with the end of the round or just after it. */
function endOf(steps: Step[]): Pick<Shown, 'lists' | 'prizes'> {
  const lists = new Map<string, TileList>();
  let prizes: Shown['prizes'] = [];
  for (const step of steps) {
    // What came before a move whose reply is lost was not the end.
    if (!step.shown && !step.isLate && isMove(step)) {
      lists.clear();
      prizes = [];
    }
    const { lists: shown = [], prizes: stated = [] } = step.shown ?? {};
    for (const list of shown) {
      const path = list[0].join('.');
      if (step.isLate && lists.has(path)) continue;
      lists.delete(path);
      lists.set(path, list);
    }
    const mayEnd = !step.isLate && (shown.length > 0 || (step.cashesOut && isTaken(step)));
    if (mayEnd || ((lists.size > 0 || step.isLate) && prizes.length === 0)) prizes = stated;
  }
  return { lists: [...lists.values()], prizes };
}

/** What has passed between the page and the site since the last seed was revealed. */
export class MinesweeperRound {
  readonly #steps = new Map<HttpRequest, Step>();
  #lateLeft: number | undefined;

  ask(request: HttpRequest): void {
    const step = { ...askedIn(request), isLate: this.#lateLeft !== undefined };
    if (this.#lateLeft !== undefined) this.#lateLeft = step.starts ? -1 : this.#lateLeft - 1;
    if (this.#steps.size < MAX_REQUESTS && (this.#lateLeft ?? 0) >= 0) this.#steps.set(request, step);
  }

  /** Its seed has come. The board may still follow. */
  end(): void {
    this.#lateLeft = LATE_REQUESTS;
  }

  /** Whether this exchange, which reports a finished round, is the start of the next: it stakes, and shows no tiles. */
  isLeftBy(request: HttpRequest, reply: Json): boolean {
    const isLeft = this.#steps.get(request)?.stake !== undefined && shownIn(reply).lists.length === 0;
    return isLeft && this.#steps.delete(request);
  }

  /** Returns whether the request was one of this round's. */
  answer(request: HttpRequest, status: number, reply: Json): boolean {
    const step = this.#steps.get(request);
    if (step) step.shown = shownIn(reply, status, this.#term('mines'));
    return step !== undefined;
  }

  get details(): BetDetails {
    const [stake, mines = 0] = [this.#term('stake'), this.#term('mines')];
    const all = [...this.#steps.values()];
    // What came before the start is left over from the round before.
    const start = all.findIndex(({ starts }) => starts);
    const steps = all.slice(Math.max(0, start));
    const moves = steps.filter(({ isLate }) => !isLate);
    const { lists, prizes } = endOf(steps);
    // For each unit staked, so that no value gives an amount away.
    const shares = prizes.map(([path, prize]): Entry => [namelessPath(path), prize / (stake ?? 0)]);
    const last = moves.findLast(isMove);
    const cashedOut: Entry[] = last?.cashesOut && isTaken(last) ? [[CASHED_OUT, 1]] : [];
    const shown = [...entriesOf([], lists), ...shares.filter(([, share]) => Number.isFinite(share))];
    const sent = fitting([...picksIn(moves), ...cashedOut], MAX_VALUES / 2);
    return {
      ...withValues([...sent, ...fitting(shown, MAX_VALUES - sent.length)]),
      ...(stake !== undefined && { amount: String(stake) }),
      ...(mines > 0 && mines < 25 && { params: { mines } }),
    };
  }

  /** A refused bet, or a question about the prizes, may state other terms. If the bet cannot be told, none is kept. */
  #term(term: 'stake' | 'mines'): number | undefined {
    const stating = [...this.#steps.values()].filter((step) => !step.isLate && step[term] !== undefined);
    const likeliest = [isTaken, ({ starts }: Step) => starts].reduce(
      (steps, isLikely) => (steps.some(isLikely) ? steps.filter(isLikely) : steps),
      stating,
    );
    const [stated, another] = new Set(likeliest.map((step) => step[term]));
    return another === undefined ? stated : undefined;
  }
}

const withValues = (entries: Entry[]): BetDetails =>
  entries.length > 0 ? { values: Object.fromEntries(entries) } : {};

/** Of a round whose earlier steps are not known, what the reply that revealed its seed shows. */
export const shownBy = (reply: Json): BetDetails =>
  withValues(fitting(entriesOf([], shownIn(reply).lists), MAX_VALUES));

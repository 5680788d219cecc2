import * as v from 'valibot';
import { FACE_DOWN, withoutSuit } from './card-codes.ts';
import type { Outcome, Params, Play } from './play.ts';
import { CASHED_OUT, PricedFieldSchema, withPrice } from './priced-field.ts';
import { namelessPath } from './value-paths.ts';

export const MAX_VALUES = 32;
export const MAX_LIST = 128;
export const MAX_PATH = 80;

const path = v.pipe(v.string(), v.maxLength(MAX_PATH));
const figure = v.pipe(v.number(), v.finite());
const list = v.pipe(v.array(figure), v.maxLength(MAX_LIST));

/** The numbers of an unlisted site's reply, by their place in it. No adapter says which is the result. */
export const ValuesSchema = v.pipe(v.record(path, v.union([figure, list])), v.maxEntries(MAX_VALUES));
export type Values = v.InferOutput<typeof ValuesSchema>;

export const RESULT_GAMES = [
  'dice',
  'limbo',
  'mines',
  'keno',
  'plinko',
  'wheel',
  'roulette',
  'tower',
  'flip',
  'solo-crash',
  'hilo',
  'blackjack',
  'baccarat',
  'video-poker',
] as const;
export type ResultGame = (typeof RESULT_GAMES)[number];

const RECORDED_AS: Record<string, ResultGame> = { coinflip: 'flip', crash: 'solo-crash' };
/** Those that a plain number or list may be the result of, the likeliest first. */
const UNNAMED: readonly ResultGame[] = [
  'dice',
  'limbo',
  'mines',
  'keno',
  'roulette',
  'wheel',
  'plinko',
  'flip',
];

/** The games that rounds recorded under this name may be. A name that we know is taken at its word. */
export function gamesRecordedAs(name: string): readonly ResultGame[] {
  const named = RESULT_GAMES.filter((game) => game === name || game === RECORDED_AS[name]);
  return named.length > 0 || name === 'slots' ? named : UNNAMED;
}

const count = v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(256));

/** What the rounds of one level showed the game to be. */
const LevelSchema = v.object({
  /** Its `$level`. Absent for bets that had no settings. */
  level: v.optional(figure),
  /** Plinko's rows, a wheel's segments or a tower's columns. */
  size: count,
  /** Of a tower's columns. */
  safe: v.optional(count),
});
export type Level = v.InferOutput<typeof LevelSchema>;

export const MAX_LEVELS = 32;
export const MAX_OTHER_PATHS = 3;

/** Where one game's result lies in an unlisted site's replies, as the method search found it. */
const ResultFieldSchema = v.object({
  /** The name that its rounds were recorded under. */
  recordedAs: v.pipe(v.string(), v.maxLength(64)),
  game: v.picklist(RESULT_GAMES),
  /** A key of `values`. Without one, the recorded outcome stands. */
  path: v.optional(path),
  /** Added to the reply's nonce: some sites answer with the nonce of the next bet. */
  nonceShift: v.optional(v.picklist([-1, 1])),
  /** Where the size is not stated. A round of another level cannot be dealt. */
  levels: v.optional(v.pipe(v.array(LevelSchema), v.maxLength(MAX_LEVELS))),
  /** A multiplier of 2.5 is given as 250. */
  inHundredths: v.optional(v.literal(true)),
  /** Plinko: `$result` is the slot, and is checked beside the path. */
  withSlot: v.optional(v.literal(true)),
  /** Of the first four cards the player gets the first and third, and not the first two. */
  alternates: v.optional(v.literal(true)),
  /** Hilo: the start card does not come from the seeds. */
  skipsFirst: v.optional(v.literal(true)),
  /** The suits follow no order that we know, and are left out. */
  ranksOnly: v.optional(v.literal(true)),
  /** Mines: the values are those of a finished round, so a board with too many mines is a result too. */
  isFinal: v.optional(v.literal(true)),
  /** Mines: where the board lies in a round that has none at `path`, as when a loss and a cash-out differ. */
  otherPaths: v.optional(v.pipe(v.array(path), v.maxLength(MAX_OTHER_PATHS))),
  priced: v.optional(PricedFieldSchema),
});
export type ResultField = v.InferOutput<typeof ResultFieldSchema>;

export const ResultFieldsSchema = v.pipe(v.array(ResultFieldSchema), v.maxLength(32));

export type RecordedPlay = Play & { nonce?: number; values?: Values };

/** The first release wrote keys as the site gave them, in rounds and in methods. */
export function valueAt(values: Values, path: string): Values[string] | undefined {
  if (Object.hasOwn(values, path)) return values[path];
  const wanted = namelessPath(path);
  const [found, another] = Object.keys(values).filter((key) => namelessPath(key) === wanted);
  return found === undefined || another !== undefined ? undefined : values[found];
}

const isWhole = (value: unknown): value is number => Number.isInteger(value) && Number(value) >= 0;

export const numberAt = (values: Values, path: string): number | undefined => {
  const value = valueAt(values, path);
  return typeof value === 'number' ? value : undefined;
};

export const listAt = (values: Values, path: string): number[] | undefined => {
  const value = valueAt(values, path);
  return Array.isArray(value) && value.length > 0 && value.every(isWhole) ? value : undefined;
};

/** The keys of `values` that a field reads. */
export function pathsRead({ game, path, withSlot, otherPaths = [] }: ResultField): string[] {
  if (path === undefined) return ['$mode', '$table'];
  const isSized = game === 'plinko' || game === 'wheel' || game === 'tower';
  return [
    path,
    ...otherPaths,
    ...(isSized ? ['$size', '$level'] : ['$mode', '$table']),
    ...(withSlot ? ['$result'] : []),
    ...(path === '$player' ? ['$dealer'] : []),
  ];
}

/**
 * Two cards each, then the player's draws, then the dealer's. A dealer's only card may be the first or the second,
 * and so is left out.
 */
function inOrderOfDeal(player: number[], dealer: number[], alternates = false): number[] {
  const [p1 = FACE_DOWN, p2 = FACE_DOWN, ...drawn] = player;
  const [d1 = FACE_DOWN, d2 = FACE_DOWN, ...dealerDrawn] =
    dealer.length < 2 || dealer.includes(FACE_DOWN) ? [] : dealer;
  return [p1, ...(alternates ? [d1, p2] : [p2, d1]), d2, ...drawn, ...dealerDrawn];
}

function cardsOf(
  values: Values,
  path: string,
  { alternates, skipsFirst, ranksOnly }: ResultField,
): Outcome | undefined {
  const own = listAt(values, path);
  const all =
    own && path === '$player' ? inOrderOfDeal(own, listAt(values, '$dealer') ?? [], alternates) : own;
  const cards = all?.slice(skipsFirst ? 1 : 0);
  return cards?.some((card) => card !== FACE_DOWN)
    ? { cards: ranksOnly ? cards.map(withoutSuit) : cards }
    : undefined;
}

/** A row's bits as its safe columns. */
function safeColumns(bits: number, columns: number, areTraps: boolean): number[] {
  const width = areTraps ? columns : 32 - Math.clz32(bits);
  return Array.from({ length: width }, (_, column) => column).filter(
    (column) => ((bits >> column) & 1) === (areTraps ? 0 : 1),
  );
}

/** A result, and the settings that it is dealt with. */
function resultOf(values: Values, path: string, field: ResultField): { outcome?: Outcome; params?: Params } {
  const [number, list] = [numberAt(values, path), listAt(values, path)];
  const place = isWhole(number) ? number : undefined;
  const learnt = field.levels?.find(({ level }) => level === values.$level);
  const size = field.levels ? learnt?.size : numberAt(values, '$size');
  switch (field.game) {
    case 'dice':
      return { outcome: number === undefined ? undefined : { roll: number } };
    case 'limbo':
    case 'solo-crash':
      return {
        outcome: number === undefined ? undefined : { result: field.inHundredths ? number / 100 : number },
      };
    case 'keno':
      return { outcome: list && { drawn: list } };
    case 'roulette':
      return { outcome: place === undefined ? undefined : { pocket: place } };
    case 'wheel':
      return { outcome: place === undefined ? undefined : { segment: place }, params: { segments: size } };
    case 'plinko': {
      if (!list)
        return { outcome: place === undefined ? undefined : { slot: place }, params: { rows: size } };
      const slot = field.withSlot && numberAt(values, '$result');
      const outcome = {
        path: list.map((bounce) => (bounce ? 'R' : 'L')).join(''),
        ...(isWhole(slot) && { slot }),
      };
      // A path that leaves out the slot must not pass for the whole result.
      return {
        outcome: field.withSlot && !isWhole(slot) ? undefined : outcome,
        params: { rows: size ?? list.length },
      };
    }
    case 'flip': {
      const sides = list ?? (place === undefined ? undefined : [place]);
      return { outcome: sides && { flips: sides.map((side) => ['tails', 'heads'][side] ?? '') } };
    }
    case 'tower': {
      const rows = list?.map((bits) =>
        safeColumns(bits, size ?? 32 - Math.clz32(Math.max(...list)), path === '$traps'),
      );
      const layout = rows && learnt && { rows: rows.length, columns: learnt.size, safe: learnt.safe ?? 0 };
      return { outcome: rows && { rows }, params: { layout, difficulty: undefined } };
    }
    default:
      return { outcome: cardsOf(values, path, field) };
  }
}

function boardAt(round: RecordedPlay, path: string, { isFinal }: ResultField): number[] | undefined {
  const value = round.values && valueAt(round.values, path);
  if (!Array.isArray(value)) return undefined;
  const { mines = value.length, picks = [] } = round.params;
  // A lost round's board may leave out the mine that was hit, or mark it in a way of its own.
  const lacksHit = isFinal && value.length === mines - 1 && round.payout === '0';
  const board = lacksHit ? [...new Set([...value, ...picks.slice(-1)])] : value;
  // A round that was left open shows only part of its board.
  return board.length < mines || (board.length > mines && !isFinal) ? undefined : board;
}

function withValue<R extends RecordedPlay>(round: R, field: ResultField): R {
  const { game, path } = field;
  if (path === undefined) return { ...round, game };
  if (game !== 'mines') {
    const { outcome, params } = resultOf(round.values ?? {}, path, field);
    return { ...round, game, outcome, params: params ? { ...round.params, ...params } : round.params };
  }
  const board = [path, ...(field.otherPaths ?? [])].map((one) => boardAt(round, one, field)).find(Boolean);
  const { mines = board?.length, picks } = round.params;
  if (board)
    return {
      ...round,
      game,
      params: { ...round.params, mines },
      outcome: { ...round.outcome, mines: board },
    };
  // A site may show the board only after a loss. A cash-out says that every pick was safe.
  const isCashedOut = field.priced && round.payout !== undefined && round.values?.[CASHED_OUT];
  return isCashedOut && picks && mines
    ? { ...round, game, outcome: { ...round.outcome, safe: picks } }
    : { ...round, game };
}

/** A recorded round as the chosen method reads it. A round that no field speaks of is returned as it is. */
export function withResult<R extends RecordedPlay>(round: R, fields: readonly ResultField[] = []): R {
  const field = fields.find(({ recordedAs }) => recordedAs === round.game);
  if (!field) return round;
  const read = withValue(field.priced ? withPrice(round, field.priced) : round, field);
  if (!field.nonceShift || read.nonce === undefined) return read;
  return { ...read, nonce: Math.max(0, read.nonce + field.nonceShift) };
}

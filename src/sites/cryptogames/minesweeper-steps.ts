// What one request of Minesweeper may ask, and what its reply may show, by the usual words.
import { wordsOf } from '../../core/key-words.ts';
import type { HttpRequest } from '../adapter.ts';
import { flatten, type Leaf } from '../toolkit/flat-json.ts';
import { figure, type Json, type JsonObject, object, text, whole } from '../toolkit/json.ts';
import { fieldsIn } from './request.ts';
import { masksIn, type TileList, tileListsIn } from './tile-lists.ts';

const COUNT = /^((num|number|no|nr|total)( of)? ?)?(mine|bomb)s? ?(count|amount|number|num)?$/;
const STAKE = /^((bet|stake|wager) ?(amount|value|size)?|amount)$/;
const CASH_OUT = /\b(cash ?out|take|collect|claim|stop|finish|end)\b(?! (turn|step|tile|cell|field))/;
const TILE = /\b(tile|cell|field|square|pick|index|position|pos)$|^(row|col|column|x|y)$/;
/** Only such a number is read as bits, or an id would be kept in that form. */
const MASK = /\b(mines?|bombs?|mask|bitmask|bits|bitmap|board|layout|grid|map|m|b)$/;
const PRIZE = /\b(win|won|winnings?|payout|paid|profit|prize|reward|return|cashout)\b/;
const PERSONAL = /\b(user|account|profile|wallet|balances?|stats|total|chat)\b/;

export interface Asked {
  stake?: number;
  mines?: number;
  /** It stakes or sends a client seed. */
  starts: boolean;
  cashesOut: boolean;
  /** The fields that may name a tile. */
  others: Record<string, string>;
}

export function askedIn({ url, body }: HttpRequest): Asked {
  const fields = [...url.searchParams, ...fieldsIn(body)];
  const actions = fields.flatMap(([key, value]) => (/^(action|cmd|op|method)$/i.test(key) ? value : []));
  const last = url.pathname.split('/').at(-1) ?? '';
  const asked: Asked = {
    starts: false,
    cashesOut: CASH_OUT.test(wordsOf([last, ...actions].join(' '))),
    others: /^\d\d?$/.test(last) ? { at: last } : {},
  };
  for (const [key, value] of fields) {
    const name = wordsOf(key);
    if (COUNT.test(name)) asked.mines ??= whole(value);
    else if (STAKE.test(name)) asked.stake ??= figure(value);
    else if (/^client ?seed$/.test(name)) asked.starts = true;
    else asked.others[key] = value;
  }
  return { ...asked, starts: asked.starts || asked.stake !== undefined };
}

export interface Shown {
  lists: TileList[];
  prizes: [path: string, amount: number][];
  /** The fields that may repeat the tile just picked. */
  named: JsonObject;
  mayBeRefusal: boolean;
}

/** A pick that was turned down, in words that we do not know, must not count as a step. */
function mayBeRefusal(status: number, reply: Json, leaves: Leaf[]): boolean {
  const says = ([key, value]: [string, Json]) =>
    /^(result|success|ok|status)$/i.test(key)
      ? /^(false|error|fail\w*)$/i.test(String(value))
      : /^err/i.test(key) && Boolean(value) && value !== '0';
  const isMessage = ({ name }: Leaf) => /\b(message|msg|reason|warning|code)$/.test(name);
  const isOnlyMessage = leaves.length > 0 && leaves.every(isMessage);
  return (
    status >= 300 ||
    (reply ?? undefined) === undefined ||
    isOnlyMessage ||
    Object.entries(object(reply)).some(says)
  );
}

/** `mines` is the number that the bet stated. */
export function shownIn(reply: Json, status = 200, mines?: number): Shown {
  const leaves = flatten(reply).leaves.filter(({ name, context }) => !PERSONAL.test(`${context} ${name}`));
  const lists = leaves.flatMap(({ path, name, value }): TileList[] => {
    if (PRIZE.test(name)) return [];
    const masks = MASK.test(name) ? masksIn(value as Json, mines) : [];
    return [...tileListsIn(value as Json, mines === 1), ...masks].map(([way, tiles]) => [
      [path, ...way],
      tiles,
    ]);
  });
  const prizes = leaves.flatMap(({ path, name, value }): Shown['prizes'] => {
    const amount = Number(text(value as Json) || undefined);
    return PRIZE.test(name) && !Number.isNaN(amount) ? [[path, amount]] : [];
  });
  const tiles = leaves.filter(({ name, value }) => TILE.test(name) && whole(value as Json) !== undefined);
  return {
    lists,
    prizes,
    named: Object.fromEntries(tiles.map(({ name, value }) => [name.replaceAll(' ', '_'), value as Json])),
    mayBeRefusal: lists.length === 0 && mayBeRefusal(status, reply, leaves),
  };
}

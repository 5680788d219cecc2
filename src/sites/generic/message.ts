import { madeOf, wordsOf } from '../../core/key-words.ts';

/** One value in a request or reply, wherever it is nested. */
export interface Leaf {
  /** The keys that lead to it, joined by dots. */
  path: string;
  /** Its own key as lower-case words: `server seed hash`. */
  name: string;
  /** The keys above it, in the same form. */
  context: string;
  /** A list is one leaf: a board, or a history whose entries are not this exchange's own. */
  value: unknown;
}

export interface Message {
  leaves: Leaf[];
  /** Every text in it, lists included. */
  texts: string[];
}

/** A request and its answer, over any transport. */
export interface Talk {
  /** The address's path or the events' names, as lower-case words. */
  route: string;
  /** The request may change something: anything but a GET. */
  acts: boolean;
  /** The route is the page's own and the arguments have no names, so only the reply tells what this is. */
  isBlind?: boolean;
  /** The request is a list of arguments, as that of a server action is. */
  isPositional?: boolean;
  /** Other bets were out on this socket and nothing ties a reply to its own, so `request` may be another's. */
  isCrossed?: boolean;
  request: Message;
  reply: Message;
}

/** Keys that only wrap the bet, as those of `data.bet.state` do. */
const wrapsBet =
  madeOf(`data json result results response body payload bet round game play played place placed
  state outcome details info params settings options terms wager dice roll limbo mines casino`);

const MAX_DEPTH = 8;
const MAX_LEAVES = 400;
const MAX_TEXTS = 1000;

export const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

const STRING_OR_NUMBER = /"[^"\\]*(?:\\.[^"\\]*)*"|[-\d][\w.+-]*/g;
const quotedIfLong = (token: string) =>
  /^\d+$/.test(token) && !Number.isSafeInteger(Number(token)) ? `"${token}"` : token;

/** Undefined if the text is not JSON. A whole number too long for a double, such as an id, stays text. */
export function parseJson(text: string): unknown {
  try {
    const json: unknown = JSON.parse(text);
    return /[:,[]\s*\d{16}/.test(text) ? JSON.parse(text.replace(STRING_OR_NUMBER, quotedIfLong)) : json;
  } catch {
    return undefined;
  }
}

export function numberIn(value: unknown): number | undefined {
  const number = typeof value === 'string' && /^-?\d{1,15}(\.\d+)?$/.test(value) ? Number(value) : value;
  return typeof number === 'number' && Number.isFinite(number) ? number : undefined;
}

export function wholeIn(value: unknown): number | undefined {
  const number = numberIn(value);
  return number !== undefined && Number.isSafeInteger(number) && number >= 0 ? number : undefined;
}

/** A form sends a flag as text. */
export const flagIn = (value: unknown): boolean | undefined =>
  /^(true|false)$/.test(String(value)) && !Array.isArray(value) ? String(value) === 'true' : undefined;

export function messageOf(...bodies: unknown[]): Message {
  const leaves: Leaf[] = [];
  const texts: string[] = [];
  const visit = (value: unknown, keys: string[], inList: boolean): void => {
    if (keys.length > MAX_DEPTH) return;
    if (typeof value === 'string' && texts.length < MAX_TEXTS) texts.push(value);
    if (isRecord(value)) {
      for (const [key, inner] of Object.entries(value)) visit(inner, [...keys, key], inList);
      return;
    }
    if (!inList && value !== null && value !== undefined && leaves.length < MAX_LEAVES) {
      const context = wordsOf(keys.slice(0, -1).join(' '));
      leaves.push({ path: keys.join('.'), name: wordsOf(keys.at(-1) ?? ''), context, value });
    }
    if (Array.isArray(value)) for (const entry of value) visit(entry, [...keys, ''], true);
  };
  for (const body of bodies) visit(body, [], false);
  return { leaves, texts };
}

/** The first value that `read` accepts among the leaves with such a name. */
export function find<T>(
  { leaves }: Message,
  name: RegExp,
  read: (value: unknown) => T | undefined,
): T | undefined {
  for (const leaf of leaves) {
    const value = name.test(leaf.name) ? read(leaf.value) : undefined;
    if (value !== undefined) return value;
  }
  return undefined;
}

export const names = ({ leaves }: Message, name: RegExp): boolean =>
  leaves.some((leaf) => name.test(leaf.name));

/** Without the parts about other things, such as `limits.amount` or `wallet.currency`. */
export const aboutBet = (message: Message): Message => ({
  ...message,
  leaves: message.leaves.filter(({ context }) => wrapsBet(context)),
});

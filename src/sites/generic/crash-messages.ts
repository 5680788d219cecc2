// Reads one message of a crash game that everyone plays at once, by the words in its keys.
import { madeOf, wordsOf } from '../../core/key-words.ts';
import { type FlatJson, findLeaf, hasLeaf, type Leaf, numberIn } from '../toolkit/flat-json.ts';
import { isObject } from '../toolkit/json.ts';
import { hashIn } from '../toolkit/seed-text.ts';

export interface Message extends FlatJson {
  /** The event's name or the address, and the state that it names. */
  words: string;
  /** Its arguments, for a site that gives them no names. */
  args: unknown[];
}

const wraps = madeOf(
  'data payload result state status crash current round game bet user player fairness hash',
);
const MAX_DEPTH = 4;

export const CRASH_POINT = /^((game )?(crash|bust)(ed)?( ?(point|at|multiplier|value))?|final multiplier)$/;
export const SAYS_CRASH = /crash|bust/;
const PERSON = /^(user|player|nick|display|account)( ?(name|id))?$|^uid$/;

/** Only keys that wrap are opened, so `{ bonuses: { hash: 5 } }`, where a player is called hash, tells nothing. */
export function messageOf(title: string, args: unknown[]): Message {
  const leaves: Leaf[] = [];
  const visit = (value: unknown, name: string, context: string, depth: number): void => {
    if (!isObject(value))
      leaves.push({
        path: '',
        name: /^(id|name)$/.test(name) ? `${context} ${name}`.trim() : name,
        context,
        value,
      });
    else if (wraps(name) && depth < MAX_DEPTH)
      for (const [key, inner] of Object.entries(value)) visit(inner, wordsOf(key), name, depth + 1);
  };
  for (const arg of args) visit(arg, '', '', 0);
  const message = { leaves, texts: [], args };
  return {
    ...message,
    words: `${title} ${wordsOf(findLeaf(message, /^(state|status|phase)$/, textIn) ?? '')}`.trim(),
  };
}

export const textIn = (value: unknown): string | undefined =>
  /^(string|number)$/.test(typeof value) && /^.{1,100}$/.test(String(value)) ? String(value) : undefined;

/** A time may be called `crashedAt` too. */
export function figureIn(value: unknown): number | undefined {
  const figure = numberIn(value) ?? -1;
  return figure >= 0 && figure < 1e9 ? figure : undefined;
}

const hashUnder = (message: Message, name: RegExp) =>
  findLeaf(message, name, (value) => (typeof value === 'string' ? hashIn(value) : undefined));

export const roundIdIn = (message: Message): string | undefined =>
  findLeaf(message, /^(round|game)( id)?$/, (value) => textIn(value)?.match(/.*\d.*/)?.[0]);

/** Which of its hashes is revealed depends on the site. */
export const roundIn = (message: Message) => ({
  roundId: roundIdIn(message) ?? findLeaf(message, /^((data|payload) )?id$|^(round|game) number$/, textIn),
  result:
    findLeaf(message, CRASH_POINT, figureIn) ??
    findLeaf(message, /^(multiplier|result|point|rate)$/, figureIn),
  hash: hashUnder(message, /^((game|round|server) )?hash$/),
  seed: hashUnder(message, /^((server|private) )?seed$/),
  commitment: hashUnder(
    message,
    /^((server|private) )?seed hash(ed)?$|^hashed (server )?seed$|^commit(ment)?$/,
  ),
  salt: findLeaf(message, /^(salt|(client|public) seed|block hash)$/, textIn),
});

/** A hash that a text calls the salt, or else a Bitcoin block's, which is what most sites take for one. */
export const saltIn = (text: string): string | undefined =>
  /salt\W{0,9}((0x)?[\da-f]{64})/i.exec(text)?.[1] ?? /\b(?=0{10})(?!0{30})[\da-f]{64}\b/.exec(text)?.[0];

/** The player's bet, where the state of the game holds it. */
export function ownBetIn({ args: [state] }: Message): Message | undefined {
  const outer = isObject(state) ? state : {};
  const fields = Object.entries(isObject(outer.data) ? outer.data : outer);
  const [, bet] = fields.find(([key]) => /^(my|your|own) bet$/.test(wordsOf(key))) ?? [];
  return isObject(bet) ? messageOf('', [bet]) : undefined;
}

/** It has what only one player's own game has. */
export const isPersonal = (message: Message): boolean =>
  hasLeaf(message, /^(bet|stake|wager|amount|payout|profit)( amount)?$|balance/);

/** The lists of past rounds in it, each with a result and a hash. */
export const historiesIn = ({ leaves }: Message): Message[][] =>
  leaves
    .map(({ value }) =>
      Array.isArray(value) ? value.slice(0, 200).map((entry) => messageOf('', [entry])) : [],
    )
    .map((entries) =>
      entries.filter((entry) => {
        const { result, hash, seed } = roundIn(entry);
        return result !== undefined && (hash ?? seed) && !isPersonal(entry);
      }),
    )
    .filter((entries) => entries.length > 0);

/** Whom it is about, as `{ id, name }`. */
export function personIn({ leaves }: Message): Record<string, unknown> | undefined {
  const named = leaves.filter(({ name, value }) => PERSON.test(name) && textIn(value));
  const kinds = named.map(({ name, value }) => [name.endsWith('id') ? 'id' : 'name', value]);
  return kinds.length > 0 ? Object.fromEntries(kinds) : undefined;
}

/** Socket.IO's callbacks give the error first. */
export const isRefusal = ({ words, args: [first], leaves }: Message): boolean =>
  /error|fail|reject/.test(words) ||
  (typeof first === 'string' && !/^(ok|success)$/i.test(first)) ||
  leaves.some(({ name, value }) =>
    /^(ok|success)$/.test(name) ? value === false : /^err(ors?)?$/.test(name) && value,
  );

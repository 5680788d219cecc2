import { wordsOf } from '../../core/key-words.ts';
import type { Exchange, Frame } from '../adapter.ts';
import { isRecord, type Message, messageOf, names, parseJson, type Talk } from './message.ts';
import { STAKE } from './purpose.ts';

/** Keys by which one address or socket serves many operations. */
const OPERATION = /^(action|type|event|method|op|cmd|command|operation name|t|game|game type)$/;
/** What a socket pushes to everyone. */
const BROADCAST =
  /\b(feed|live|chat|broadcast|all|public|global|recent|history|online|stats|leaderboard|ping|pong)\b/;
const PLAYER_NAME = /^(user ?name|nick(name)?|player( name)?|user|display name)$/;
const ANSWER =
  /bet|play|roll|result|outcome|game|round|dice|mine|limbo|seed|fair|rotat|reveal|cash|error|nonce/;
/** What follows these is pushed, and may tell of a bet that was placed over HTTP. */
const SUBSCRIPTION = /\b(join|subscribe)\b/;
/** Not any ending: tRPC puts a dot before the name of its procedure. */
const FILE_ENDING = /\.(php|json|aspx?|ashx|jsp|html?|cgi)$/;
const MAX_WAITING = 50;

function operationOf({ leaves }: Message): string {
  const operations = leaves.filter(({ name, value }) => OPERATION.test(name) && typeof value === 'string');
  return wordsOf(operations.map(({ value }) => String(value).slice(0, 60)).join(' '));
}

const fieldsOf = (query: string) => Object.fromEntries(new URLSearchParams(query));

/** A batch of one call is that call. */
const unbatched = (json: unknown): unknown => (Array.isArray(json) && json.length === 1 ? json[0] : json);

/** A Next.js server action answers in numbered lines, and line 1 is what it returned. */
const actionResultIn = (answer: string) => /^0:.*?^1:(\{[^\n]*)/ms.exec(answer)?.[1];

/** `readable` is false when the reply is not JSON. */
export function talkOf({
  request: { method, url, body },
  body: answer,
}: Exchange): Talk & { readable: boolean } {
  const request = messageOf(unbatched(parseJson(body)) ?? fieldsOf(body), fieldsOf(url.search));
  const acts = !/^(GET|HEAD|OPTIONS)$/i.test(method);
  const isBlind = answer.startsWith('0:');
  const json = parseJson((isBlind && actionResultIn(answer)) || answer);
  const isBatch = Array.isArray(json) && url.searchParams.has('batch');
  const reply = isBatch ? messageOf(...json) : messageOf(acts ? unbatched(json) : json);
  if (json === undefined) reply.texts = answer.match(/[\w-]{16,1024}/g)?.slice(0, 100) ?? [];
  const route = `${wordsOf(url.pathname.replace(FILE_ENDING, ''))} ${operationOf(request)}`.trim();
  return { route, acts, isBlind, request, reply, readable: json !== undefined };
}

interface SocketEvent {
  name: string;
  /** Socket.IO's number for a call and its acknowledgement. */
  call: string;
  message: Message;
}

function eventOf(text: string): SocketEvent | undefined {
  const [, call = '', body = ''] = /^(?:4[23](?:\/[^,]*,)?(\d*))?([[{].*)$/s.exec(text) ?? [];
  const json = parseJson(body);
  if (json === undefined) return undefined;
  const parts: unknown[] = Array.isArray(json) ? json : [json];
  const message = messageOf(...parts.filter(isRecord));
  const title = typeof parts[0] === 'string' ? wordsOf(parts[0]) : '';
  return { name: `${title} ${operationOf(message)}`.trim(), call, message };
}

/** Pairs a socket's frames with what the page asked, so that other players' bets are not taken for the player's. */
export class SocketTalks {
  #waiting: (SocketEvent & { socket: number })[] = [];

  read({ socket, direction, data }: Frame): Talk | undefined {
    const event = typeof data === 'string' ? eventOf(data) : undefined;
    if (!event || BROADCAST.test(event.name)) return undefined;
    if (direction === 'sent') {
      if (SUBSCRIPTION.test(event.name) && !names(event.message, STAKE)) return undefined;
      this.#waiting = [...this.#waiting.slice(1 - MAX_WAITING), { ...event, socket }];
      return undefined;
    }
    const { name, call, message } = event;
    if (!call && names(message, PLAYER_NAME) && !names(message, /balance/)) return undefined;
    const mayAnswer = call || !name || ANSWER.test(name);
    // The latest request, because one that went unanswered must not claim a later one's reply.
    const asked = mayAnswer
      ? this.#waiting.findLast((sent) => sent.socket === socket && (!call || sent.call === call))
      : undefined;
    if (asked && !call && !name && !message.leaves.some((leaf) => ANSWER.test(leaf.name))) {
      return { route: '', acts: false, request: messageOf(), reply: message };
    }
    this.#waiting = this.#waiting.filter((sent) => sent !== asked);
    return {
      route: `${asked?.name ?? ''} ${name}`.trim(),
      acts: asked !== undefined,
      request: asked?.message ?? messageOf(),
      reply: message,
    };
  }
}

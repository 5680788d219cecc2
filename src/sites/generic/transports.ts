import { wordsOf } from '../../core/key-words.ts';
import type { Action, Exchange, Frame, FrameReading } from '../adapter.ts';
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
/** Only the answer to a bet or a step has such a field, or a refusal. */
const SETTLES = /^(roll|result|outcome|payout|profit|error)$/;
const MAX_WAITING = 50;
/** After this long a bet is taken to have no answer coming. */
const PATIENCE_MS = 15_000;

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
}: Omit<Exchange, 'status'>): Talk & { readable: boolean } {
  const sent = parseJson(body);
  const request = messageOf(unbatched(sent) ?? fieldsOf(body), fieldsOf(url.search));
  const acts = !/^(GET|HEAD|OPTIONS)$/i.test(method);
  const isBlind = answer.startsWith('0:');
  const json = parseJson((isBlind && actionResultIn(answer)) || answer);
  const isBatch = Array.isArray(json) && url.searchParams.has('batch');
  const reply = isBatch ? messageOf(...json) : messageOf(acts ? unbatched(json) : json);
  if (json === undefined) reply.texts = answer.match(/[\w-]{16,1024}/g)?.slice(0, 100) ?? [];
  const route = `${wordsOf(url.pathname.replace(FILE_ENDING, ''))} ${operationOf(request)}`.trim();
  return {
    route,
    acts,
    isBlind,
    isPositional: Array.isArray(sent),
    request,
    reply,
    readable: json !== undefined,
  };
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

interface Waiting extends SocketEvent {
  socket: number;
  key: string;
  at: number;
  action?: Action;
  isCrossed?: boolean;
}

/** Pairs a socket's frames with what the page asked, so that other players' bets are not taken for the player's. */
export class SocketTalks {
  #waiting: Waiting[] = [];
  #count = 0;

  /** Notes a frame that the page sent. Gives the key of its answer, if `actionOf` finds that it asks for something. */
  send({ socket, data }: Frame, actionOf: (talk: Talk) => Action | undefined): FrameReading['asks'] {
    const event = playEventOf(data);
    if (!event || (SUBSCRIPTION.test(event.name) && !names(event.message, STAKE))) return undefined;
    const action = actionOf({ route: event.name, acts: true, request: event.message, reply: messageOf() });
    const sent: Waiting = { ...event, socket, key: String(this.#count++), at: Date.now(), action };
    for (const other of action && !event.call ? this.#unanswered(socket) : []) {
      if (JSON.stringify(other.action) !== JSON.stringify(action)) other.isCrossed = sent.isCrossed = true;
    }
    this.#waiting = [...this.#waiting.slice(1 - MAX_WAITING), sent];
    return action && { key: sent.key, action };
  }

  receive({ socket, data }: Frame): { talk: Talk; answers?: string } | undefined {
    const event = playEventOf(data);
    if (!event) return undefined;
    const { name, call, message } = event;
    if (!call && names(message, PLAYER_NAME) && !names(message, /balance/)) return undefined;
    const mayAnswer = call || (name ? ANSWER.test(name) : names(message, ANSWER));
    const asked = mayAnswer ? this.#askedBy(event, socket) : undefined;
    this.#waiting = this.#waiting.filter((sent) => sent !== asked);
    const talk = {
      route: `${asked?.name ?? ''} ${name}`.trim(),
      acts: asked !== undefined,
      isCrossed: asked?.isCrossed,
      request: asked?.message ?? messageOf(),
      reply: message,
    };
    return { talk, answers: asked?.key };
  }

  /** The latest request, because one that went unanswered must not claim a later one's reply. */
  #askedBy({ call, message }: SocketEvent, socket: number): Waiting | undefined {
    const played = !call && names(message, SETTLES) ? this.#unanswered(socket).at(-1) : undefined;
    return (
      played ?? this.#waiting.findLast((sent) => sent.socket === socket && (!call || sent.call === call))
    );
  }

  #unanswered(socket: number): Waiting[] {
    const since = Date.now() - PATIENCE_MS;
    return this.#waiting.filter((sent) => sent.socket === socket && sent.action && sent.at > since);
  }
}

function playEventOf(data: Frame['data']): SocketEvent | undefined {
  const event = typeof data === 'string' ? eventOf(data) : undefined;
  return event && !BROADCAST.test(event.name) ? event : undefined;
}

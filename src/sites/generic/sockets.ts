import { wordsOf } from '../../core/key-words.ts';
import type { Action, Frame, FrameOutput } from '../adapter.ts';
import { type FlatJson, flatten, hasLeaf } from '../toolkit/flat-json.ts';
import { isObject } from '../toolkit/json.ts';
import { readJsonWithNumbers } from '../toolkit/read-json.ts';
import { operationWordsIn, type ParsedExchange } from './exchange.ts';
import { STAKE_FIELD } from './stakes.ts';

/** What a socket pushes to everyone. */
const BROADCAST =
  /\b(feed|live|chat|broadcast|all|public|global|recent|history|online|stats|leaderboard|ping|pong)\b/;
const PLAYER_NAME = /^(user ?name|nick(name)?|player( name)?|user|display name)$/;
const ANSWER =
  /bet|play|roll|result|outcome|game|round|dice|mine|limbo|seed|fair|rotat|reveal|cash|error|nonce/;
/** What follows these is pushed, and may tell of a bet that was placed over HTTP. */
const SUBSCRIPTION = /\b(join|subscribe)\b|^(?!.*(seed|fair)).*\b(sync|list|(get|request) state)\b/;
/** Only the answer to a bet or a step has such a field, or a refusal. */
const SETTLES = /^(roll|result|outcome|payout|profit|error)$/;
const MAX_WAITING = 50;
/** After this long a bet is taken to have no answer coming. */
export const ANSWER_WITHIN_MS = 15_000;

interface SocketEvent {
  name: string;
  /** Socket.IO's number for a call and its acknowledgement. */
  call: string;
  payload: FlatJson;
  args: unknown[];
}

export function eventOf(text: string): SocketEvent | undefined {
  const [, call = '', body = ''] = /^(?:4[23](?:\/[^,]*,)?(\d*))?([[{].*)$/s.exec(text) ?? [];
  const json = readJsonWithNumbers(body);
  if (json === undefined) return undefined;
  const parts: unknown[] = Array.isArray(json) ? json : [json];
  const payload = flatten(...parts.filter(isObject));
  const title = typeof parts[0] === 'string' ? wordsOf(parts[0]) : '';
  // An acknowledgement has no name.
  const args = title && !text.startsWith('43') ? parts.slice(1) : parts;
  return { name: `${title} ${operationWordsIn(payload)}`.trim(), call, payload, args };
}

interface SentEvent extends SocketEvent {
  socket: number;
  key: string;
  at: number;
  action?: Action;
  isAmbiguous?: boolean;
}

/** Pairs a socket's frames with what the page asked, so that other players' bets are not taken for the player's. */
export class SocketExchanges {
  #waiting: SentEvent[] = [];
  #count = 0;

  /** Notes a frame that the page sent. Gives the key of its answer, if `actionOf` finds that it asks for something. */
  send(
    { socket, data, at }: Frame,
    actionOf: (exchange: ParsedExchange) => Action | undefined,
  ): FrameOutput['asks'] {
    const event = playEventOf(data);
    if (!event || (SUBSCRIPTION.test(event.name) && !hasLeaf(event.payload, STAKE_FIELD))) return undefined;
    const action = actionOf({ route: event.name, isWrite: true, request: event.payload, reply: flatten() });
    const sent: SentEvent = { ...event, socket, key: String(this.#count++), at, action };
    for (const other of action && !event.call ? this.#unanswered(socket, at) : []) {
      if (JSON.stringify(other.action) !== JSON.stringify(action))
        other.isAmbiguous = sent.isAmbiguous = true;
    }
    this.#waiting = [...this.#waiting.slice(1 - MAX_WAITING), sent];
    return action && { key: sent.key, action };
  }

  receive({ socket, data, at }: Frame): { exchange: ParsedExchange; answers?: string } | undefined {
    const event = playEventOf(data);
    if (!event) return undefined;
    const { name, call, payload } = event;
    if (!call && hasLeaf(payload, PLAYER_NAME) && !hasLeaf(payload, /balance/)) return undefined;
    // `crash:started` answers only a page that has just asked about crash.
    const isOwnCrash = name.includes('crash') && this.#waiting.at(-1)?.name.includes('crash');
    const mayAnswer = call || isOwnCrash || (name ? ANSWER.test(name) : hasLeaf(payload, ANSWER));
    const asked = mayAnswer ? this.#askedBy(event, socket, at) : undefined;
    this.#waiting = this.#waiting.filter((sent) => sent !== asked);
    const exchange = {
      route: `${asked?.name ?? ''} ${name}`.trim(),
      isWrite: asked !== undefined,
      isPushed: !call && !asked?.action && !/seed|commit|hash/.test(asked?.name ?? ''),
      isAmbiguous: asked?.isAmbiguous,
      request: asked?.payload ?? flatten(),
      reply: payload,
    };
    return { exchange, answers: asked?.key };
  }

  /** The latest request, because one that went unanswered must not claim a later one's reply. */
  #askedBy({ call, payload }: SocketEvent, socket: number, now: number): SentEvent | undefined {
    const played = !call && hasLeaf(payload, SETTLES) ? this.#unanswered(socket, now).at(-1) : undefined;
    return (
      played ?? this.#waiting.findLast((sent) => sent.socket === socket && (!call || sent.call === call))
    );
  }

  #unanswered(socket: number, now: number): SentEvent[] {
    const since = now - ANSWER_WITHIN_MS;
    return this.#waiting.filter((sent) => sent.socket === socket && sent.action && sent.at > since);
  }
}

function playEventOf(data: Frame['data']): SocketEvent | undefined {
  const event = typeof data === 'string' ? eventOf(data) : undefined;
  return event && !BROADCAST.test(event.name) ? event : undefined;
}

import type { Fact } from '../../core/observation.ts';
import type { Play } from '../../core/play.ts';
import type { Action, Adapter, Frame, FrameOutput } from '../adapter.ts';
import { type Pair, revealFacts, rotationFacts, roundFacts, UNREADABLE } from '../toolkit/facts.ts';
import { isUncheckedPath } from '../toolkit/unchecked-games.ts';
import { KENO_MESSAGES, readKeno } from './keno.ts';
import type { Message, Result, Seeds } from './messages.ts';
import { PLINKO_MESSAGES, readPlinko } from './plinko.ts';

const MAX_WAITING = 1000;
const GAME_PAGE = /^\/(?:game|fj)\/([\w.-]{1,60})/;

interface Waiting {
  key: string;
  socket: number;
  action: Action;
}

const termsKey = ({ game, params: { rows, risk, picks }, amount }: Play): string =>
  `${game} ${rows} ${risk} ${picks?.toSorted()} ${Number(amount)}`;

/** No reply names its request, so it is taken for the latest that it fits. One whose reply was lost then stays behind. */
class Requests {
  #waiting: Waiting[] = [];
  #asked = 0;

  ask(socket: number, action: Action): FrameOutput {
    const key = String(++this.#asked);
    if (this.#waiting.push({ key, socket, action }) > MAX_WAITING) this.#waiting.shift();
    return { asks: { key, action } };
  }

  take(socket: number, fits: (action: Action) => boolean): Waiting | undefined {
    const place = this.#waiting.findLastIndex((one) => one.socket === socket && fits(one.action));
    return place < 0 ? undefined : this.#waiting.splice(place, 1)[0];
  }
}

function readResult(
  { type: _, id, state, ...play }: Result,
  socket: number,
  requests: Requests,
): FrameOutput {
  const terms = termsKey({ ...play, params: state?.params ?? {} });
  const asked =
    requests.take(socket, (action) => 'game' in action && termsKey(action) === terms) ??
    requests.take(socket, (action) => 'game' in action);
  if (!id) return { answers: asked?.key, seen: [UNREADABLE] };
  const bet = asked && 'game' in asked.action ? asked.action : undefined;
  const sent = bet && { game: bet.game, params: bet.params, amount: bet.amount };
  return { answers: asked?.key, seen: roundFacts({ ...play, id, scope: play.game, sent }, state) };
}

function readSeeds(
  { scope, active, previous }: Seeds,
  socket: number,
  requests: Requests,
  known: Map<string, string>,
): FrameOutput {
  if (!active.hash) return { seen: [UNREADABLE] };
  const pair: Pair = { kind: 'pair', scope, ...active, hash: active.hash };
  const { serverSeed, hash, ...ended } = previous ?? {};
  const reveal = revealFacts(serverSeed, hash).map((fact) => ({ ...fact, scope }));
  // The dialog also asks for the seeds as it opens, and that answer may come while a change is on its way.
  const asked =
    known.get(scope) === pair.hash ? undefined : requests.take(socket, (action) => 'rotates' in action);
  known.set(scope, pair.hash);
  if (!asked) return { seen: [pair, ...reveal] };
  // The old pair's last count makes the nonces of its last bets certain.
  const last: Fact[] = hash ? [{ kind: 'pair', scope, hash, ...ended }] : [];
  return {
    answers: asked.key,
    seen: [...last, ...rotationFacts(pair, asked.action.sentClientSeed), ...reveal],
  };
}

export function createFortuneJackAdapter(): Adapter {
  const requests = new Requests();
  const hashByScope = new Map<string, string>();
  let currency: string | undefined;

  function read(message: Message, socket: number): FrameOutput {
    switch (message.type) {
      case 'bet':
        return requests.ask(socket, { ...message.sent, scope: message.sent.game });
      case 'rotate':
        return requests.ask(socket, {
          rotates: true,
          scope: message.scope,
          sentClientSeed: message.clientSeed,
        });
      case 'result':
        return readResult({ currency, ...message }, socket, requests);
      case 'seeds':
        return readSeeds(message, socket, requests, hashByScope);
      case 'error':
        return message.isRefusal ? { answers: requests.take(socket, () => true)?.key, refused: true } : {};
      case 'settings':
        currency = message.currency;
        return { seen: message.tables };
    }
  }

  return {
    version: 1,
    filter: { http: [], textFrames: `(^|\\n)(${PLINKO_MESSAGES}|${KENO_MESSAGES})` },
    traffic: () => ({}),
    messagesIn: (text) => text.split('\r\n').filter(Boolean),

    frame({ data, direction, socket }: Frame) {
      if (typeof data !== 'string') return {};
      const messages = (data.startsWith('{') ? readKeno : readPlinko)(data, direction === 'sent');
      const outputs = messages.map((message) => read(message, socket));
      return { ...outputs[0], seen: outputs.flatMap(({ seen = [] }) => seen) };
    },

    // The socket tells all of the seeds. Keno's page counts bets where its server counts numbers, and the page around
    // the games shows other providers' seeds.
    markup: () => ({}),

    isUncheckedGame: (url) =>
      isUncheckedPath(url.pathname, GAME_PAGE, ['origin.plinko', 'origin.keno', 'plinko', 'keno']),
  };
}

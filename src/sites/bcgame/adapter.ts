import { createLRU } from 'lru.min';
import { attempt } from '../../core/attempt.ts';
import type { Fact } from '../../core/observation.ts';
import type { Adapter } from '../adapter.ts';
import { lookUpFacts } from '../toolkit/facts.ts';
import { filled, hash, type JsonObject, name, object, text, whole, wholes } from '../toolkit/json.ts';
import { readJson } from '../toolkit/read-json.ts';
import { withCandidates } from '../toolkit/replies.ts';
import { isUncheckedPath } from '../toolkit/unchecked-games.ts';
import { BcGameCrash, CRASH_FILTER, isCrashEvent } from './crash.ts';
import { knownGame, minesOf } from './games.ts';
import { GameSocket } from './socket.ts';
import { readEnvelope } from './wire.ts';

const GAME_PAGE = /\/game\/([\w-]{1,40})/;

/** A bet's record is the only place where a retired seed is known to appear. */
function readRecord({ betLog, seedHistory }: JsonObject, socket: GameSocket): Fact[] {
  const bet = object(betLog);
  const seeds = object(seedHistory);
  const mines = minesOf(wholes(object(bet.gv).cards), whole(object(bet.bv).mines));
  const detail = {
    nonce: whole(bet.nonce),
    hash: hash(seeds.serverSeedHash),
    clientSeed: text(seeds.clientSeed),
    serverSeed: filled(seeds.serverSeed),
    outcome: mines && { mines },
  };
  return lookUpFacts(detail, socket.firstIdOf(name(bet.distributeId)));
}

export function createBcGameAdapter(): Adapter {
  const socket = new GameSocket();
  const crash = new BcGameCrash();
  const scopeByHash = createLRU<string, string | undefined>({ max: 200 });
  return {
    version: 4,
    filter: {
      http: [{ path: CRASH_FILTER.path }, { path: '/api/game/(?!bet/multi)', mentions: 'seed' }],
      // A request or a reply, with an ack id, in the namespace of a game.
      binaryFrames: `^\\x04[\\x82\\x83][^]{5}/g/|${CRASH_FILTER.binaryFrames}`,
    },
    get crowd() {
      return crash.crowd;
    },

    traffic(exchange) {
      if (new RegExp(CRASH_FILTER.path).test(exchange.request.url.pathname))
        return { seen: crash.traffic(exchange) };
      const reply = readJson(exchange.body);
      const data = object(object(reply).data);
      // A shared bet has its record one level down.
      return withCandidates(readRecord(object(data.gameData ?? data), socket), reply);
    },

    frame(frame) {
      const envelope = typeof frame.data === 'string' ? undefined : readEnvelope(frame.data);
      if (!envelope) return {};
      // A broken frame of crash is a missed round, and no gap in the other games.
      if (isCrashEvent(envelope))
        return { seen: frame.direction === 'received' ? attempt(() => crash.event(envelope, frame)) : [] };
      const output = socket.read(envelope, frame);
      for (const fact of output.seen ?? []) if (fact.kind === 'pair') scopeByHash.set(fact.hash, fact.scope);
      return output;
    },

    markup({ url, labelled }) {
      const key = GAME_PAGE.exec(url.pathname)?.[1];
      const seen = labelled.seen?.map((fact): Fact => {
        if (fact.kind !== 'pair' && fact.kind !== 'rotation') return fact;
        const scope = scopeByHash.get(fact.hash ?? '') ?? knownGame(key) ?? key;
        // The dialog's next hash may be older than the socket's, which is the one that counts.
        return fact.kind === 'pair' ? { ...fact, scope, nextHash: undefined } : { ...fact, scope };
      });
      return { ...labelled, seen };
    },

    isUncheckedGame: (url) =>
      isUncheckedPath(url.pathname, GAME_PAGE, ['mines', 'limbo', 'classic-dice', 'keno', 'crash']),
  };
}

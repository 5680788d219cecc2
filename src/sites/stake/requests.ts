import type { Sent } from '../../core/play.ts';
import type { SentRotation } from '../adapter.ts';
import { cashOutOf, choiceIn } from '../toolkit/game-state.ts';
import { argumentOf, mutatedField, type Operation } from '../toolkit/graphql.ts';
import { coin, decimal, type JsonObject, some, wholes } from '../toolkit/json.ts';
import type { Call } from './calls.ts';
import { totalOf } from './chips.ts';
import { readParams, STAKE_GAMES } from './games.ts';

function choiceOf(game: string, request: JsonObject, answered: JsonObject): Sent {
  const step = STAKE_GAMES.get(game)?.step;
  if (step) return { game, ...step(request, answered) };
  return choiceIn(game, { picks: some(wholes([request.fields ?? request.egg].flat())) });
}

/** The bet or step that a request to a game asks for. `answered` is the state in its reply. */
export function sentOf(
  call: Call | undefined,
  request: JsonObject,
  answered: JsonObject = {},
): Sent | undefined {
  if (call?.kind === 'cash-out') return cashOutOf(call.game);
  if (call?.kind === 'choice') return choiceOf(call.game, request, answered);
  if (call?.kind !== 'bet') return undefined;
  const { game } = call;
  const onChips = totalOf(STAKE_GAMES.get(game)?.chips?.(request) ?? []);
  return {
    game,
    params: { ...readParams(game, request), ...STAKE_GAMES.get(game)?.asked?.(request) },
    amount: decimal(onChips > 0 ? (request.amount ?? String(onChips)) : request.amount),
    currency: coin(request.currency),
  };
}

export function rotationOf(operation: Operation): SentRotation | undefined {
  if (!/^rotate(SeedPair|ServerSeed)$/.test(mutatedField(operation) ?? '')) return undefined;
  const setter = operation.query.includes('changeClientSeed') ? 'changeClientSeed' : 'rotateSeedPair';
  return { rotates: true, sentClientSeed: argumentOf(operation, setter, 'seed') };
}

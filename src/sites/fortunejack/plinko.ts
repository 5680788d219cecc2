// Plinko sends a number and then fields between commas. Their order is that of the game's script, as saved by
// ProvablyFair-org/fortunejack-rtp.
import type { Fact } from '../../core/observation.ts';
import { offerFact } from '../../core/offer.ts';
import { resultOf } from '../toolkit/game-state.ts';
import { coin, decimal, each, figure, filled, hash, name, whole, word } from '../toolkit/json.ts';
import type { Message } from './messages.ts';

const game = 'plinko';
const RISKS = ['low', 'medium', 'high'];
/** No funds, a wrong stake, a wrong bet, a wrong client seed, a wrong action, and the stake limit. */
const REFUSALS = ['3', '4', '6', '8', '11', '115'];

/** The numbers that are read. The login, 61, holds the session token, and 66, 67 and 117 other players' names. */
export const PLINKO_MESSAGES = '(6[345]|90|101|119),';

/** `5.5:1.8:…;14:3.2:…;30:3.9:…|…` is the three risks of one board, and then of the next. */
const tablesIn = (text = ''): Fact[] =>
  text.split('|').flatMap((board) =>
    board.split(';', RISKS.length).flatMap((row, place) => {
      const pays = each(row.split(':'), figure) ?? [];
      const params = { rows: pays.length - 1, risk: RISKS[place] };
      return params.rows > 0 ? offerFact({ type: 'table', game, params, pays }) : [];
    }),
  );

const pathOf = (bounces = ''): string | undefined =>
  /^[01](;[01]){0,63}$/.test(bounces)
    ? bounces.replace(/(\d);?/g, (_, side) => 'LR'.charAt(side))
    : undefined;

/** The player's id and name, which follow the balance, are passed over. */
function opening([active, clientSeed, counter, , , , tables, , , currency, ...rest]: string[]): Message[] {
  const pair = { hash: hash(active), clientSeed, counter: whole(counter), nextHash: hash(rest.at(-1)) };
  return [
    { type: 'seeds', scope: game, active: pair },
    { type: 'settings', tables: tablesIn(tables), currency: coin(filled(currency)) },
  ];
}

function seeds([
  active,
  clientSeed,
  counter,
  serverSeed,
  old,
  oldClientSeed,
  oldCounter,
  next,
]: string[]): Message {
  return {
    type: 'seeds',
    scope: game,
    active: { hash: hash(active), clientSeed, counter: whole(counter), nextHash: hash(next) },
    previous: { hash: hash(old), clientSeed: oldClientSeed, counter: whole(oldCounter), serverSeed },
  };
}

function result([path, , payout, multiplier, amount, id, risk, rows]: string[]): Message {
  return {
    type: 'result',
    game,
    id: name(id),
    state: resultOf({ rows: whole(rows), risk: word(risk) }, 'path', pathOf(path)),
    amount: decimal(amount),
    payout: decimal(payout),
    multiplier: decimal(multiplier),
  };
}

export function readPlinko(text: string, isSent: boolean): Message[] {
  const [number, ...fields] = text.split(',');
  const [first, second, third] = fields;
  if (isSent && number === '64')
    return [
      {
        type: 'bet',
        sent: { game, params: { rows: whole(second), risk: word(first) }, amount: decimal(third) },
      },
    ];
  if (isSent) return number === '101' ? [{ type: 'rotate', scope: game, clientSeed: fields.join() }] : [];
  if (number === '63') return opening(fields);
  if (number === '65') return [result(fields)];
  if (number === '119') return [seeds(fields)];
  return number === '90' ? [{ type: 'error', isRefusal: REFUSALS.includes(first ?? '') }] : [];
}

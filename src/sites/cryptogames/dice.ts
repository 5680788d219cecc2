// The fields are those of the saved page in bloodsiker/game (public/js/dice.js). What they mean is a guess.
import type { Params, Play, Sent } from '../../core/play.ts';
import { decimal, figure, type Json, type JsonObject, text } from '../toolkit/json.ts';
import { fieldIn } from './request.ts';

const HIGHEST_ROLL = 99.999;

/** The page sends 1 for over and 2 for under; the bot API true and false. */
function conditionOf(side: Json): Params['condition'] {
  if (/^(1|true|over)$/i.test(String(side))) return 'over';
  return /^(0|2|false|under)$/i.test(String(side)) ? 'under' : undefined;
}

/** A bet names its prize, and wins with 99 rolls in that many hundred, from the bottom or from the top. */
function paramsOf(multiplier: Json, side: Json): Params {
  const condition = conditionOf(side);
  const prize = figure(multiplier) ?? 0;
  if (!condition || prize < 1) return { condition };
  const chance = Math.floor(99_000 / prize) / 1000;
  return { condition, target: condition === 'under' ? chance : Number((HIGHEST_ROLL - chance).toFixed(3)) };
}

export function sentDice(body: string): Sent {
  const params = paramsOf(fieldIn(body, 'multiplier'), fieldIn(body, 'under_over'));
  return { game: 'dice', params, amount: decimal(fieldIn(body, 'bet')) };
}

/** `win` is the profit: what came back beyond the stake, or minus the stake. */
export function settledDice(reply: JsonObject, body: string): Omit<Play, 'game'> & { sent: Sent } {
  const sent = sentDice(body);
  const multiplier = decimal(fieldIn(body, 'multiplier'));
  const side = conditionOf(reply.under_over) ? reply.under_over : fieldIn(body, 'under_over');
  const params = paramsOf(decimal(reply.multiplier) ?? multiplier, side);
  const roll = figure(reply.roll);
  const profit = Number(text(reply.win));
  const stated = decimal(reply.bet) ?? sent.amount;
  const amount = -profit > Number(stated) + 1e-8 ? String(-profit) : stated;
  const payout = profit > 0 ? Number((Number(amount) + profit).toFixed(8)) : profit <= 0 ? 0 : undefined;
  return {
    sent,
    params: { ...sent.params, ...params },
    outcome: roll === undefined ? undefined : { roll },
    amount,
    payout: decimal(String(payout)),
    multiplier: profit > 0 ? multiplier : undefined,
  };
}

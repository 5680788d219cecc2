import type { Params } from '../../core/play.ts';
import { type GameState, minesState, resultOf } from '../toolkit/game-state.ts';
import {
  decimal,
  figure,
  findObject,
  findValue,
  type Json,
  type JsonObject,
  some,
  text,
  whole,
  wholes,
} from '../toolkit/json.ts';

/** A bet's settings, from its reply or from its request. */
export function readParams(game: string, from: Json): Params {
  if (game === 'mines')
    return { mines: findValue(from, whole, 'mineCount'), picks: findValue(from, wholes, 'tiles') };
  const band = game === 'dice' && findObject(from, (found) => 'lower' in found && 'upper' in found);
  return band
    ? { lower: figure(band.lower), upper: figure(band.upper), inverted: band.inverted === true }
    : {};
}

/** Whether the wallet's stake is the displayed one at the reply's own rate. Which way that converts is not known. */
function isAtRate(wallet: string, displayed: string | undefined, rate: number | undefined): boolean {
  if (rate === undefined) return true;
  const isNear = (converted: number): boolean =>
    Math.abs(converted - Number(wallet)) <= converted / 100 + 1e-8;
  return isNear(Number(displayed) * rate) || isNear(Number(displayed) / rate);
}

/** The wallet's amounts where both are given: the others are cut to the cent for display. */
export function readMoney(reply: Json): { amount?: string; payout?: string; displayAmount?: string } {
  const amount = findValue(reply, decimal, 'betAmountWallet', 'stakeWallet');
  const payout = findValue(reply, decimal, 'winningAmountWallet');
  const displayed = findValue(reply, decimal, 'betAmount', 'stake', 'amount');
  if (!amount || findValue(reply, text, 'winningAmountWallet') === undefined)
    return { amount: displayed, payout: findValue(reply, decimal, 'winningAmount', 'payout') };
  const isSameStake = isAtRate(amount, displayed, findValue(reply, figure, 'exchangeRate'));
  return { amount, payout, displayAmount: isSameStake && displayed !== amount ? displayed : undefined };
}

export const readDice = (reply: Json): GameState | undefined =>
  resultOf(readParams('dice', reply), 'roll', findValue(reply, figure, 'roll', 'result'));

/** `atOnce`: all the picks came with the bet, so a loss does not say which of them was the mine. */
export function readSettledMines(round: JsonObject, atOnce: boolean): GameState | undefined {
  const picks = some(wholes(round.openTiles)) ?? wholes(round.selectedTiles);
  const mines = some(wholes(round.mineTiles));
  const count = whole(round.mineCount);
  if (!picks || !mines || count === undefined) return undefined;
  const bust = round.result === 'lost' && (!atOnce || picks.length === 1);
  const safe = round.result === 'won' ? picks.length : bust ? picks.length - 1 : 0;
  return minesState({ params: { mines: count, picks }, mines, safe, bust });
}

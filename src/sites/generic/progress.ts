// Whether a round goes on after a reply. Mines has more signs of its own.

import { type FlatJson, findLeaf, flagIn, hasLeaf, numberIn } from '../toolkit/flat-json.ts';
import { aboutBet, type ParsedExchange } from './exchange.ts';
import { hasSteps } from './game-names.ts';
import { CASH_OUT } from './mines.ts';
import { START_ROUTE } from './purpose.ts';

const STATUS = /^((game|round) )?(status|state|phase)$/;
const GOING = /^(active|pending|open|in.?progress|playing|running|started|ongoing|player.?turn)$/i;
const ENDED = /^(won|win|lost|los[es]|bust|crash|cash|end|finish|complete|settle|resolve|closed|over|done)/i;
const OVER_FLAG = /^(is )?(game over|settled|finished|ended|completed?|done|bust|busted|crashed|cashed out)$/;
const GOES_ON_FLAG = /^(is )?(safe|correct|win|won)$/;
const SETTLEMENT = /^((total )?payout|profit|winnings|prize|(win|won) amount)\b/;
const RESULT =
  /^(roll|result|outcome|(is )?(win|won)|crash point|path|slot|bucket|segment|(drawn|winning)\b.*)$/;

/** Whether the site says that a bet is in play, or that it is not. A table, unlike a bet, is always active. */
export function saysOpen(reply: FlatJson): boolean | undefined {
  for (const { name, context, value } of aboutBet(reply).leaves) {
    const flag = flagIn(value);
    const isStatus = STATUS.test(name) && typeof value === 'string';
    if (isStatus ? ENDED.test(value) : flag && OVER_FLAG.test(name)) return false;
    if (/^(is )?active$/.test(name) && flag === false) return false;
    const isGoing = isStatus ? GOING.test(value) : flag && /^(is )?active$/.test(name);
    if (isGoing && !(context.endsWith('game') && hasLeaf(reply, RESULT))) return true;
  }
  return undefined;
}

/** Where the site does not say, a start with no result is open, and so is a step that was survived and not paid. */
export function isOpenAfter({ route, reply }: ParsedExchange, game: string, isStep: boolean): boolean {
  const said = saysOpen(reply);
  if (said !== undefined) return said;
  if (CASH_OUT.test(route) || hasLeaf(reply, /^server seed$/)) return false;
  const isPaid = findLeaf(reply, SETTLEMENT, numberIn);
  if (!isStep) {
    const isStart = START_ROUTE.test(route) || (hasSteps(game) && isPaid === undefined);
    return isStart && !isPaid && !hasLeaf(reply, RESULT);
  }
  const goesOn = findLeaf(reply, GOES_ON_FLAG, flagIn) ?? findLeaf(reply, OVER_FLAG, flagIn) === false;
  return goesOn && !isPaid && hasSteps(game);
}

import { standsTooSoon } from '../games/blackjack.ts';
import { GAMES } from '../games/catalogue.ts';
import type { Choices } from '../games/game.ts';
import { seatsOf } from '../games/shapes/cards.ts';
import type { Play, Sent } from '../play.ts';
import type { Difference } from '../verdict.ts';
import { isPaidAsWin } from './payout.ts';

export type Choice = number | string;

/** How a game is played step by step, if it is. */
export const choicesOf = (game: string): Choices | undefined => GAMES.get(game)?.choices;

export function choicesIn({ game, params }: Pick<Play, 'game' | 'params'>): readonly Choice[] | undefined {
  const field = choicesOf(game)?.term;
  return field && params[field];
}

/** A round that was settled otherwise than it was asked for. */
export interface TermsFault {
  difference: Difference;
  /** It can only warn: honest play may leave the same record. */
  isDoubt?: true;
  /** The choice that the reply holds and this request did not. It is no fault if another request did. */
  stranger?: Choice;
}

/**
 * Holds the answer to one request against the choices in it. `before` are those that had been answered until then,
 * if the round was seen before. Safe choices that were not sent from here are no fault: another tab may have made them.
 */
export function compareChoices(
  sent: Sent,
  play: Play & { open?: true },
  before: readonly Choice[] | undefined,
): TermsFault | undefined {
  const { term: field, inAnyOrder } = choicesOf(sent.game) ?? {};
  const now = field && play.params[field];
  if (!field || !now) return undefined;
  const asked = choicesIn(sent) ?? [];
  const climb = play.outcome && GAMES.get(sent.game)?.climb?.(play.params, play.outcome);
  const earlier = sent.step ? before : [];
  const isLonger = earlier !== undefined && now.length > earlier.length + asked.length;
  // A win that we take for a fall, such as by hilo's ace, is our misreading. Not so if the reply added the choice.
  const isMisread = !isLonger && isPaidAsWin(play);
  const fatal = climb?.fell && !isMisread ? (now[climb.safe] ?? play.outcome?.hit?.[0]) : undefined;
  const step = { sent, play, asked, now, before: earlier, fatal };
  const found = inAnyOrder ? compareTiles(step) : compareInOrder(step);
  if (!found) return undefined;
  const settled = String(found.stranger ?? now.join(', ')) || undefined;
  const difference: Difference =
    asked.length === 0 ||
    (found.isDoubt && found.stranger !== undefined) ||
    (sent.step === 'cash-out' && found.stranger !== undefined)
      ? { field: sent.step === 'cash-out' ? 'cash-out' : field, settled }
      : { field, expected: asked.join(', '), settled };
  return { ...found, difference };
}

/** Holds a finished blackjack round against the splits and the stand that it shows. */
export function compareHands(sent: Sent, play: Play, raises: number): Difference | undefined {
  const seats = sent.game === 'blackjack' && play.outcome && seatsOf(play.outcome);
  if (!seats) return undefined;
  const { player } = seats;
  if (player.length > 1 + raises || (player.length > 1 && player.some((hand) => hand.length < 2)))
    return { field: 'moves', settled: 'split' };
  const mayEnd = sent.step === 'cash-out' || sent.raises || isPaidAsWin(play);
  return !mayEnd && standsTooSoon(seats) ? { field: 'moves', settled: 'stand' } : undefined;
}

interface Step {
  sent: Sent;
  play: Play & { open?: true };
  asked: readonly Choice[];
  now: readonly Choice[];
  before: readonly Choice[] | undefined;
  /** The choice that lost the round. */
  fatal: Choice | undefined;
}

type Found = Omit<TermsFault, 'difference'>;

/** The round ended well without the choice that was asked for. So does one that another device has cashed out. */
function endedWithout({ sent, play }: Step): Found | undefined {
  if (play.open) return undefined;
  return sent.step === 'choice' ? { isDoubt: true } : {};
}

/** Tiles can be listed in any order, and a list of several may stop at its mine. */
function compareTiles(step: Step): Found | undefined {
  const { asked, now, before, fatal, play } = step;
  const isMine = (tile: Choice): boolean => tile === fatal || !!play.outcome?.mines?.includes(Number(tile));
  if (asked.some(isMine) && step.sent.step !== 'cash-out') return undefined;
  if (fatal !== undefined) return { stranger: fatal };
  if (asked.every((tile) => now.includes(tile))) return undefined;
  const stranger = before && now.find((tile) => !before.includes(tile) && !asked.includes(tile));
  return stranger === undefined ? endedWithout(step) : { stranger };
}

/** Rows, guesses and draws come one after another, so an answer ends with what was asked. */
function compareInOrder(step: Step): Found | undefined {
  const { sent, asked, now, before, fatal } = step;
  const rewritten = now.find((choice, place) => choice !== (before?.[place] ?? choice));
  if (rewritten !== undefined) return {};
  const hasGrown = before === undefined ? asked.length > 0 : now.length > before.length;
  const stranger = now.at(-1);
  if (asked.length === 0) {
    if (fatal !== undefined) return { stranger };
    // A card too many need not bust a hand to spoil it.
    return sent.game === 'blackjack' && hasGrown ? { stranger, isDoubt: true } : undefined;
  }
  if (!hasGrown) return endedWithout(step);
  const taken = now.slice(Math.max(before?.length ?? 0, now.length - asked.length));
  const other = taken.find((choice, place) => choice !== asked[place]);
  if (other !== undefined) return { stranger: other };
  // One pick that is made again and again until it loses looks like picks on another device, and then this one.
  const unsent = before && now.length > before.length + asked.length ? now[before.length] : undefined;
  if (unsent !== undefined && (fatal !== undefined || sent.game === 'blackjack'))
    return { stranger: unsent, isDoubt: true };
  return taken.length < asked.length && fatal === undefined ? endedWithout(step) : undefined;
}

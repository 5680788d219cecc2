import type { StatedRound } from '../../core/check-round.ts';
import { ruleOf } from '../../core/checks/result.ts';
import { GAMES, isHashChainGame, resultText } from '../../core/games/catalogue.ts';
import type { GameRule } from '../../core/rules.ts';
import { rulesFor } from '../../sites/rules.ts';
import { unlessRefused } from '../input-error.ts';
import { checkStated as check, isProven } from '../proven.ts';
import type { Cells } from './cells.ts';
import { hasDecimalResult, resultField } from './play.ts';

/**
 * The log's CSV has verdicts that rest on more than a row holds, such as the bet that was sent. Anyone can type one,
 * so it is never believed, but nor may it turn into another unremarked.
 */
export function lostVerdict(written: string | undefined, round: StatedRound): string | undefined {
  const isLost = (written === 'mismatch' || written === 'unchecked') && check(round).verdict !== written;
  return isLost ? written : undefined;
}

/**
 * The log wrote this row before the seed could show whether it reads the game's replies rightly or, at a set-up site,
 * without being sure of the method or, at crash, of the salt or the round.
 */
export const mayBeMisread = (written: string | undefined, { site, game, method }: StatedRound): boolean =>
  method && !rulesFor(site)
    ? written === 'unchecked' || (written === 'waiting' && !method.published)
    : isHashChainGame(game)
      ? written === 'unchecked' || written === 'waiting'
      : written === 'waiting' && ruleOf(rulesFor(site), game)?.guessedReading !== undefined;

/** A sheet's Result may be what the round paid: 0 is then a lost round of tarot, and not its first card. */
export function refuseLoneNumber(cells: Cells, round: StatedRound): void {
  const game = GAMES.get(round.game);
  if (!round.outcome || round.outcome.multiplier !== undefined || !game?.alsoShows?.includes('multiplier'))
    return;
  const field = resultField(cells, round.game);
  const text = (field && cells.text(field)) ?? '';
  if (!field || !/^\d+(\.\d+|,\d+)?$/.test(text) || check(round).state !== 'mismatch') return;
  const asPaid = { ...round, outcome: { multiplier: Number(text.replace(',', '.')) } };
  if (game.notation.holds !== 'whole' || isProven(asPaid))
    throw cells.fault(field, `may be what the round paid. Write "pays ${text}", or the whole result.`);
}

/** Beside a column of rolls, Result may be the money. Where only the rolls fit, the player says which is which. */
export function refuseTwoResults(cells: Cells, round: StatedRound): void {
  const field = cells.text('roll') && hasDecimalResult(round.game) && resultField(cells, round.game);
  if (!field || field === 'roll' || check(round).state !== 'mismatch') return;
  const other = unlessRefused(() => cells.figure('roll'));
  if (!isProven({ ...round, outcome: { [GAMES.get(round.game)?.result ?? 'roll']: other } })) return;
  throw cells.fault(field, `doesn't fit, and ${cells.describe('roll', 'does')}. Mark one of them as unused.`);
}

/** What a slip of the hand gives, and no deal: a tile twice, one too many, or a roll between two steps. */
export function refuseMistyped(cells: Cells, round: StatedRound, rule: GameRule | undefined): void {
  const { game, params, outcome = {} } = round;
  const tiles = outcome.mines ?? outcome.drawn;
  const draw =
    outcome.roll === undefined || rule?.shownTimes ? undefined : rule?.variants[0].spec(params).draw;
  const steps = draw?.kind === 'roll' && !draw.unrounded ? (outcome.roll ?? 0) * draw.divisor : 0;
  let problem = Math.abs(steps - Math.round(steps)) > 0.05 && 'has more decimals than a roll of this site.';
  if (tiles && new Set(tiles).size < tiles.length) problem = 'has one tile twice.';
  else if (tiles && tiles.length > (GAMES.get(game)?.notation.size?.(params) ?? tiles.length))
    problem = 'has too many tiles.';
  const field = problem && resultField(cells, game);
  if (problem && field && !isProven(round)) throw cells.fault(field, problem);
}

/** Throws where a result would be a mismatch only because of what happened to the file. */
export function refuseDamagedResult(cells: Cells, round: StatedRound): void {
  const field = resultField(cells, round.game);
  if (field === undefined || !round.outcome) return;
  const { mines } = round.outcome;
  if (mines && mines.length < (round.params.mines ?? 0)) {
    throw cells.fault(field, `lists only ${mines.length} of the ${round.params.mines} mines.`);
  }

  if (hasDecimalResult(round.game) && cells.hasLostDigits(field, 2) && !isProven(round))
    throw cells.shortened(field);

  // Where the comma is decimal, a spreadsheet saves the tiles "3,10" as "3,1".
  const text = cells.raw(field).trim();
  const mayBeCut = cells.row.unended && cells.row.cells.at(-1) === cells.raw(field);
  const mayLackZero = /^\d+,\d$/.test(text) && mines !== undefined;
  if (!mayBeCut && !mayLackZero) return;
  const { state, dealt } = check(round);
  if (state !== 'mismatch' || !dealt) return;
  if (
    mayLackZero &&
    isProven({ ...round, outcome: { mines: mines.map((tile, i) => (i === 1 ? tile * 10 : tile)) } })
  ) {
    throw cells.fault(field, 'lost its last zero in a spreadsheet. Separate the tiles with spaces.');
  }
  if (mayBeCut && resultText(round.game, dealt)?.startsWith(resultText(round.game, round.outcome) ?? '')) {
    throw cells.fault(field, 'stops short at the very end of the file, which seems to be cut off.');
  }
}

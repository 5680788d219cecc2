import { differencesOf, NO_DIFFERENCES } from '../core/differences.ts';
import { GAMES } from '../core/games/catalogue.ts';
import type { Outcome, Play } from '../core/play.ts';
import type { Board, GameRule } from '../core/rules.ts';
import { times } from '../words/figures.ts';
import { cardName } from '../words/names.ts';
import { indent, sideBySide, wrap } from './layout.ts';
import { listLines } from './list-drawing.ts';
import type { Paint } from './terminal.ts';
import { say } from './words.ts';

const ascending = (tiles: number[]) => tiles.toSorted((a, b) => a - b).join(' ');

function grid({ tiles, columns, first }: Board, cell: (tile: number) => string): string[] {
  const cells = Array.from({ length: tiles }, (_, i) => cell(first + i));
  return Array.from({ length: Math.ceil(tiles / columns) }, (_, row) =>
    cells.slice(row * columns, (row + 1) * columns).join(''),
  );
}

const minesOf = ({ mines = [], hit = [] }: Outcome) => [...new Set([...mines, ...hit])];

/** Whether a tile holds a mine, or undefined where the outcome does not say. */
function holdsMine(outcome: Outcome, tile: number): boolean | undefined {
  if (outcome.safe?.includes(tile)) return false;
  return minesOf(outcome).includes(tile) || (outcome.mines?.length ? false : undefined);
}

function drawOutcome(
  rule: GameRule,
  { game, params }: Pick<Play, 'game' | 'params'>,
  outcome: Outcome,
  other: Outcome,
  places: number[],
  paint: Paint,
): string[] {
  const board = rule.problem(params) ? undefined : rule.board(params);
  const marked = (text: string, differs: boolean) => (differs ? paint('red', `[${text}]`) : ` ${text} `);
  if (board && rule.result === 'mines') {
    const cells = grid(board, (tile) => {
      const [here, there] = [holdsMine(outcome, tile), holdsMine(other, tile)];
      const picked =
        params.picks?.includes(tile) || outcome.safe?.includes(tile) || outcome.hit?.includes(tile);
      const symbol = here ? (picked ? 'X' : '*') : picked ? 'o' : '·';
      return marked(symbol, here !== undefined && there !== undefined && here !== there);
    });
    const listed = minesOf(outcome);
    return listed.length > 0 && listed.length <= 10
      ? [...cells, say('cliMinesAt', ascending(listed))]
      : cells;
  }
  if (board && rule.result === 'drawn') {
    const { drawn = [] } = outcome;
    return grid(board, (tile) => {
      const differs = other.drawn !== undefined && other.drawn.includes(tile) !== drawn.includes(tile);
      return marked((drawn.includes(tile) ? String(tile) : '·').padStart(2), differs);
    });
  }
  if (board && rule.result === 'rows') {
    const row = (safe: number[], i: number) =>
      grid({ ...board, tiles: board.columns }, (column) => {
        const differs = safe.includes(column) && !!other.rows?.[i]?.length && !other.rows[i].includes(column);
        return marked(safe.includes(column) ? 'o' : '·', differs);
      });
    return (outcome.rows ?? []).flatMap(row).reverse();
  }
  if (rule.result === 'cards') {
    const hands = outcome.cards ? [outcome.cards] : (outcome.hands ?? []);
    return hands.flatMap((hand) => wrap(hand.map(cardName).join(' ')));
  }
  if (rule.result === 'path') {
    const slot = outcome.slot === undefined ? undefined : say('drawSlot', outcome.slot);
    return [outcome.path, slot].filter((line) => line !== undefined);
  }
  return listLines(game, outcome, other, places, marked);
}

/** What the casino showed beside what the seeds give, or whichever of the two there is. */
export function drawComparison(
  rule: GameRule,
  { game, params }: Pick<Play, 'game' | 'params'>,
  shown: Outcome | undefined,
  dealt: Outcome | undefined,
  paint: Paint,
): string[] {
  // Nothing is marked in a result that is no mismatch, such as one that the game cannot give.
  const isMarked = shown && dealt && !rule.whyUnchecked?.(params, shown, dealt);
  const { fields, places } = isMarked ? differencesOf(rule, params, dealt, shown) : NO_DIFFERENCES;
  function column(title: string, outcome: Outcome | undefined, other: Outcome = {}, pays?: number) {
    if (!outcome || !rule.shows(outcome)) return [];
    const { multiplier = pays, ...result } = outcome;
    const against = isMarked ? other : {};
    const lines = rule.shows(result)
      ? drawOutcome(rule, { game, params }, result, against, places, paint)
      : [];
    const paid = multiplier === undefined ? undefined : say('drawPays', times(multiplier));
    const payLines = paid ? [fields.includes('multiplier') ? paint('red', `[${paid}]`) : paid] : [];
    return [paint('dim', title), ...lines, ...payLines];
  }
  const hasOwnPay = GAMES.get(game)?.alsoShows?.includes('multiplier');
  const pays = dealt && hasOwnPay ? rule.payout?.multiplier(params, dealt) : undefined;
  const left = column(say('compareShown'), shown, dealt);
  const right = column(say('compareDealt'), dealt, shown, pays);
  const drawing = left.length > 0 ? sideBySide(left, right) : right;
  const legend = rule.result === 'mines' && drawing.length > 0 ? [paint('dim', say('cliMinesLegend'))] : [];
  return indent([...drawing, ...legend]);
}

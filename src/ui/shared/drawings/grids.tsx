import { TILES as BARS } from '../../../core/games/bars.ts';
import { HOLES } from '../../../core/games/moles.ts';
import { levelOf } from '../../../core/games/tower.ts';
import { formatNumber } from '../../../words/format.ts';
import { formatList } from '../../../words/list.ts';
import { t } from '../../../words/t.ts';
import { Icon } from '../icon.tsx';
import { Captioned } from './captioned.tsx';
import { type DrawingProps, describe, levelText, range, unshared } from './drawing.ts';
import { type Tile, TileGrid } from './tile-grid.tsx';

export function KenoDrawing({
  params: { picks = [] },
  outcome: { drawn = [] },
  against,
  board,
}: DrawingProps) {
  const { tiles: size = 40, first = 1, columns = 8 } = board ?? {};
  const differences = unshared(drawn, against?.drawn);
  const tiles = range(size, first).map(
    (id): Tile => ({
      id,
      face: id,
      look: drawn.includes(id) ? 'drawn' : undefined,
      picked: picks.includes(id),
      differs: differences.includes(id),
    }),
  );
  return <TileGrid tiles={tiles} columns={columns} label={t('drawKeno', formatList(drawn.map(String)))} />;
}

/** A site may show only some of a row's safe columns, and the rest are no difference. */
function rowDifferences(safe: number[], other: number[] | undefined): number[] {
  if (!other || safe.length === other.length) return unshared(safe, other);
  const part = safe.length < other.length ? safe : other;
  return unshared(safe, other).filter((column) => part.includes(column));
}

interface RowsProps {
  rows: number[][];
  other: number[][] | undefined;
  columns: number;
  picks: number[] | undefined;
  face(isSafe: boolean, column: number): Tile['face'];
}

/** Each row's safe columns, with the pick made in it. */
function tilesByRow({ rows, other, columns, picks, face }: RowsProps): Tile[][] {
  return rows.map((safe, row) => {
    const differences = rowDifferences(safe, other?.[row]);
    return range(columns).map(
      (column): Tile => ({
        id: row * columns + column,
        face: face(safe.includes(column), column),
        look: safe.includes(column) ? 'safe' : undefined,
        picked: picks?.[row] === column,
        order: picks?.[row] === column ? row + 1 : undefined,
        differs: differences.includes(column),
      }),
    );
  });
}

const rowsText = (rows: number[][]) => rows.map((safe) => safe.join(' ')).join('; ');

export function TowerDrawing({ params, outcome: { rows = [] }, against, board }: DrawingProps) {
  const widest = Math.min(Math.max(1, ...rows.flat()) + 1, 8);
  const columns = board?.columns || levelOf(params).columns || widest;
  const face = (isSafe: boolean) => isSafe && <Icon name="gem" />;
  const floors = tilesByRow({ rows, other: against?.rows, columns, picks: params.picks, face });
  return (
    <div class="tower">
      <TileGrid tiles={floors.reverse().flat()} columns={columns} label={t('drawTower', rowsText(rows))} />
    </div>
  );
}

const picksText = (picks: number[] = []) => picks.length > 0 && t('drawPicks', formatList(picks.map(String)));

export function MolesDrawing({
  params: { picks },
  outcome: { holes = [] },
  against,
  differences,
}: DrawingProps) {
  const face = (hasMole: boolean, hole: number) => (hasMole ? <Icon name="mole" /> : hole);
  const rounds = tilesByRow({ rows: holes, other: against?.holes, columns: HOLES, picks, face });
  const said = describe(
    holes.map((round) => round.join(' ')),
    differences.places,
  );
  const label = [t('drawMoles', said), picksText(picks)].filter(Boolean).join(' ');
  return (
    <div class="tower moles">
      <TileGrid tiles={rounds.flat()} columns={HOLES} label={label} />
    </div>
  );
}

export function BarsDrawing({ params, outcome: { multipliers = [] }, differences }: DrawingProps) {
  const { picks = [] } = params;
  const worths = multipliers.map((worth) => formatNumber(worth, 2));
  // Tiles that were not shown stay blank, so that the others keep their places.
  const tiles = range(Math.max(BARS, worths.length)).map(
    (id): Tile => ({
      id,
      face: <span class="clipped">{worths[id]}</span>,
      look: picks.includes(id) ? 'safe' : undefined,
      picked: picks.includes(id),
      order: picks.includes(id) ? picks.indexOf(id) + 1 : undefined,
      differs: differences.places.includes(id),
    }),
  );
  const label = [t('drawBars', describe(worths, differences.places)), picksText(picks)]
    .filter(Boolean)
    .join(' ');
  return (
    <Captioned caption={levelText(params)}>
      <TileGrid tiles={tiles} columns={5} label={label} />
    </Captioned>
  );
}

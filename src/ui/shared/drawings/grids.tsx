import { levelOf } from '../../../core/games/tower.ts';
import { formatList } from '../../../words/list.ts';
import { t } from '../../../words/t.ts';
import { Icon } from '../icon.tsx';
import { type DrawingProps, range, unshared } from './drawing.ts';
import { type Tile, TileGrid } from './tile-grid.tsx';

export function KenoDrawing({ params: { picks = [] }, outcome: { drawn = [] }, against }: DrawingProps) {
  const differences = unshared(drawn, against?.drawn);
  const tiles = range(40, 1).map(
    (id): Tile => ({
      id,
      face: id,
      look: drawn.includes(id) ? 'drawn' : undefined,
      picked: picks.includes(id),
      differs: differences.includes(id),
    }),
  );
  return <TileGrid tiles={tiles} columns={8} label={t('drawKeno', formatList(drawn.map(String)))} />;
}

/** A site may show only some of a row's safe columns, and the rest are no difference. */
function rowDifferences(safe: number[], other: number[] | undefined): number[] {
  if (!other || safe.length === other.length) return unshared(safe, other);
  const part = safe.length < other.length ? safe : other;
  return unshared(safe, other).filter((column) => part.includes(column));
}

export function TowerDrawing({ params, outcome: { rows = [] }, against }: DrawingProps) {
  const widest = Math.min(Math.max(1, ...rows.flat()) + 1, 8);
  const columns = levelOf(params).columns || widest;
  const floors = rows.map((safe, row) => {
    const differences = rowDifferences(safe, against?.rows?.[row]);
    return range(columns).map(
      (column): Tile => ({
        id: row * columns + column,
        face: safe.includes(column) && <Icon name="gem" />,
        look: safe.includes(column) ? 'safe' : undefined,
        picked: params.picks?.[row] === column,
        order: params.picks?.[row] === column ? row + 1 : undefined,
        differs: differences.includes(column),
      }),
    );
  });
  const label = t('drawTower', rows.map((safe) => safe.join(' ')).join('; '));
  return (
    <div class="tower">
      <TileGrid tiles={floors.reverse().flat()} columns={columns} label={label} />
    </div>
  );
}
